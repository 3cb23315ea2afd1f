//! A character's Hope, and the dragon face that they call.

#[cfg(test)]
mod tests;

use super::hope::STARTING_HOPE;
use super::reroll::Failure;
use super::{GAME, rules};
use crate::answer::character::{CharacterAdvice, Rolled};
use crate::answer::question::{Form, Typed};
use crate::answer::{Answer, Refusal};
use crate::character::{CharacterRules, KnownCounter, Playing};
use crate::odds::Meter;

pub const HOPE: KnownCounter = KnownCounter {
    assumed: Some(STARTING_HOPE),
    ..KnownCounter::new(&["希望", "hope"])
};
const DRAGON: KnownCounter = KnownCounter::new(&["龍のダイス", "竜のダイス", "dragon"]);

pub struct Utakaze;

/// `None` unless a character of this game is playing.
pub fn hope_of(playing: Option<&Playing>) -> Option<i32> {
    let who = playing.filter(|who| who.character.sheet.game == GAME.name())?;
    who.number(HOPE.name())
}

impl CharacterRules for Utakaze {
    fn counters(&self) -> &'static [KnownCounter] {
        &[HOPE, DRAGON]
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        &["Utakaze"]
    }
}

impl CharacterAdvice for Utakaze {
    fn follows(&self, before: &Playing, after: &Playing, _: &Meter, answer: &mut Answer) {
        if after.number(HOPE.name()) == Some(0) && before.number(HOPE.name()) != Some(0) {
            answer.say(text!("utakaze-hope-gone"));
        }
    }

    fn after_roll(&self, rolled: Rolled, _: &Meter, answer: &mut Answer) {
        let Some(&check) = rolled.check.downcast::<rules::Check>() else {
            return;
        };
        let Some(failure) = Failure::of(check, rolled.outcome) else {
            return;
        };
        // The check may have cost Hope itself.
        let paid = rolled.who.changed(&answer.changes);
        let who = paid.as_ref().map_or(rolled.who, |(after, _)| after);
        if let Some(hope) = hope_of(Some(who)) {
            // The offer that any failure gets takes them to have the usual Hope.
            answer.offers.clear();
            failure.advise(1, hope, answer);
        }
    }

    fn dashboard(&self, _: &Playing, _: &Meter, answer: &mut Answer) {
        answer.say(text!("utakaze-how-to-keep-hope"));
    }

    /// A palette's face is 0 while it makes no call.
    fn fill(&self, form: &mut Form, who: &Playing, _: &Meter) -> Result<(), Refusal> {
        if who.number(DRAGON.name()) == Some(0)
            && matches!(form.typed.get("dragon"), Some(Typed::Number(0)))
        {
            form.typed.remove("dragon");
        }
        Ok(())
    }
}
