//! A party's damage to a boss, summed round after round.

use std::sync::Arc;

use super::attack::Damage;
use crate::odds::{Chance, Curve, Distribution, Exhausted, FLOOR, Meter, Span, Sums, last_where};

/// The chart goes at least this many standard deviations past the last round's average.
const SHOWN_DEVIATIONS: f64 = 1.5;

/// Each member's damage in one round.
pub type Round = Vec<Arc<Damage>>;

fn sums_of(damage: &Damage, cap: i32, meter: &Meter) -> Result<Sums, Exhausted> {
    meter.spend(5 * damage.dealt.points().len())?;
    let mut sums = Sums::default();
    for &(dealt, weight) in damage.dealt.points() {
        sums.add_weight(dealt.min(cap), weight.max(FLOOR));
    }
    Ok(sums)
}

pub struct Fight {
    /// All the damage by the end of each round.
    totals: Vec<Distribution>,
    /// Whether that damage has no limit.
    endless: Vec<bool>,
    cap: i32,
}

/// More than any HP that the chart shows, or that falls as often as `level`. By Cantelli's
/// inequality, `k` deviations over the mean are reached at most once in `1 + k^2`.
fn beyond_reach(rounds: &[Round], level: f64) -> f64 {
    let mut mean = 0.0;
    let mut variance = 0.0;
    for damage in rounds.iter().flatten() {
        mean += damage.mean();
        variance += damage.dealt.standard_deviation().powi(2);
    }
    let deviations = (1.0 / level - 1.0).sqrt().max(SHOWN_DEVIATIONS);
    mean + deviations * variance.sqrt() + 2.0
}

fn is_repeat(round: &Round, earlier: &Round) -> bool {
    round.len() == earlier.len()
        && round
            .iter()
            .zip(earlier)
            .all(|(now, then)| Arc::ptr_eq(now, then))
}

impl Fight {
    /// It can be asked about `hp`, and about any HP that falls at least `level` of the time.
    pub fn new(
        rounds: &[Round],
        hp: Option<i32>,
        level: f64,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        Self::up_to(
            rounds,
            (beyond_reach(rounds, level) as i32).max(hp.unwrap_or(0)),
            meter,
        )
    }

    /// It can be asked about any HP up to `cap`.
    pub fn up_to(rounds: &[Round], cap: i32, meter: &Meter) -> Result<Self, Exhausted> {
        let mut fight = Self {
            totals: Vec::new(),
            endless: Vec::new(),
            cap,
        };
        let mut so_far = Sums::only(0);
        let mut of_round = Sums::only(0);
        let mut endless = false;
        for (position, round) in rounds.iter().enumerate() {
            if position == 0 || !is_repeat(round, &rounds[position - 1]) {
                of_round = Sums::only(0);
                for damage in round {
                    of_round = sums_of(damage, cap, meter)?.plus_up_to(&of_round, cap, meter)?;
                    endless |= damage.endless;
                }
            }
            so_far = so_far.plus_up_to(&of_round, cap, meter)?;
            meter.spend(10 * so_far.weights().len())?;
            fight.totals.push(Distribution::new(so_far.points()));
            fight.endless.push(endless);
        }
        Ok(fight)
    }

    /// Rounds are counted from 1.
    pub fn down_by(&self, round: usize, hp: i32) -> Chance {
        let chance = self.totals[round - 1].at_least(hp);
        if self.endless[round - 1] {
            chance.not_impossible()
        } else {
            chance
        }
    }

    /// The most HP that is down by `round` at least `level` of the time.
    pub fn most_hp(&self, round: usize, level: f64) -> Option<i32> {
        last_where(Span::new(1, self.cap), |hp| {
            self.down_by(round, hp).reaches(level)
        })
    }
}
