//! The dice total after Fairy Hand.
//!
//! Each use rounds the total up to a multiple of 10 and adds a fresh chain. So the total is 10 for
//! each use, 10 for each crit of the pool or of those chains, and a last face that is equally
//! likely to be any under the crit.

use crate::games::dx::rules::Crit;
use crate::odds::{Chance, Exhausted, FLOOR, Meter};

/// The work of one binomial tail.
pub const PER_TAIL: i32 = 300;

/// Chances are listed down to this. Past it, one more crit is as likely as it is for one die.
const REMOTE: f64 = 1e-40;

#[derive(Debug)]
pub struct FairyRounds {
    crit: Crit,
    uses: i32,
    /// The chance of this many crits or more, in all.
    crits: Vec<Chance>,
}

impl FairyRounds {
    /// `pool_crits(n)` is the chance that the pool crits `n` times or more.
    ///
    /// A chain either ends at once, or crits and is a fresh chain again. So with `j` chains,
    /// `P_j(n) = (1 - again) P_(j-1)(n) + again P_j(n - 1)`, for either tail.
    pub fn new(
        crit: Crit,
        uses: i32,
        pool_crits: impl Fn(i32) -> Chance,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let again = crit.again();
        let mut crits = vec![Chance::ALWAYS];
        let mut hits = vec![1.0; uses as usize];
        let mut misses = vec![0.0; uses as usize];
        let mut hit = 1.0;
        while crit.explodes() && hit > REMOTE {
            meter.spend(PER_TAIL)?;
            let of_pool = pool_crits(crits.len() as i32);
            hit = of_pool.hit();
            let mut miss = of_pool.miss();
            for (last_hit, last_miss) in hits.iter_mut().zip(&mut misses) {
                hit = (1.0 - again) * hit + again * *last_hit;
                miss = (1.0 - again) * miss + again * *last_miss;
                *last_hit = hit;
                *last_miss = miss;
            }
            crits.push(Chance::split(hit, miss.max(f64::MIN_POSITIVE)));
        }
        Ok(Self { crit, uses, crits })
    }

    fn at_least(&self, crits: i32) -> Chance {
        let last = self.crits.len() - 1;
        match self.crits.get(crits.max(0) as usize) {
            Some(&chance) => chance,
            None => Chance::power(
                self.crits[last].hit(),
                self.crit.again(),
                crits - last as i32,
            ),
        }
    }

    pub fn reach(&self, total: i32) -> Chance {
        if !self.crit.explodes() {
            return Chance::known(total <= 10);
        }
        let crits = (total - 1) / 10 - self.uses;
        let face = (total - 1) % 10 + 1;
        let faces = self.crit.value() - 1;
        let too_low = (face - 1).min(faces);
        Chance::mix(&[
            (f64::from(faces - too_low), self.at_least(crits)),
            (f64::from(too_low), self.at_least(crits + 1)),
        ])
    }

    /// How many tens the total can span before less than `negligible` is left.
    pub fn rounds(&self, negligible: f64) -> i32 {
        let likely = self
            .crits
            .partition_point(|chance| chance.hit() > negligible);
        self.uses + likely as i32
    }

    /// Each total under `10 * rounds`, with its chance.
    pub fn points(&self, rounds: i32) -> Vec<(i32, f64)> {
        if !self.crit.explodes() {
            return vec![(10, 1.0)];
        }
        let faces = self.crit.value() - 1;
        let mut points = Vec::new();
        for (round, pair) in (self.uses..rounds).zip(self.crits.windows(2)) {
            let exactly = if pair[0].hit() < 0.5 {
                pair[0].hit() - pair[1].hit()
            } else {
                pair[1].miss() - pair[0].miss()
            };
            let each = (exactly / f64::from(faces)).max(FLOOR);
            points.extend((1..=faces).map(|face| (10 * round + face, each)));
        }
        points
    }

    pub fn mean(&self) -> f64 {
        if !self.crit.explodes() {
            return 10.0;
        }
        let crits: f64 = self.crits[1..].iter().map(|chance| chance.hit()).sum();
        10.0 * (f64::from(self.uses) + crits) + f64::from(self.crit.value()) / 2.0
    }
}
