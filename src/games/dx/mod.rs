//! Double Cross.

mod actions;
mod advice;
mod character;
mod combat;
mod notation;
mod questions;
mod reactions;
mod rules;

use super::Game;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, questions::ALL)
    .with_actions(actions::ALL)
    .with_characters(&character::Overed)
    .with_combat(&combat::Combat);
