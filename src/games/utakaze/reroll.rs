//! Rolling a failed check again, for a point of Hope.

use super::character::{self, HOPE};
use super::hope::{STARTING_HOPE, worthwhile_rerolls};
use super::rules;
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Context, Offer, Refusal, Request, roll};
use crate::character::Change;
use crate::notation::Check;
use crate::odds::limits::Limit;
use crate::odds::{Chance, Outcome};

const NUMBER: Limit = Limit::new("hope", 1, super::hope::HOPE.max);

question! {
    command = Command::deed("uk-reroll");
    pub struct Reroll {
        check: Check = Declaration::new(Accepts::Check),
        /// 1 for the check's first reroll.
        number: i32 = Declaration::number(NUMBER),
    }
}

/// A failed roll that another could save.
pub struct Failure {
    check: rules::Check,
    chance: Chance,
}

impl Failure {
    pub fn of(check: rules::Check, outcome: &Outcome) -> Option<Self> {
        if outcome.success != Some(false) {
            return None;
        }
        let chance = check.chance().filter(|chance| !chance.is_impossible())?;
        Some(Self { check, chance })
    }

    fn is_worth_rerolling(&self, hope: i32) -> bool {
        worthwhile_rerolls(self.chance, hope) > 0
    }

    /// `None` where there is no Hope to pay with.
    pub fn offer(&self, number: i32, hope: i32) -> Option<Offer<Request>> {
        if hope < 1 || NUMBER.check(number).is_err() {
            return None;
        }
        let reroll = Reroll {
            check: self.check.into(),
            number,
        };
        let label = text!("utakaze-button-reroll", chance = self.chance);
        Some(Offer {
            advised: self.is_worth_rerolling(hope),
            ..Offer::new(label, reroll)
        })
    }

    /// For a character, whose Hope is known.
    pub fn advise(&self, number: i32, hope: i32, answer: &mut Answer) {
        answer.say(match hope {
            ..=0 => text!("utakaze-cannot-reroll"),
            1 => text!("utakaze-last-hope"),
            _ if self.is_worth_rerolling(hope) => text!("utakaze-do-reroll", hope = hope),
            _ => text!("utakaze-dont-reroll", hope = hope),
        });
        answer.offers.extend(self.offer(number, hope));
    }
}

impl Ask for Reroll {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let check: rules::Check = *self
            .check
            .downcast()
            .ok_or_else(|| text!("unreadable-button"))?;
        // The check's own costs were paid with its first roll.
        let mut answer = roll::answer(&self.check, 1, context);
        answer.title = text!(
            "utakaze-reroll-title",
            number = self.number,
            roll = answer.title
        );
        answer.offers.clear();
        answer.footnotes.push(text!("utakaze-note-reroll"));
        let failure = answer
            .outcome()
            .and_then(|outcome| Failure::of(check, outcome));
        let next = self.number + 1;
        if let Some(hope) = character::hope_of(context.playing) {
            answer.changes.push(Change::add(HOPE.name(), -1));
            if let Some(failure) = failure {
                failure.advise(next, hope - 1, &mut answer);
            }
        } else {
            answer.say(text!("utakaze-spent-so-far", hope = self.number));
            if let Some(failure) = failure {
                // They may have had more than the usual Hope, so the button stays.
                let hope = (STARTING_HOPE - self.number).max(1);
                answer.offers.extend(failure.offer(next, hope));
            }
        }
        Ok(answer)
    }
}
