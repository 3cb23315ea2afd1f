//! What a check leads to.

use std::cmp::Ordering;

use super::hope::{RerollCost, STARTING_HOPE};
use super::questions::{Odds, Versus};
use super::reroll::FailedRoll;
use super::rules;
use super::standing::Standing;
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, Offer, Question, RollReport, Value};
use crate::odds::{Outcome, Rules};

impl rules::Check {
    fn offers_after(&self, outcome: &Outcome) -> Vec<Offer> {
        let failure = FailedRoll::of(*self, outcome);
        let reroll =
            failure.and_then(|failure| failure.offer(1, RerollCost::default(), STARTING_HOPE));
        reroll.into_iter().collect()
    }

    /// Sets are told only where they decide.
    fn against_theirs(&self, outcome: &Outcome) -> Option<Value> {
        let theirs = self.to_beat?;
        let said = if outcome.total == theirs.level && theirs.level > 0 {
            let ours = outcome.remark("sets")?;
            text!(
                "utakaze-against-sets",
                level = theirs.level,
                ours = ours,
                theirs = theirs.sets
            )
        } else {
            text!(
                "utakaze-against",
                ours = outcome.total,
                theirs = theirs.level
            )
        };
        Some(said.into())
    }

    fn own_verdict(&self, outcome: &Outcome) -> Option<Value> {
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

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        match self.to_beat {
            Some(theirs) => Versus::about(*self, theirs),
            None => Odds::about(*self),
        }
    }

    fn remedies(&self) -> Vec<Remedy> {
        let more = Self {
            pool: self.pool.with_one_more(),
            ..*self
        };
        let mut remedies = vec![Remedy::REROLL];
        if more.as_opposable().is_some() {
            remedies.push(RemedyKind::ONE_MORE_DIE.gives(more));
        }
        remedies
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            result: self.against_theirs(outcome),
            verdict: self.own_verdict(outcome),
            may_roll_again: outcome.total > 0,
            offers: Box::new(|| self.offers_after(outcome)),
            ..RollReport::default()
        }
    }
}
