//! Utakaze.

mod advice;
mod character;
mod hope;
mod notation;
mod opposed;
mod questions;
mod reroll;
mod rules;
#[cfg(test)]
mod tests;

use crate::answer::Game;
use questions::{Chart, Odds, Versus};
use reroll::Reroll;

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &Chart::KIND, &Versus::KIND, &Reroll::KIND],
)
.with_characters(&character::Utakaze);
