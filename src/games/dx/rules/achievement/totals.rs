//! A check's dice totals one by one, for sums over all of them.

use super::Achievement;
use super::fairy::PER_TAIL;
use crate::odds::{Chance, Exhausted, FLOOR, Meter, Sums};

/// Sums over achievements stop when less than this is left. Damage stays under 10^5, so what is
/// cut off moves no mean by as much as 1e-13.
const NEGLIGIBLE: f64 = 1e-19;

/// Every dice total that is more than negligibly likely.
#[derive(Clone, Debug)]
pub struct Totals {
    /// A fumble, or no dice.
    pub fails: f64,
    /// The other totals, ascending, with their chances.
    pub points: Vec<(i32, f64)>,
    /// Higher totals can still happen.
    pub endless: bool,
}

impl Totals {
    /// A roll that has been made. A total of 0 is a fumble.
    pub fn known(total: i32) -> Self {
        let is_fumble = total == 0;
        Self {
            fails: f64::from(is_fumble),
            points: if is_fumble {
                vec![]
            } else {
                vec![(total, 1.0)]
            },
            endless: false,
        }
    }

    /// With some d10s added afterwards, which mend no fumble.
    pub fn plus_d10s(self, count: i32, meter: &Meter) -> Result<Self, Exhausted> {
        if count == 0 {
            return Ok(self);
        }
        let mut sums = Sums::default();
        for &(total, weight) in &self.points {
            sums.add_weight(total, weight);
        }
        sums.add_d10s(count, meter)?;
        let points = sums.points().filter(|&(_, weight)| weight > 0.0).collect();
        Ok(Self { points, ..self })
    }
}

impl Achievement {
    /// How many rounds are more than negligibly likely. That `m+1` chains go on is rarer than
    /// `(dice * p)^(m+1)`.
    pub(super) fn rounds(&self) -> i32 {
        if let Some(fairy) = &self.fairy {
            return fairy.rounds(NEGLIGIBLE);
        }
        let dice = f64::from(self.pool.dice.max(1));
        let ln_chain = NEGLIGIBLE.ln() / f64::from(self.dominion + 1) - dice.ln();
        (ln_chain / self.pool.crit.again().ln()).ceil().max(1.0) as i32
    }

    pub fn totals(&self, meter: &Meter) -> Result<Totals, Exhausted> {
        let is_binomial = self.dominion > 0 && self.fairy.is_none();
        let per_total = if is_binomial { PER_TAIL } else { 25 };
        meter.spend(per_total * self.rounds() * self.pool.crit.0)?;
        Ok(self.every_total())
    }

    pub(super) fn every_total(&self) -> Totals {
        let fails = self.fails_outright();
        let points = match &self.fairy {
            Some(fairy) => fairy.points(self.rounds()),
            None if fails.is_certain() => Vec::new(),
            None => self.points_of_pool(!fails),
        };
        Totals {
            fails: if fails.is_impossible() {
                0.0
            } else {
                fails.hit().max(FLOOR)
            },
            points,
            endless: self.pool.crit.explodes() && !fails.is_certain(),
        }
    }

    fn points_of_pool(&self, counts: Chance) -> Vec<(i32, f64)> {
        let crit = self.pool.crit;
        let rounds = self.rounds();
        let mut points = Vec::with_capacity((rounds * crit.0) as usize);
        let mut reached = Tails::of(counts);
        let mut crits_so_far = 1.0;
        for round in 0..rounds {
            let lowest_face = if round == 0 { 2 } else { 1 };
            for face in lowest_face..crit.0 {
                let total = 10 * round + face;
                let beyond = if self.is_plain() {
                    let chain = crits_so_far * f64::from(10 - face) / 10.0;
                    Tails::of_best_chain(chain, self.pool.dice)
                } else {
                    Tails::of(self.dice_reach(total + 1))
                };
                points.push((total, reached.less(beyond).max(FLOOR)));
                reached = beyond;
            }
            crits_so_far *= crit.again();
        }
        points
    }
}

/// A chance without the logarithms that make a `Chance` slow to build by the hundred.
#[derive(Clone, Copy)]
struct Tails {
    hit: f64,
    miss: f64,
}

impl Tails {
    fn of(chance: Chance) -> Self {
        Self {
            hit: chance.hit(),
            miss: chance.miss(),
        }
    }

    /// `1 - (1 - chain)^dice`. Far out, three terms of its series are exact to the last digit.
    fn of_best_chain(chain: f64, dice: i32) -> Self {
        let dice = f64::from(dice);
        if dice * chain < 1e-5 {
            let second = (dice - 1.0) * chain / 2.0;
            let third = (dice - 2.0) * chain / 3.0;
            let hit = dice * chain * (1.0 - second * (1.0 - third));
            return Self {
                hit,
                miss: 1.0 - hit,
            };
        }
        let ln_miss = dice * (-chain).ln_1p();
        if ln_miss < -0.5 {
            let miss = ln_miss.exp();
            return Self {
                hit: 1.0 - miss,
                miss,
            };
        }
        let hit = -ln_miss.exp_m1();
        Self {
            hit,
            miss: 1.0 - hit,
        }
    }

    /// Subtracts in whichever tail is small.
    fn less(self, rarer: Self) -> f64 {
        if self.hit < 0.5 {
            self.hit - rarer.hit
        } else {
            rarer.miss - self.miss
        }
    }
}
