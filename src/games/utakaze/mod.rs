//! Utakaze.

mod notation;
mod questions;
mod rules;

use crate::answer::{Advise, Game, Question};
use questions::{Chart, Odds, Versus};

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &Chart::KIND, &Versus::KIND],
);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }
}
