//! Shinobigami.

mod character;
mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::{Advise, Question, Risk, Text, Value};
use crate::odds::Outcome;
use rules::USUAL_TARGET;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND])
    .with_characters(&character::Shinobi);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        odds::Odds {
            target: self.target.unwrap_or(USUAL_TARGET),
            dice: self.dice,
            modifier: self.modifier,
            special: self.special,
            fumble: self.fumble,
        }
        .into()
    }

    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        outcome
            .critical
            .then(|| text!("shinobigami-special").into())
    }

    fn grade_name(&self, target: i32) -> Option<Text> {
        Some(match target - USUAL_TARGET {
            ..0 => text!("shinobigami-grade", target = target),
            distance => text!(
                "shinobigami-grade-distance",
                target = target,
                distance = distance
            ),
        })
    }

    fn grades_caption(&self) -> Option<Text> {
        Some(text!("shinobigami-grades"))
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("risk-fumble"),
            chance: self.with_odds().fumble(),
        })
    }
}
