//! What a check leads to.

use std::cmp::Ordering;

use super::hope::{RerollCost, STARTING_HOPE};
use super::questions::{Odds, Versus};
use super::reroll::FailedRoll;
use super::rules;
use super::standing::Standing;
use crate::answer::{Advise, Offer, Question, Value};
use crate::odds::Outcome;

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        match self.to_beat {
            Some(theirs) => Versus::about(*self, theirs),
            None => Odds::about(*self),
        }
    }

    fn after_roll(&self, outcome: &Outcome) -> Vec<Offer> {
        let failure = FailedRoll::of(*self, outcome);
        let reroll =
            failure.and_then(|failure| failure.offer(1, RerollCost::default(), STARTING_HOPE));
        reroll.into_iter().collect()
    }

    fn may_roll_again(&self, outcome: &Outcome) -> bool {
        FailedRoll::of(*self, outcome).is_none()
    }

    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        let Some(theirs) = self.to_beat else {
            // Level 0 fails whatever the difficulty, so it needs none to be called so.
            return (outcome.total == 0).then(|| text!("verdict-failure").into());
        };
        let sets = outcome.remark("sets")?;
        let ours = Standing {
            level: outcome.total,
            sets,
        };
        Some(Value::from(match ours.cmp(&theirs) {
            Ordering::Greater => text!("column-win"),
            Ordering::Equal => text!("column-draw"),
            Ordering::Less => text!("column-loss"),
        }))
    }
}
