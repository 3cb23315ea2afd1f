//! A party's damage to a boss, summed round after round.

use super::attack::Damage;
use crate::odds::{Chance, Curve, Distribution, Exhausted, FLOOR, Meter, Span, last_where};
use std::sync::Arc;

/// The chart goes at least this many standard deviations past the last round's average.
const SHOWN_DEVIATIONS: f64 = 1.5;

/// Each member's damage in one round.
pub type Round = Vec<Arc<Damage>>;

/// A sum of damage, in which all from some cap up is one result. Nobody asks about more, and the
/// work of adding two grows with the square of their length.
#[derive(Clone)]
struct Tally {
    /// The weights of 0, 1, 2..., no further than the cap.
    under: Vec<f64>,
    over: f64,
}

impl Tally {
    fn nothing() -> Self {
        Self {
            under: vec![1.0],
            over: 0.0,
        }
    }

    fn of(damage: &Damage, cap: usize, meter: &Meter) -> Result<Self, Exhausted> {
        let length = cap.min(damage.dealt.max() as usize + 1);
        meter.spend(length + 3 * damage.dealt.points().len())?;
        let mut under = vec![0.0; length];
        let mut over = 0.0;
        for &(dealt, weight) in damage.dealt.points() {
            match under.get_mut(dealt as usize) {
                Some(place) => *place = weight.max(FLOOR),
                None => over += weight,
            }
        }
        Ok(Self { under, over })
    }

    fn plus(&self, other: &Self, cap: usize, meter: &Meter) -> Result<Self, Exhausted> {
        let length = cap.min(self.under.len() + other.under.len() - 1);
        meter.spend(8 * length)?;
        let mut theirs_from = vec![other.over; other.under.len() + 1];
        for (dealt, weight) in other.under.iter().enumerate().rev() {
            theirs_from[dealt] = theirs_from[dealt + 1] + weight;
        }
        let mut under = vec![0.0; length];
        let mut over = self.over;
        for (dealt, &weight) in self.under.iter().enumerate() {
            if weight == 0.0 {
                continue;
            }
            let fitting = other.under.len().min(cap - dealt);
            meter.spend(fitting / 2)?;
            for (sum, theirs) in under[dealt..].iter_mut().zip(&other.under) {
                *sum += weight * theirs;
            }
            over += weight * theirs_from[fitting];
        }
        for weight in under.iter_mut().filter(|weight| **weight > 0.0) {
            *weight = weight.max(FLOOR);
        }
        Ok(Self { under, over })
    }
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
    round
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
        let cap = (beyond_reach(rounds, level) as i32).max(hp.unwrap_or(0));
        let length = cap as usize;
        let mut fight = Self {
            totals: Vec::new(),
            endless: Vec::new(),
            cap,
        };
        let mut so_far = Tally::nothing();
        let mut of_round = Tally::nothing();
        let mut endless = false;
        for (position, round) in rounds.iter().enumerate() {
            if position == 0 || !is_repeat(round, &rounds[position - 1]) {
                of_round = Tally::nothing();
                for damage in round {
                    of_round = Tally::of(damage, length, meter)?.plus(&of_round, length, meter)?;
                    endless |= damage.endless;
                }
            }
            so_far = so_far.plus(&of_round, length, meter)?;
            meter.spend(10 * so_far.under.len())?;
            let under = (0..).zip(so_far.under.iter().copied());
            let total = Distribution::new(under.chain([(cap, so_far.over)]));
            fight.totals.push(total);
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
