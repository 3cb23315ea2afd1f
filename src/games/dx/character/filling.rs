//! Options that a question takes from the character where the player leaves them out.

use super::combos;
use super::counters::{ARMOR, D_LOIS, ENCROACHMENT, GUARD, HP, LOIS, TITUS};
use crate::answer::question::Given;
use crate::answer::{Question, Refusal};
use crate::character::LoadedCharacter;
use crate::character::stats::DODGE;
use crate::games::dx::questions::{Attack, Backtrack, Choose, Titus};
use crate::odds::Meter;

pub fn fill(question: &mut Question, who: &LoadedCharacter, meter: &Meter) -> Result<(), Refusal> {
    if question.signature == Backtrack::KIND.signature {
        fill_stakes(question, who);
        if let Some(backtrack) = super::counters::backtrack(who) {
            question.fill("reduce", Given::Number(backtrack.reduce));
        }
    } else if question.signature == Titus::KIND.signature && who.number(LOIS.name()).is_some() {
        fill_stakes(question, who);
        recall(question, who, "tituses", TITUS.name());
    } else if question.signature == Attack::KIND.signature && is_under_attack(question) {
        fill_defence(question, who, meter);
    } else if question.signature == Choose::KIND.signature {
        if who.number(LOIS.name()).is_some() {
            fill_stakes(question, who);
        }
        combos::fill(question, who, meter)?;
    }
    Ok(())
}

/// What the risk of losing the character turns on.
pub fn fill_stakes(question: &mut Question, who: &LoadedCharacter) {
    if question.get("encroachment").is_none() {
        question.set("own_encroachment", Given::Switch(true));
    }
    recall(question, who, "encroachment", ENCROACHMENT.name());
    recall(question, who, "lois", LOIS.name());
    recall(question, who, "d_lois", D_LOIS);
}

/// A total that is rolled already, and not a word about the defender: the one who asks is being hit.
fn is_under_attack(question: &Question) -> bool {
    let is_rolled = matches!(question.get("check"), Some(Given::Number(_)));
    is_rolled
        && ["dodge", "guard", "armor", "hp"]
            .iter()
            .all(|option| question.get(option).is_none())
}

fn fill_defence(question: &mut Question, who: &LoadedCharacter, meter: &Meter) {
    if let Some(dodge) = who.check_named(DODGE, meter) {
        question.set("dodge", Given::Check(dodge));
    }
    question.set("guard", Given::Number(who.stat(GUARD).unwrap_or(0)));
    question.set("armor", Given::Number(who.stat(ARMOR).unwrap_or(0)));
    if who.number(HP.name()).is_some_and(|hp| hp > 0) {
        recall(question, who, "hp", HP.name());
    }
}

fn recall(question: &mut Question, who: &LoadedCharacter, option: &str, value: &str) {
    if let Some(kept) = who.text(value) {
        question.recall(option, kept);
    }
}
