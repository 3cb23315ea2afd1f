//! What a check leads to.

use super::hope::{STARTING_HOPE, worthwhile_rerolls};
use super::opposed::Standing;
use super::questions::{Odds, Versus};
use super::rules;
use crate::answer::{Advise, Offer, Question, Request, Value};
use crate::notation::Check;
use crate::odds::Outcome;
use std::cmp::Ordering;

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        match self.to_beat {
            Some(theirs) => Versus::about(*self, theirs).into(),
            None => Odds::about(*self).into(),
        }
    }

    fn after_roll(&self, outcome: &Outcome) -> Vec<Offer<Request>> {
        if outcome.success != Some(false) {
            return Vec::new();
        }
        let Some(chance) = self.chance().filter(|chance| !chance.is_impossible()) else {
            return Vec::new();
        };
        let mut reroll = Offer::new(
            text!("utakaze-button-reroll", chance = chance),
            Request::roll(Check::from(*self).into()),
        );
        reroll.advised = worthwhile_rerolls(chance, STARTING_HOPE) > 0;
        vec![reroll]
    }

    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        let theirs = self.to_beat?;
        let sets = outcome.remarks.iter().find(|each| each.name == "sets")?;
        let ours = Standing {
            level: outcome.total,
            sets: sets.figure,
        };
        Some(Value::from(match ours.cmp(&theirs) {
            Ordering::Greater => text!("column-win"),
            Ordering::Equal => text!("column-draw"),
            Ordering::Less => text!("column-loss"),
        }))
    }
}
