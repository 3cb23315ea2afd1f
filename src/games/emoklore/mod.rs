//! Emoklore.

mod character;
mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, DifficultyTerms, Question, Risk, RollReport, Text};
use crate::odds::Outcome;
use odds::degree_name;
use rules::Degree;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND])
    .with_characters(&character::Resonator);

fn grade_name(need: i32) -> Text {
    let degree = Degree::of(need);
    match degree {
        Degree::Single => text!("emoklore-single"),
        _ if *degree.successes().start() == need => degree_name(degree),
        _ => text!("roll-successes", count = need),
    }
}

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        odds::Odds {
            dice: self.dice,
            target: self.target,
            need: self.need,
        }
        .into()
    }

    fn remedies(&self) -> Vec<Remedy> {
        let more = Self {
            dice: self.dice + 1,
            ..*self
        };
        vec![RemedyKind::ONE_MORE_DIE.gives(more)]
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        let degree = Degree::of(outcome.total);
        let verdict = if (1..self.need).contains(&outcome.total) {
            text!("emoklore-too-few", need = self.need)
        } else {
            degree_name(degree)
        };
        RollReport {
            result: Some(text!("roll-successes", count = outcome.total).into()),
            verdict: Some(verdict.into()),
            figures: vec![("level", degree.key().into())],
            ..RollReport::default()
        }
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        DifficultyTerms::graded(text!("emoklore-grades"), grade_name)
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("risk-fumble"),
            chance: self.successes().at_most(-1),
        })
    }
}
