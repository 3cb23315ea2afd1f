//! What a check leads to.

use super::hope::STARTING_HOPE;
use super::questions::{Odds, Versus};
use super::reroll::FailedRoll;
use super::rules;
use super::standing::Standing;
use crate::answer::{Advise, Offer, Question, Value};
use crate::odds::Outcome;
use std::cmp::Ordering;

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        match self.to_beat {
            Some(theirs) => Versus::about(*self, theirs).into(),
            None => Odds::about(*self).into(),
        }
    }

    fn after_roll(&self, outcome: &Outcome) -> Vec<Offer> {
        let failure = FailedRoll::of(*self, outcome);
        let reroll = failure.and_then(|failure| failure.offer(1, STARTING_HOPE));
        reroll.into_iter().collect()
    }

    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        let theirs = self.to_beat?;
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
