//! Emoklore.

mod character;
mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::{Advise, Question, Risk, Text, Value};
use crate::odds::Outcome;
use odds::degree_name;
use rules::Degree;
use serde_json::Value as Json;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND])
    .with_characters(&character::Resonator);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        odds::Odds {
            dice: self.dice,
            target: self.target,
            need: self.need,
        }
        .into()
    }

    fn result(&self, outcome: &Outcome) -> Option<Value> {
        Some(text!("roll-successes", count = outcome.total).into())
    }

    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        if (1..self.need).contains(&outcome.total) {
            return Some(text!("emoklore-too-few", need = self.need).into());
        }
        Some(degree_name(Degree::of(outcome.total)).into())
    }

    fn roll_figures(&self, outcome: &Outcome) -> Vec<(&'static str, Json)> {
        vec![("level", Degree::of(outcome.total).key().into())]
    }

    fn grade_name(&self, need: i32) -> Option<Text> {
        let degree = Degree::of(need);
        Some(match degree {
            Degree::Single => text!("emoklore-single"),
            _ if *degree.successes().start() == need => degree_name(degree),
            _ => text!("roll-successes", count = need),
        })
    }

    fn grades_caption(&self) -> Option<Text> {
        Some(text!("emoklore-grades"))
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("risk-fumble"),
            chance: self.successes().at_most(-1),
        })
    }
}
