//! The chance of coming back.

use std::sync::OnceLock;

use super::{Backtrack, DLois, Strategy};
use crate::odds::{Chance, Distribution, Exhausted, Meter, Span, Sums, last_where};

/// A chance of coming back that counts as safe.
pub const SAFE: f64 = 0.99;
/// The lead in average experience that is worth a chance of earning none.
const CLEARLY_MORE: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Odds {
    backtrack: Backtrack,
    /// What the first roll takes off: single, and doubled.
    first: [Distribution; 2],
    /// The same with the extra roll.
    both: [Distribution; 2],
    extra: Distribution,
}

/// The sum of d10s whose highest counts as 1. For each highest face, the dice are split at the
/// first that shows it: those before are lower, and those after are no higher.
fn with_highest_spoiled(dice: i32, meter: &Meter) -> Result<Sums, Exhausted> {
    let mut all = Sums::default();
    for highest in 1..=10 {
        let mut lower = Sums::only(0);
        let mut found = Sums::default();
        for _ in 0..dice {
            found.add_die(1..=highest, 0.1, meter)?;
            found.add(&lower, 1, 0.1);
            lower.add_die(1..=highest - 1, 0.1, meter)?;
        }
        all.add(&found, 0, 1.0);
    }
    Ok(all)
}

/// Every failed roll in a fight weighs a Titus against the backtrack, so the usual sums are kept.
fn sum_of_d10s(count: i32) -> Distribution {
    static KEPT: [OnceLock<Distribution>; 32] = [const { OnceLock::new() }; 32];
    let work_out = || Distribution::sum_of_dice(count, 10);
    match KEPT.get(count as usize) {
        Some(kept) => kept.get_or_init(work_out).clone(),
        None => work_out(),
    }
}

/// What the first roll takes off, alone and with the extra roll.
fn rolled_off(
    backtrack: Backtrack,
    doubled: bool,
    meter: &Meter,
) -> Result<[Distribution; 2], Exhausted> {
    let dice = backtrack.first_dice(doubled);
    if backtrack.d_lois != Some(DLois::Corpse) || dice == 0 {
        let most = dice + backtrack.lois;
        meter.spend(20 * most * most + 1000)?;
        return Ok([dice, most].map(sum_of_d10s));
    }
    let mut sums = with_highest_spoiled(dice, meter)?;
    let first = Distribution::new(sums.points());
    sums.add_d10s(backtrack.lois, meter)?;
    Ok([first, Distribution::new(sums.points())])
}

impl Odds {
    pub fn new(backtrack: Backtrack, meter: &Meter) -> Result<Self, Exhausted> {
        let [single, single_extra] = rolled_off(backtrack, false, meter)?;
        let [double, double_extra] = rolled_off(backtrack, true, meter)?;
        Ok(Self {
            backtrack,
            first: [single, double],
            both: [single_extra, double_extra],
            extra: sum_of_d10s(backtrack.lois),
        })
    }

    pub fn backtrack(&self) -> Backtrack {
        self.backtrack
    }

    fn in_all(&self, strategy: Strategy) -> &Distribution {
        let by_doubling = if strategy.extra {
            &self.both
        } else {
            &self.first
        };
        &by_doubling[usize::from(strategy.doubled)]
    }

    /// What the dice must take off.
    fn needed(&self, encroachment: i32) -> i32 {
        encroachment - self.backtrack.reduce - self.backtrack.highest_human()
    }

    pub fn returns(&self, strategy: Strategy) -> Chance {
        self.returns_from(self.backtrack.encroachment, strategy)
    }

    pub fn returns_from(&self, encroachment: i32, strategy: Strategy) -> Chance {
        let needed = self.needed(encroachment);
        let one_throw = self.in_all(strategy).at_least(needed);
        if self.backtrack.d_lois != Some(DLois::Stable) {
            return one_throw;
        }
        if !strategy.extra {
            return one_throw.in_tries(2);
        }
        let first = &self.first[usize::from(strategy.doubled)];
        let lowest_kept = self.lowest_kept(needed, strategy.doubled);
        let thrown_again = first.at_least(lowest_kept).miss();
        let mut hit = thrown_again * one_throw.hit();
        let mut miss = thrown_again * one_throw.miss();
        for &(extra, weight) in self.extra.points() {
            let enough = lowest_kept.max(needed - extra);
            hit += weight * first.at_least(enough).hit();
            miss += weight * first.between(lowest_kept, enough - 1).hit();
        }
        Chance::split(hit, miss)
    }

