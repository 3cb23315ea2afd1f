//! Detatoko Saga.

mod character;
mod combat;
mod notation;
mod questions;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::{Advise, Question, Risk, Value};
use crate::odds::Outcome;
use questions::{ChartSheet, Odds, Versus};

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &ChartSheet::KIND, &Versus::KIND],
)
.with_characters(&character::Detatoko)
.with_combat(&combat::Combat);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }

    fn usual_difficulty(&self) -> Option<i32> {
        Some(rules::DEFAULT_TARGET)
    }

    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        if !rules::is_flagged(outcome) {
            return None;
        }
        Some(Value::from(match outcome.success {
            Some(true) => text!("detatoko-flagged-success"),
            Some(false) => text!("detatoko-flagged-failure"),
            None => text!("detatoko-flagged"),
        }))
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("detatoko-risk-name"),
            chance: self.skill.flag_risk(),
        })
    }
}
