//! Shinobigami.

mod character;
mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, DifficultyTerms, Question, Risk, RollReport, Text};
use crate::odds::{Meter, Outcome};
use rules::USUAL_TARGET;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND])
    .with_characters(&character::Shinobi);

fn grade_name(target: i32) -> Text {
    match target - USUAL_TARGET {
        ..0 => text!("shinobigami-grade", target = target),
        distance => text!(
            "shinobigami-grade-distance",
            target = target,
            distance = distance
        ),
    }
}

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

    fn remedies(&self) -> Vec<Remedy> {
        let raised = Self {
            modifier: self.modifier + 1,
            ..*self
        };
        vec![RemedyKind::PLUS_ONE.gives(raised), Remedy::REROLL]
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            verdict: outcome
                .critical
                .then(|| text!("shinobigami-special").into()),
            ..RollReport::default()
        }
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        DifficultyTerms::graded(text!("shinobigami-grades"), grade_name)
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("risk-fumble"),
            chance: self.odds_of_score(&Meter::for_question()).ok()?.fumble,
        })
    }
}
