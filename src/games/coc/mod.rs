//! Call of Cthulhu. The 6th and 7th editions are two games, since `CC(2)` means something else in each.

mod advice;
mod notation;
mod questions;
mod rules;
#[cfg(test)]
mod tests;

pub use notation::losses::sanity_check;
pub use rules::Edition;

use crate::answer::Game;
use questions::{Fight, Odds, Sanity, Verdicts};

/// It has the questions of both editions, which take the edition as an option.
pub static SEVENTH: Game = Game::new::<rules::Check>(
    &notation::SEVENTH,
    &[&Odds::KIND, &Sanity::KIND, &Fight::KIND, &Verdicts::KIND],
);

pub static SIXTH: Game = Game::new::<rules::Check>(&notation::SIXTH, &[]);
