//! Detatoko Saga.

mod notation;
mod questions;
mod rules;

use crate::answer::{Advise, Game, Question, Risk};
use questions::{Chart, Odds, Versus};

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &Chart::KIND, &Versus::KIND],
);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("detatoko-risk-name"),
            chance: self.skill.flag_risk(),
        })
    }
}
