//! Detatoko Saga questions.

mod chart;
mod odds;
mod remedies;
mod versus;

pub use chart::ChartSheet;
pub use odds::Odds;
pub use versus::Versus;

use super::rules::{FLAT_LOSS_FROM, Form, Skill};
use crate::answer::Answer;
use crate::odds::Chance;

/// What the flag is compared with, how likely it is to bite, and what that costs.
fn warn_of_flag(skill: Skill, risk: Chance, answer: &mut Answer) {
    let compared = match skill.form() {
        Form::Check => text!("detatoko-the-result"),
        Form::Value { .. } => text!("detatoko-the-dice"),
    };
    let will = if skill.flag() >= FLAT_LOSS_FROM {
        answer.footnotes.push(text!("detatoko-note-flat-loss"));
        "6"
    } else {
        "1D6"
    };
    answer.say(text!(
        "detatoko-flag-risk",
        flag = skill.flag(),
        risk = risk,
        compared = compared,
        will = will
    ));
}
