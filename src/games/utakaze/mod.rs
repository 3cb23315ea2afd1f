//! Utakaze.

mod advice;
mod hope;
mod notation;
mod opposed;
mod questions;
mod rules;
#[cfg(test)]
mod tests;

use crate::answer::Game;
use questions::{Chart, Odds, Versus};

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &Chart::KIND, &Versus::KIND],
);
