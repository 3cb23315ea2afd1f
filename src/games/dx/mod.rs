//! Double Cross.

mod advice;
mod character;
mod notation;
mod questions;
mod rules;

use crate::answer::Game;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, questions::ALL)
    .with_characters(&character::Overed);