    /// The lowest first roll that 安定体 keeps: one that returns, or that leaves the extra roll a
    /// better chance than starting again has.
    fn lowest_kept(&self, needed: i32, doubled: bool) -> i32 {
        let afresh = self.both[usize::from(doubled)].at_least(needed);
        let gaps = Span::new(1, self.extra.max());
        let widest_gap = last_where(gaps, |gap| self.extra.at_least(gap).beats(afresh));
        needed - widest_gap.unwrap_or(0)
    }

    /// The most encroachment that a first roll may leave, for 安定体 to keep it.
    pub fn highest_kept(&self, doubled: bool) -> i32 {
        let Backtrack {
            encroachment,
            reduce,
            ..
        } = self.backtrack;
        encroachment - reduce - self.lowest_kept(self.needed(encroachment), doubled)
    }

    /// Whether 安定体 should throw again a first roll that `left` this much encroachment.
    pub fn throws_again(&self, left: i32, doubled: bool) -> bool {
        self.backtrack.d_lois == Some(DLois::Stable) && left > self.highest_kept(doubled)
    }

    pub fn expected_experience(&self, doubled: bool) -> f64 {
        let backtrack = self.backtrack;
        let first = &self.first[usize::from(doubled)];
        let before = backtrack.encroachment - backtrack.reduce;
        let one_throw =
            first.expect(|rolled| f64::from(backtrack.experience(before - rolled, doubled)));
        if backtrack.d_lois != Some(DLois::Stable) {
            return one_throw;
        }
        // A throw that is given up would have earned nothing.
        let lowest_kept = self.lowest_kept(self.needed(backtrack.encroachment), doubled);
        one_throw * (1.0 + first.at_least(lowest_kept).miss())
    }

    /// The single roll only if, with the extra roll behind it, it is safe, and it either earns
    /// clearly more or can't fail and earns no less.
    pub fn advised(&self) -> Strategy {
        if self.backtrack.lois == 0 {
            return Strategy::SINGLE;
        }
        let lead = self.expected_experience(false) - self.expected_experience(true);
        let needed = if self.returns(Strategy::SINGLE).is_certain() {
            -1e-12
        } else {
            CLEARLY_MORE
        };
        if lead >= needed && self.returns(Strategy::SINGLE_EXTRA).reaches(SAFE) {
            Strategy::SINGLE_EXTRA
        } else {
            Strategy::DOUBLE_EXTRA
        }
    }

    fn advised_experience(&self) -> f64 {
        self.expected_experience(self.advised().doubled)
    }

    /// The odds without the E-Lois dice, which are optional, if those would only lower the experience.
    pub fn declining_e_lois(&self, meter: &Meter) -> Result<Option<Self>, Exhausted> {
        if self.backtrack.e_lois == 0 {
            return Ok(None);
        }
        let without = Self::new(
            Backtrack {
                e_lois: 0,
                ..self.backtrack
            },
            meter,
        )?;
        let is_as_safe = !self
            .returns(self.advised())
            .beats(without.returns(without.advised()));
        Ok(
            (is_as_safe && without.advised_experience() > self.advised_experience() + 0.005)
                .then_some(without),
        )
    }

    /// The risk of losing the character after `more` encroachment, rolling all that they can.
    pub fn lost_after(&self, more: i32) -> Chance {
        !self.returns_from(self.backtrack.encroachment + more, Strategy::DOUBLE_EXTRA)
    }

    /// The highest encroachment that is safe, rolling all that they can.
    pub fn safe_ceiling(&self) -> i32 {
        self.ceiling(Strategy::DOUBLE_EXTRA, SAFE)
    }

    /// The highest encroachment from which the best dice return.
    pub fn highest_saved(&self, strategy: Strategy) -> i32 {
        self.backtrack.highest_human() + self.backtrack.reduce + self.in_all(strategy).max()
    }

    /// The highest encroachment from which `strategy` returns at least `level` of the time.
    pub fn ceiling(&self, strategy: Strategy, level: f64) -> i32 {
        let certain = self.backtrack.highest_human() + self.backtrack.reduce;
        let rates = Span::new(certain, self.highest_saved(strategy));
        let returns = |rate| self.returns_from(rate, strategy).reaches(level);
        last_where(rates, returns).unwrap_or(certain)
    }
}
