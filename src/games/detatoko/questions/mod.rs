//! Detatoko Saga questions.

mod chart;
mod odds;
mod remedies;
mod versus;

pub use chart::Chart;
pub use odds::Odds;
pub use versus::Versus;

use super::rules::{FLAT_LOSS_FROM, Form, Skill};
use crate::answer::Text;
use crate::odds::Chance;

/// What the flag is compared with, how likely it is to bite, and what that costs.
fn flag_warning(skill: Skill, risk: Chance) -> Text {
    let compared = match skill.form() {
        Form::Check => text!("detatoko-the-result"),
        Form::Value { .. } => text!("detatoko-the-dice"),
    };
    let will = if skill.flag() >= FLAT_LOSS_FROM {
        "6"
    } else {
        "1D6"
    };
    text!(
        "detatoko-flag-risk",
        flag = skill.flag(),
        risk = risk,
        compared = compared,
        will = will
    )
}
