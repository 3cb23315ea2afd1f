//! A character's flag, and the Will that tripping it costs.

#[cfg(test)]
mod tests;

use super::rules::{self, Form, Skill, will_lost};
use crate::answer::character::{CharacterAdvice, Perform, Rolled};
use crate::answer::{Answer, Offer, Value};
use crate::character::{Change, CharacterRules, KnownCounter, Playing};
use crate::notation::{Check, Parsed};
use crate::odds::{Meter, Span};

const FLAG: KnownCounter = KnownCounter {
    assumed: Some(0),
    ..KnownCounter::new(&["フラグ", "flag"])
};
const WILL: KnownCounter = KnownCounter::new(&["気力", "will"]);
/// Those whose risk is shown with the flag.
const USUAL_RANKS: Span = Span::new(0, 3);

pub struct Detatoko;

fn flag_of(who: &Playing) -> i32 {
    let flag = who.number(FLAG.name()).unwrap_or(0);
    flag.clamp(rules::FLAG.min, rules::FLAG.max)
}

impl CharacterRules for Detatoko {
    fn counters(&self) -> &'static [KnownCounter] {
        &[FLAG, WILL]
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        &["DetatokoSaga"]
    }

    /// A check with no flag of its own has the character's.
    fn complete(&self, check: Check, _: &str, who: &Playing, _: &Meter) -> Parsed<Check> {
        if let Some(&own) = check.downcast::<rules::Check>()
            && own.skill.flag() == 0
            && let Ok(skill) = own.skill.with_flag(flag_of(who))
        {
            return Ok(rules::Check { skill, ..own }.into());
        }
        Ok(check)
    }
}

impl CharacterAdvice for Detatoko {
    fn follows(&self, before: &Playing, after: &Playing, _: &Meter, answer: &mut Answer) {
        if flag_of(after) != flag_of(before) {
            say_risks(after, answer);
        }
        if after.number(WILL.name()) == Some(0) && before.number(WILL.name()) != Some(0) {
            answer.say(text!("detatoko-will-gone"));
        }
    }

    fn after_roll(&self, rolled: Rolled, _: &Meter, answer: &mut Answer) {
        let Some(check) = rolled.check.downcast::<rules::Check>() else {
            return;
        };
        let who = rolled.who;
        let has_their_flag = check.skill.flag() == flag_of(who);
        if !has_their_flag {
            answer.footnotes.push(text!(
                "detatoko-note-other-flag",
                rolled = check.skill.flag(),
                name = who.name(),
                flag = flag_of(who)
            ));
        }
        let Some(lost) = will_lost(rolled.outcome) else {
            return;
        };
        // The check may have cost Will itself.
        let paid = who.changed(&answer.changes);
        let who = paid.as_ref().map_or(who, |(after, _)| after);
        let Some(will) = who.number(WILL.name()) else {
            return answer.say(text!("detatoko-lacks-will"));
        };
        let lost = lost.min(will);
        if lost <= 0 {
            return;
        }
        // A typed check with another flag may be a game master's, for someone else.
        if has_their_flag || rolled.entry.is_some() {
            answer.changes.push(Change::add(WILL.name(), -lost));
        } else {
            let label = text!("detatoko-button-lose-will", lost = lost);
            let line = format!(":{}-{lost}", WILL.name());
            answer
                .offers
                .push(Offer::new(label, Perform::request(&line, "")));
        }
    }

    fn dashboard(&self, who: &Playing, _: &Meter, answer: &mut Answer) {
        say_risks(who, answer);
        answer.say(text!("detatoko-how-to-keep-flag"));
    }
}

fn say_risks(who: &Playing, answer: &mut Answer) {
    let flag = flag_of(who);
    let mut risks = Vec::new();
    for rank in USUAL_RANKS.values() {
        if let Ok(skill) = Skill::new(rank, flag, 0, Form::Value { divisor: 1 })
            && let risk = skill.flag_risk()
            && !risk.is_impossible()
        {
            risks.push(text!("detatoko-risk-at-rank", rank = rank, risk = risk).into());
        }
    }
    if !risks.is_empty() {
        let risks = Value::List(risks);
        answer.say(text!("detatoko-risks", flag = flag, risks = risks));
    }
}
