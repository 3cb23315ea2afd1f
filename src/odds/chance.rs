//! A probability that keeps both of its tails.

use std::cmp::Ordering;
use std::ops::Not;

/// Below this a tail lives in `log_odds` alone.
const TINY: f64 = 1e-290;
/// Chances closer than this, relatively, differ by rounding only.
const NOISE: f64 = 1e-12;

/// `hit` and `miss` are each accurate where they are small. `log_odds` orders chances even after
/// a tail has underflowed, and is infinite only for what is truly impossible or certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    hit: f64,
    miss: f64,
    log_odds: f64,
}

impl Chance {
    pub const NEVER: Self = Self {
        hit: 0.0,
        miss: 1.0,
        log_odds: f64::NEG_INFINITY,
    };
    pub const ALWAYS: Self = Self {
        hit: 1.0,
        miss: 0.0,
        log_odds: f64::INFINITY,
    };

    /// From the weights of passing and of failing, each summed on its own.
    pub fn split(hit: f64, miss: f64) -> Self {
        let whole = hit + miss;
        Self {
            hit: hit / whole,
            miss: miss / whole,
            log_odds: hit.ln() - miss.ln(),
        }
    }

    pub fn ratio(hits: i32, out_of: i32) -> Self {
        Self::split(f64::from(hits), f64::from(out_of - hits))
    }

    pub fn known(passes: bool) -> Self {
        if passes { Self::ALWAYS } else { Self::NEVER }
    }

    /// `scale * base^power`, for a product that is well under 1 and may underflow.
    pub fn power(scale: f64, base: f64, power: i32) -> Self {
        let hit = scale * base.powi(power);
        if hit > TINY {
            Self::split(hit, 1.0 - hit)
        } else {
            Self::remote(scale.ln() + f64::from(power) * base.ln())
        }
    }

    fn remote(ln_hit: f64) -> Self {
        Self {
            hit: ln_hit.exp(),
            miss: 1.0,
            log_odds: ln_hit,
        }
    }

    /// From the log of failing; `remote` gives the log of passing where that one rounds to zero.
    fn from_ln_miss(ln_miss: f64, remote: impl FnOnce() -> f64) -> Self {
        let hit = -ln_miss.exp_m1();
        if hit > TINY {
            Self {
                hit,
                miss: ln_miss.exp(),
                log_odds: hit.ln() - ln_miss,
            }
        } else {
            Self::remote(remote())
        }
    }

    fn ln_miss(self) -> f64 {
        if self.hit < 0.5 {
            (-self.hit).ln_1p()
        } else if self.miss > TINY {
            self.miss.ln()
        } else {
            -self.log_odds
        }
    }

    fn ln_hit(self) -> f64 {
        (!self).ln_miss()
    }

    /// At least one of `tries` independent tries passes: `1 - (1-p)^tries`.
    pub fn in_tries(self, tries: i32) -> Self {
        let n = f64::from(tries);
        match tries {
            0 => Self::NEVER,
            1 => self,
            _ => Self::from_ln_miss(n * self.ln_miss(), || self.log_odds + n.ln()),
        }
    }

    /// At least `needed` of `tries` independent tries pass, for a `needed` from 1 to about 50.
    ///
    /// The binomial terms are summed away from the mode, where each is smaller than the last, so
    /// the smaller tail is the one that is summed.
    pub fn at_least_of(self, needed: i32, tries: i32) -> Self {
        if needed > tries || self.is_impossible() {
            return Self::NEVER;
        }
        if needed == 1 || self.is_certain() {
            return self.in_tries(tries);
        }
        let n = f64::from(tries);
        let passing_is_rare = f64::from(needed) > n * self.hit;
        let first = if passing_is_rare { needed } else { needed - 1 };
        let mut ways = 1.0;
        for chosen in 0..first {
            ways *= f64::from(tries - chosen) / f64::from(chosen + 1);
        }
        let mut passes = f64::from(first);
        let ln_first = ways.ln() + passes * self.ln_hit() + (n - passes) * self.ln_miss();

        let mut term = 1.0;
        let mut sum = 0.0;
        while term > 1e-17 * sum {
            sum += term;
            if passing_is_rare {
                term *= (n - passes) / (passes + 1.0) * self.hit / self.miss;
                passes += 1.0;
            } else {
                term *= passes / (n - passes + 1.0) * self.miss / self.hit;
                passes -= 1.0;
            }
        }
        let ln_tail = ln_first + sum.ln();
        let tail = match ln_tail.exp() {
            tail if tail > TINY => Self::split(tail, 1.0 - tail),
            _ => Self::remote(ln_tail),
        };
        if passing_is_rare { tail } else { !tail }
    }

    /// At least one of these independent events happens.
    pub fn any(chances: &[Self]) -> Self {
        let ln_miss = chances.iter().map(|chance| chance.ln_miss()).sum();
        Self::from_ln_miss(ln_miss, || ln_total(chances))
    }

    /// All of these independent events happen.
    pub fn all(chances: &[Self]) -> Self {
        let failures: Vec<_> = chances.iter().map(|&chance| !chance).collect();
        !Self::any(&failures)
    }

    /// One of these is picked at random, and passes.
    pub fn average(chances: &[Self]) -> Self {
        let hit: f64 = chances.iter().map(|chance| chance.hit).sum();
        let miss = chances.iter().map(|chance| chance.miss).sum();
        if hit > TINY {
            Self::split(hit, miss)
        } else {
            Self::remote(ln_total(chances) - (chances.len() as f64).ln())
        }
    }

