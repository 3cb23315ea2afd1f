//! Detatoko Saga.

mod character;
mod combat;
mod notation;
mod questions;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, DifficultyTerms, Question, Risk, RollReport, Text};
use crate::odds::Outcome;
use questions::{ChartSheet, Odds, Versus};

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[&Odds::KIND, &ChartSheet::KIND, &Versus::KIND],
)
.with_characters(&character::Detatoko)
.with_actions(&[&character::brand::Brand::KIND])
.with_combat(&combat::Combat);

fn flagged(outcome: &Outcome) -> Text {
    match outcome.success {
        Some(true) => text!("detatoko-flagged-success"),
        Some(false) => text!("detatoko-flagged-failure"),
        None => text!("detatoko-flagged"),
    }
}

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }

    fn remedies(&self) -> Vec<Remedy> {
        let raised = Self {
            skill: self.skill.with_one_more_rank(),
            ..*self
        };
        let higher_rank = RemedyKind::new("higher_rank", || text!("remedy-higher-rank"));
        vec![higher_rank.what_if().gives(raised), Remedy::REROLL]
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            verdict: rules::is_flagged(outcome).then(|| flagged(outcome).into()),
            ..RollReport::default()
        }
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        DifficultyTerms::of_targets(Some(rules::DEFAULT_TARGET))
    }

    fn risk(&self) -> Option<Risk> {
        Some(Risk {
            name: text!("detatoko-risk-name"),
            chance: self.skill.flag_risk(),
        })
    }
}
