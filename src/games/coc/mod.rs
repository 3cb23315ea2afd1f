//! Call of Cthulhu. The 6th and 7th editions are two games, since `CC(2)` means something else in each.

mod advice;
mod character;
mod combat;
mod counters;
mod notation;
mod questions;
mod rules;
#[cfg(test)]
mod tests;
mod words;

use character::Investigator;
use questions::{Fight, Odds, Sanity, Verdicts};
use rules::Edition;

use super::Game;

/// It has the questions of both editions, which take the edition as an option.
pub static SEVENTH: Game = Game::new::<rules::Check>(
    &notation::SEVENTH,
    &[&Odds::KIND, &Sanity::KIND, &Fight::KIND, &Verdicts::KIND],
)
.with_actions(&[&character::Grow::KIND, &character::NewSkill::KIND])
.with_characters(&Investigator(Edition::Seventh))
.with_combat(&combat::Combat(Edition::Seventh));

pub static SIXTH: Game = Game::new::<rules::Check>(&notation::SIXTH, &[])
    .with_characters(&Investigator(Edition::Sixth))
    .with_combat(&combat::Combat(Edition::Sixth));
