//! Utakaze.

mod advice;
mod character;
mod combat;
mod counters;
mod hope;
mod notation;
mod opposed;
mod questions;
mod reroll;
mod rules;
mod standing;
#[cfg(test)]
mod tests;

use super::Game;
use questions::{ChartSheet, Odds, Versus};
use reroll::Reroll;

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &ChartSheet::KIND, &Versus::KIND],
)
.with_actions(&[&Reroll::KIND, &character::friends::Befriend::KIND])
.with_characters(&character::Utakaze)
.with_combat(&combat::Combat);
