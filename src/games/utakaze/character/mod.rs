//! A character's Hope, and the dragon face that they call.

#[cfg(test)]
mod tests;

use super::counters::{DRAGON, HOPE, hope_of};
use super::reroll::FailedRoll;
use super::rules;
use crate::answer::character::{CharacterAdvice, FinishedRoll};
use crate::answer::question::Given;
use crate::answer::{Answer, Question, Refusal};
use crate::character::{Change, CharacterRules, KnownCounter, LoadedCharacter};
use crate::odds::Meter;

pub struct Utakaze;

impl CharacterRules for Utakaze {
    fn counters(&self) -> &'static [KnownCounter] {
        &[HOPE, DRAGON]
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        &["Utakaze"]
    }
}

impl CharacterAdvice for Utakaze {
    fn follows(
        &self,
        before: &LoadedCharacter,
        after: &LoadedCharacter,
        _: &Meter,
        answer: &mut Answer,
    ) {
        if after.number(HOPE.name()) == Some(0) && before.number(HOPE.name()) != Some(0) {
            answer.say(text!("utakaze-hope-gone"));
        }
    }

    fn after_roll(&self, rolled: FinishedRoll, _: &Meter, answer: &mut Answer) -> Vec<Change> {
        if let Some(&check) = rolled.check.downcast::<rules::Check>()
            && let Some(failure) = FailedRoll::of(check, rolled.outcome)
            && let Some(hope) = hope_of(Some(rolled.who))
        {
            // The offer that any failure gets takes them to have the usual Hope.
            answer.offers.clear();
            failure.advise(1, hope, answer);
        }
        Vec::new()
    }

    fn dashboard(&self, _: &LoadedCharacter, _: &Meter, answer: &mut Answer) {
        answer.say(text!("utakaze-how-to-keep-hope"));
    }

    /// A palette's face is 0 while it makes no call.
    fn fill(
        &self,
        question: &mut Question,
        who: &LoadedCharacter,
        _: &Meter,
    ) -> Result<(), Refusal> {
        if who.number(DRAGON.name()) == Some(0)
            && matches!(question.get("dragon"), Some(Given::Number(0)))
        {
            question.set("dragon", Given::LeftOut);
        }
        Ok(())
    }
}
