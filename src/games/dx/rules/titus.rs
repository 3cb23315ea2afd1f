//! Spending Tituses on one check.

use super::attack::{Dodge, Landing};
use super::{Achievement, CRIT, Check, Crit, Pool};
use crate::odds::{Chance, Curve, Distribution, Exhausted, Meter};
use serde::Serialize;

/// The dice that one Titus adds.
pub const DICE_EACH: i32 = 10;

/// How many Tituses go to each use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Split {
    pub add_dice: i32,
    pub lower_crit: i32,
    /// Kept until the roll is seen.
    pub add_d10: i32,
}

impl Split {
    /// Every way to use `count`. Those that keep more come first: what is kept may never be spent.
    pub fn all(count: i32, crit: Crit) -> Vec<Self> {
        let mut splits = Vec::new();
        for before_roll in 0..=count {
            for lower_crit in 0..=before_roll.min(crit.value() - CRIT.min) {
                splits.push(Self {
                    add_dice: before_roll - lower_crit,
                    lower_crit,
                    add_d10: count - before_roll,
                });
            }
        }
        splits
    }

    pub fn spent_before_roll(self) -> i32 {
        self.add_dice + self.lower_crit
    }

    /// The check that is rolled. A Titus lowers the crit past any effect's floor.
    pub fn before_roll(self, check: Check) -> Check {
        check.with_pool(Pool {
            dice: check.pool.dice + DICE_EACH * self.add_dice,
            crit: Crit((check.pool.crit.0 - self.lower_crit).max(CRIT.min)),
            ..check.pool
        })
    }

    pub fn odds(self, check: Check, meter: &Meter) -> Result<Raised, Exhausted> {
        meter.spend(1000 + 4000 * self.add_d10)?;
        Ok(Raised {
            achievement: self.before_roll(check).achievement(meter)?,
            d10s: Distribution::sum_of_dice(self.add_d10, 10),
        })
    }

    /// Against no reaction, with every kept Titus spent on the hit.
    pub fn landing(self, check: Check, meter: &Meter) -> Result<Landing, Exhausted> {
        let rolled = self.before_roll(check).achievement(meter)?;
        let totals = rolled.totals(meter)?.plus_d10s(self.add_d10, meter)?;
        Landing::new(
            &totals,
            check.pool.modifier,
            &Dodge::None.odds(meter)?,
            meter,
        )
    }
}

/// An achievement with some d10s to come, which mend no fumble.
#[derive(Clone, Debug)]
pub struct Raised {
    pub achievement: Achievement,
    d10s: Distribution,
}

impl Raised {
    pub fn chance(&self, target: i32) -> Chance {
        let by_sum = self.d10s.points().iter();
        let parts: Vec<_> = by_sum
            .map(|&(sum, weight)| (weight, self.achievement.chance(target - sum)))
            .collect();
        Chance::mix(&parts)
    }
}

impl Achievement {
    /// The roll falls short by 10 or less, which is when a kept Titus is spent.
    pub fn needs_d10(&self, target: i32) -> Chance {
        let within_reach = self.chance(target - 10);
        let passes = self.chance(target);
        if !within_reach.beats(passes) {
            return Chance::NEVER;
        }
        let between = if passes.hit() < 0.5 {
            within_reach.hit() - passes.hit()
        } else {
            passes.miss() - within_reach.miss()
        };
        Chance::split(between, passes.hit() + within_reach.miss()).not_impossible()
    }
}