    /// One of these is picked by its weight, and passes.
    pub fn mix(parts: &[(f64, Self)]) -> Self {
        let mut hit = 0.0;
        let mut miss = 0.0;
        for (weight, chance) in parts {
            hit += weight * chance.hit;
            miss += weight * chance.miss;
        }
        if hit > TINY && miss > TINY {
            return Self::split(hit, miss);
        }
        // One tail has underflowed, and is summed by its logarithms.
        let passing_is_rare = hit <= TINY;
        let mut shares = Vec::new();
        for &(weight, chance) in parts {
            let rare = if passing_is_rare { chance } else { !chance };
            shares.push(Self::remote(rare.ln_hit() + (weight / (hit + miss)).ln()));
        }
        let rare = Self::remote(ln_total(&shares));
        if passing_is_rare { rare } else { !rare }
    }

    /// For a sum that was stopped on an error bound: what was cut off can still happen.
    pub fn not_impossible(self) -> Self {
        if self.is_impossible() {
            Self::remote(TINY.ln())
        } else {
            self
        }
    }

    /// How many tries at `self` pass as often as one try at `other`; infinite if none do.
    pub fn tries_to_match(self, other: Self) -> f64 {
        if self.hit > TINY {
            other.ln_miss() / self.ln_miss()
        } else {
            (other.ln_hit() - self.ln_hit()).exp()
        }
    }

    pub fn hit(self) -> f64 {
        self.hit
    }

    pub fn miss(self) -> f64 {
        self.miss
    }

    /// The chance as one number, which is 0 or 1 only if it is impossible or certain.
    pub fn value(self) -> f64 {
        if self.log_odds.is_finite() {
            self.hit.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
        } else {
            self.hit.abs()
        }
    }

    pub fn is_impossible(self) -> bool {
        self.log_odds == f64::NEG_INFINITY
    }

    pub fn is_certain(self) -> bool {
        self.log_odds == f64::INFINITY
    }

    /// Orders by the true values, and treats a difference of rounding as none.
    pub fn compare(self, other: Self) -> Ordering {
        let ours = self.log_odds;
        let theirs = other.log_odds;
        let size = ours.abs().min(theirs.abs()).max(1.0);
        if ours == theirs || (size.is_finite() && (ours - theirs).abs() <= NOISE * size) {
            Ordering::Equal
        } else {
            ours.total_cmp(&theirs)
        }
    }

    pub fn beats(self, other: Self) -> bool {
        self.compare(other).is_gt()
    }

    pub fn max(self, other: Self) -> Self {
        if other.beats(self) { other } else { self }
    }

    /// Whether it is `level` or more. Only certainty reaches 1.
    pub fn reaches(self, level: f64) -> bool {
        if level >= 1.0 {
            self.is_certain()
        } else {
            self.hit >= level * (1.0 - NOISE)
        }
    }
}

impl Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        Self {
            hit: self.miss,
            miss: self.hit,
            log_odds: -self.log_odds,
        }
    }
}

/// The log of the sum of the chances.
fn ln_total(chances: &[Chance]) -> f64 {
    let logs = || chances.iter().map(|chance| chance.ln_hit());
    let mut top = f64::NEG_INFINITY;
    for log in logs() {
        top = top.max(log);
    }
    if top.is_finite() {
        top + logs().map(|log| (log - top).exp()).sum::<f64>().ln()
    } else {
        top
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn underflowed_tails_stay_possible_and_ordered() {
        let rare = Chance::power(1.0, 0.2, 900);
        let rarer = Chance::power(1.0, 0.1, 900);
        assert!(rare.beats(rarer) && rarer.beats(Chance::NEVER));
        assert!(rarer.in_tries(2).beats(rarer) && rarer.value() > 0.0);
        assert!(Chance::average(&[rare, rarer]).beats(rarer));
        let sure = Chance::ratio(9, 10).in_tries(4000);
        assert!(!sure.is_certain() && sure.value() < 1.0 && !sure.reaches(1.0));
        assert!(Chance::ratio(9, 10).in_tries(4001).beats(sure));
        assert!(!Chance::all(&[sure, sure]).is_certain());
    }

    #[test]
    fn a_binomial_tail_equals_counting_the_successes() {
        use crate::odds::Distribution;
        use crate::odds::testing::assert_close;
        for (hits, tries) in [(1, 2), (1, 40), (30, 7), (50, 40), (99, 12)] {
            let one = Chance::ratio(hits, 100);
            let counted = Distribution::successes(vec![one; tries as usize]);
            for needed in 1..=tries + 1 {
                let chance = one.at_least_of(needed, tries);
                assert_close(chance.hit(), counted.at_least(needed).hit());
                assert_close(chance.miss(), counted.at_least(needed).miss());
            }
        }
        let remote = Chance::power(1.0, 0.1, 900);
        assert!(remote.at_least_of(2, 9).beats(remote.at_least_of(3, 9)));
    }

    #[test]
    fn a_mix_is_only_certain_if_every_part_is() {
        let remote = Chance::power(1.0, 0.1, 900);
        assert!(!Chance::mix(&[(0.5, Chance::NEVER), (0.5, remote)]).is_impossible());
        assert!(!Chance::mix(&[(0.5, Chance::ALWAYS), (0.5, !remote)]).is_certain());
        assert!(Chance::mix(&[(1.0, Chance::ALWAYS), (0.0, remote)]).is_certain());
    }

    #[test]
    fn certainty_survives_combination() {
        let half = Chance::ratio(1, 2);
        assert!(Chance::any(&[half, Chance::ALWAYS]).is_certain());
        assert!(Chance::all(&[half, Chance::NEVER]).is_impossible());
        assert!(Chance::NEVER.in_tries(5).is_impossible());
        assert!(Chance::all(&[Chance::ALWAYS; 3]).is_certain());
        assert!(Chance::ALWAYS.beats(Chance::NEVER));
        assert!(half.in_tries(2).compare(Chance::ratio(3, 4)).is_eq());
    }
}
