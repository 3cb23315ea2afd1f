//! Rolling a failed check again, for Hope.

use super::counters::{HOPE, hope_of};
use super::hope::{Advice, NextReroll, RerollCost, STARTING_HOPE};
use super::rules;
use crate::action::{Action, ActionContext, Quote};
use crate::answer::question::Named;
use crate::answer::{Answer, Offer, Refusal, Text, roll};
use crate::character::{Change, LoadedCharacter};
use crate::notation::{Check, name_key};
use crate::odds::limits::Limit;
use crate::odds::{Chance, Outcome};

const NUMBER: Limit = Limit::new("hope", 1, super::hope::HOPE.max);

action! {
    tag = "uk-reroll", once = PerRoll;
    pub struct Reroll {
        check: Check,
        /// 1 for the check's first reroll.
        number: i32 = NUMBER, cost: RerollCost,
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
        Self::of_lost(check)
    }

    /// For a roll that is known not to have won.
    pub fn of_lost(check: rules::Check) -> Option<Self> {
        let chance = check.chance().filter(|chance| !chance.is_impossible())?;
        Some(Self { check, chance })
    }

    fn next(&self, number: i32, cost: RerollCost, hope: i32) -> NextReroll {
        NextReroll {
            chance: self.chance,
            price: cost.of(number),
            hope,
        }
    }

    /// For a player whose Hope is only supposed. Its label has the chance, since no line does.
    pub fn offer(&self, number: i32, cost: RerollCost, hope: i32) -> Option<Offer> {
        let label = text!("utakaze-button-reroll-at", chance = self.chance);
        self.offer_as(label, number, cost, hope)
    }

    /// `None` where there is too little Hope to pay with.
    fn offer_as(&self, label: Text, number: i32, cost: RerollCost, hope: i32) -> Option<Offer> {
        let next = self.next(number, cost, hope);
        if hope < next.price || NUMBER.check(number).is_err() {
            return None;
        }
        let reroll = Reroll {
            check: self.check.into(),
            number,
            cost,
        };
        let offer = Offer::new(label.with("price", next.price), reroll);
        Some(offer.advised_if(next.advice() == Advice::Reroll))
    }

    /// For a character, whose Hope is known.
    pub fn advise(&self, number: i32, cost: RerollCost, hope: i32, answer: &mut Answer) {
        answer.advise(self.next(number, cost, hope).in_words());
        let offer = self.offer_as(text!("utakaze-button-reroll"), number, cost, hope);
        answer.offers.extend(offer);
    }
}

impl Reroll {
    pub fn is_called(word: &str) -> bool {
        ["振り直し", "振りなおし", "リロール", "reroll"].contains(&name_key(word).as_str())
    }
}

impl Action for Reroll {
    fn is_meant_by(&self, typed: &str) -> bool {
        Self::is_called(typed)
    }

    fn quote(&self, actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        let price =
            hope_of(Some(actor)).map(|_| Change::spend(HOPE.name(), self.cost.of(self.number)));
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
        roll::introduce(
            text!("utakaze-reroll-number", number = self.number),
            &mut answer,
        );
        answer.offers.clear();

        // The first reroll costs 1 either way, so the table's rule is looked up for those that follow.
        let who = context.acting();
        let of_channel = context
            .remembered
            .get(RerollCost::OPTION)
            .map(String::as_str);
        let rule = who
            .as_ref()
            .and_then(|who| who.text(RerollCost::OPTION))
            .or(of_channel);
        let cost = rule.and_then(RerollCost::named).unwrap_or_default();

        let next = self.number + 1;
        if let Some(hope) = hope_of(who.as_deref()) {
            if let Some(failure) = failure {
                failure.advise(next, cost, hope, &mut answer);
            }
        } else {
            let spent = self.cost.of_all(self.number);
            answer.say_aside(text!("utakaze-spent-so-far", hope = spent));
            if let Some(failure) = failure {
                // They may have had more than the usual Hope, so the button stays.
                let hope = (STARTING_HOPE - spent).max(cost.of(next));
                answer.offers.extend(failure.offer(next, cost, hope));
            }
        }
        Ok(answer)
    }
}
