//! Rolling a failed check again, for a point of Hope.

use super::counters::{HOPE, hope_of};
use super::hope::{STARTING_HOPE, worthwhile_rerolls};
use super::rules;
use crate::action::{Action, ActionContext, Quote};
use crate::answer::{Answer, Offer, Refusal, roll};
use crate::character::{Change, LoadedCharacter};
use crate::notation::Check;
use crate::odds::limits::Limit;
use crate::odds::{Chance, Outcome};

const NUMBER: Limit = Limit::new("hope", 1, super::hope::HOPE.max);

action! {
    tag = "uk-reroll", once = PerRoll;
    pub struct Reroll {
        check: Check,
        /// 1 for the check's first reroll.
        number: i32 = NUMBER,
    }
}

/// A failed roll that another could save.
pub struct FailedRoll {
    check: rules::Check,
    chance: Chance,
}

impl FailedRoll {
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
    pub fn offer(&self, number: i32, hope: i32) -> Option<Offer> {
        if hope < 1 || NUMBER.check(number).is_err() {
            return None;
        }
        let reroll = Reroll {
            check: self.check.into(),
            number,
        };
        let label = text!("utakaze-button-reroll", chance = self.chance);
        Some(Offer::new(label, reroll).advised_if(self.is_worth_rerolling(hope)))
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

impl Action for Reroll {
    fn quote(&self, actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        let price = hope_of(Some(actor)).map(|_| Change::spend(HOPE.name(), 1));
        Ok(Quote::costing(price.into_iter().collect()))
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let check: rules::Check = *self
            .check
            .downcast()
            .ok_or_else(|| text!("unreadable-button"))?;
        // The check's own costs were paid with its first roll.
        let outcome = self.check.roll(context.dice);
        let failure = FailedRoll::of(check, &outcome);
        let mut answer = roll::answer(
            vec![(self.check.clone(), outcome)],
            context.games,
            context.meter,
        );
        answer.title = text!(
            "utakaze-reroll-title",
            number = self.number,
            roll = answer.title
        );
        answer.offers.clear();
        answer.footnotes.push(text!("utakaze-note-reroll"));

        let next = self.number + 1;
        if let Some(hope) = hope_of(context.acting().as_deref()) {
            if let Some(failure) = failure {
                failure.advise(next, hope, &mut answer);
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
