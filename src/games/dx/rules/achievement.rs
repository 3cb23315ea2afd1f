//! The odds of a check's achievement, with the tags that change its dice.

mod fairy;
mod totals;

pub use totals::Totals;

use super::{Pool, Tags};
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Curve, Exhausted, Luck, Meter, Outcome, Span, last_where};
use fairy::{FairyRounds, PER_TAIL};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Achievement {
    pool: Pool,
    dominion: i32,
    fairy: Option<Arc<FairyRounds>>,
    /// A failed check is made afresh until this many have been.
    tries: i32,
}

impl Achievement {
    pub fn plain(pool: Pool) -> Self {
        Self {
            pool,
            dominion: 0,
            fairy: None,
            tries: 1,
        }
    }

    pub fn new(pool: Pool, tags: Tags, meter: &Meter) -> Result<Self, Exhausted> {
        let mut achievement = Self {
            dominion: tags.dominion,
            ..Self::plain(pool)
        };
        if tags.fairy > 0 && pool.dice > 0 {
            let crits_that_often = |rounds| achievement.dice_reach(10 * rounds + 1);
            let rounds = FairyRounds::new(pool.crit, tags.fairy, crits_that_often, meter)?;
            achievement.fairy = Some(Arc::new(rounds));
        } else if tags.dominion > 0 {
            // For the mean, which is summed when it is asked for.
            meter.spend(PER_TAIL * achievement.rounds() * pool.crit.0)?;
        }
        Ok(achievement)
    }

    /// Its chances count the rerolls. Its mean is still one roll's.
    pub fn with_rerolls(&self, rerolls: i32) -> Self {
        Self {
            tries: rerolls + 1,
            ..self.clone()
        }
    }

    pub fn pool(&self) -> Pool {
        self.pool
    }

    pub fn is_plain(&self) -> bool {
        self.dominion == 0 && self.fairy.is_none()
    }

    /// With `m` dice turned to 1, the `m+1`th best chain counts.
    fn dice_reach(&self, total: i32) -> Chance {
        if total <= 1 {
            return Chance::known(self.pool.dice > 0);
        }
        match &self.fairy {
            Some(fairy) => fairy.reach(total),
            None => {
                let chain = self.pool.crit.chain_reaches(total);
                chain.at_least_of(self.dominion + 1, self.pool.dice)
            }
        }
    }

    /// A fumble, or no dice at all.
    pub fn fails_outright(&self) -> Chance {
        !self.dice_reach(2)
    }

    /// The highest target passed at least `level` of the time, for a level of one in a million or more.
    pub fn line(&self, level: f64) -> Option<i32> {
        // Even at crit 2 with every reroll and Fairy Hand, no pool gets this far once in a million.
        let totals = Span::new(2, 8192);
        let reaches = |total| self.dice_reach(total).in_tries(self.tries).reaches(level);
        last_where(totals, reaches).map(|total| total + self.pool.modifier)
    }

    /// The targets around `target` that have the very same chance; `None` if they are unbounded.
    pub fn plateau(&self, target: i32) -> Option<Span> {
        let chance = self.chance(target);
        let is_open = chance.is_certain() || chance.is_impossible();
        self.pool.plateau(target).filter(|_| !is_open)
    }
}

impl Curve for Achievement {
    fn chance(&self, target: i32) -> Chance {
        self.dice_reach(self.pool.needed(target))
            .in_tries(self.tries)
    }

    fn mean(&self) -> f64 {
        let modifier = self.pool.modifier;
        if self.is_plain() {
            return self.pool.mean();
        }
        if let Some(fairy) = &self.fairy {
            return fairy.mean() + f64::from(modifier);
        }
        let mut mean = 0.0;
        for (total, weight) in self.every_total().points {
            mean += f64::from(total + modifier) * weight;
        }
        mean
    }

    fn span(&self) -> Span {
        let low = self.line(0.99).unwrap_or(self.pool.modifier + 2);
        Span::new(low, self.line(0.01).unwrap_or(low).max(low + 4))
    }

    fn reach(&self) -> Span {
        let modifier = self.pool.modifier;
        let highest = if self.pool.crit.explodes() {
            TARGET.max
        } else {
            modifier + 11
        };
        Span::new(modifier + 2, highest.max(modifier + 2))
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        let total = if outcome.fumble {
            1
        } else {
            outcome.total - self.pool.modifier
        };
        (self.pool.dice > 0).then(|| Luck {
            as_good: self.dice_reach(total),
            as_bad: !self.dice_reach(total + 1),
        })
    }
}
