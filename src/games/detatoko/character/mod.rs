//! A character's flag, and the Will that tripping it costs.

pub mod brand;
#[cfg(test)]
mod tests;

use super::rules::{self, Form, Skill, will_lost};
use crate::action::Suffer;
use crate::answer::character::{CharacterAdvice, FinishedRoll};
use crate::answer::{Answer, Intent, Offer, Value};
use crate::character::{
    Ceiling, Change, CharacterRules, KnownCounter, LoadedCharacter, SheetFacts, stats,
};
use crate::notation::{Check, Implied, Parsed};
use crate::odds::{Meter, Span};

const FLAG: KnownCounter = KnownCounter::new(&["フラグ", "flag"])
    .assuming(0)
    .up_to(Ceiling::None);
const STAMINA: KnownCounter = KnownCounter::new(&["体力", "stamina"]).up_to(Ceiling::Sheet);
const WILL: KnownCounter = KnownCounter::new(&["気力", "will"]).up_to(Ceiling::Sheet);
/// Those whose risk is shown with the flag.
const USUAL_RANKS: Span = Span::new(0, 3);

pub struct Detatoko;

fn flag_of(who: &LoadedCharacter) -> i32 {
    let flag = who.number(FLAG.name()).unwrap_or(0);
    flag.clamp(rules::FLAG.min, rules::FLAG.max)
}

static FACTS: SheetFacts = SheetFacts {
    counters: &[FLAG, STAMINA, WILL],
    is_signature: |value| value.name == FLAG.name(),
    is_read: |name| FLAG.is_called(name),
    attacks_with_any_check: true,
    ..SheetFacts::NONE
};

impl CharacterRules for Detatoko {
    fn facts(&self) -> &'static SheetFacts {
        &FACTS
    }

    /// Any other value of theirs is a skill's rank.
    fn implied(&self, name: &str, who: &LoadedCharacter) -> Option<Implied> {
        let is_skill =
            who.known(name).is_none() && !stats::is_number(name) && who.number(name).is_some();
        is_skill.then(|| Implied::Formula(format!("({{{name}}})JD")))
    }

    /// A check with no flag of its own has the character's.
    fn complete(
        &self,
        check: Check,
        _: Option<&str>,
        who: &LoadedCharacter,
        _: &Meter,
    ) -> Parsed<Check> {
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
    fn follows(
        &self,
        before: &LoadedCharacter,
        after: &LoadedCharacter,
        _: &Meter,
        answer: &mut Answer,
    ) {
        if flag_of(after) != flag_of(before) {
            say_risks(after, answer);
        }
        if after.number(WILL.name()) == Some(0) && before.number(WILL.name()) != Some(0) {
            answer.say(text!("detatoko-will-gone"));
        }
        if after.number(STAMINA.name()) == Some(0) && before.number(STAMINA.name()) != Some(0) {
            answer.say(text!("detatoko-stamina-gone"));
        }
        let has_run_out = |counter: &KnownCounter| {
            after.number(counter.name()) == Some(0) && before.number(counter.name()) != Some(0)
        };
        if has_run_out(&STAMINA) || has_run_out(&WILL) {
            answer.offers.push(brand::Brand::offer());
        }
    }

    fn after_roll(&self, rolled: FinishedRoll, _: &Meter, answer: &mut Answer) -> Vec<Change> {
        let Some(check) = rolled.check.downcast::<rules::Check>() else {
            return Vec::new();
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
            return Vec::new();
        };
        if who.number(WILL.name()).is_none() {
            answer.say(text!("detatoko-lacks-will"));
        } else if has_their_flag || rolled.entry.is_some() {
            return vec![Change::add(WILL.name(), -lost)];
        } else {
            // A typed check with another flag may be a game master's, for someone else.
            let loss = Suffer {
                counter: WILL.name().to_owned(),
                amount: lost,
            };
            answer.offers.push(Offer::new(
                text!("detatoko-button-lose-will", lost = lost),
                loss,
            ));
        }
        Vec::new()
    }

    fn action_called(&self, typed: &str, _: &LoadedCharacter) -> Option<Intent> {
        brand::Brand::typed(typed).map(Intent::from)
    }

    fn dashboard(&self, who: &LoadedCharacter, _: &Meter, answer: &mut Answer) {
        say_risks(who, answer);
        answer.say(text!("detatoko-how-to-keep-flag"));
        answer.offers.push(brand::Brand::offer());
    }
}

fn say_risks(who: &LoadedCharacter, answer: &mut Answer) {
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
