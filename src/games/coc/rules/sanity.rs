//! SAN checks, one after another.

use super::{Edition, Level, Reading};
use crate::odds::expression::Expr;
use crate::odds::{Chance, Dice, Distribution, Exhausted, Meter, Outcome, Throw};

/// Losing this much at once calls for an Idea roll.
pub const SHOCK: i32 = 5;

/// `1/1D6`: what is lost on a pass, and on a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    pub passed: Expr,
    pub failed: Expr,
    /// Both, as they are printed.
    pub text: String,
}

/// A fifth of the starting SAN, which is not rounded down.
pub fn indefinite_from(starting_san: i32) -> i32 {
    ((starting_san + 4) / 5).max(1)
}

/// The SAN that a roll cost.
pub fn lost_in(outcome: &Outcome) -> i32 {
    outcome.remark("sanity_lost").unwrap_or(0)
}

impl Loss {
    /// `1D6/2` halves damage, but nobody divides by dice, or types `0/1` for a sum.
    pub fn is_no_division(&self) -> bool {
        self.failed.constant().is_none() || self.passed.constant().is_some()
    }

    /// The 7th's fumble loses the most that a failure can, and rolls nothing.
    fn fixed_by(&self, level: Level, edition: Edition) -> Option<i32> {
        let is_fixed = level == Level::Fumble && edition == Edition::Seventh;
        is_fixed.then(|| self.failed.bounds().high)
    }

    pub fn roll(
        &self,
        level: Level,
        edition: Edition,
        dice: &mut dyn Dice,
        throws: &mut Vec<Throw>,
    ) -> i32 {
        let lost = match self.fixed_by(level, edition) {
            Some(most) => most,
            None if level.is_success() => self.passed.roll(dice, throws),
            None => self.failed.roll(dice, throws),
        };
        lost.max(0)
    }
}

/// The weights of ending up with one value of SAN, by what happened on the way.
#[derive(Clone, Copy, Default)]
struct Fates {
    /// No loss was a shock.
    calm: f64,
    /// There was a shock, and every Idea roll failed.
    shaken: f64,
    insane: f64,
}

impl Fates {
    fn total(self) -> f64 {
        self.calm + self.shaken + self.insane
    }

    fn after_a_shock(self, idea: Chance) -> Self {
        let sane = self.calm + self.shaken;
        Self {
            calm: 0.0,
            shaken: sane * idea.miss(),
            insane: self.insane + sane * idea.hit(),
        }
    }

    fn add(&mut self, other: Self, share: f64) {
        self.calm += share * other.calm;
        self.shaken += share * other.shaken;
        self.insane += share * other.insane;
    }
}

/// An investigator part of the way through a list of checks.
pub struct Ordeal {
    reading: Reading,
    /// The chance of passing an Idea roll.
    idea: Chance,
    /// By the SAN that is left.
    fates: Vec<Fates>,
}

impl Ordeal {
    pub fn new(reading: Reading, san: i32, idea: Chance) -> Self {
        let mut fates = vec![Fates::default(); san as usize];
        fates.push(Fates {
            calm: 1.0,
            ..Fates::default()
        });
        Self {
            reading,
            idea,
            fates,
        }
    }

    fn starting_san(&self) -> i32 {
        self.fates.len() as i32 - 1
    }

    /// Rolls one more check, against SAN as it then stands.
    pub fn face(&mut self, loss: &Loss, meter: &Meter) -> Result<(), Exhausted> {
        let start = self.starting_san();
        let amounts = |expr: &Expr| -> Result<Distribution, Exhausted> {
            Ok(expr.distribution(meter)?.map(|lost| lost.clamp(0, start)))
        };
        let passed = amounts(&loss.passed)?;
        let failed = amounts(&loss.failed)?;
        let fumbled = match loss.fixed_by(Level::Fumble, self.reading.edition()) {
            Some(most) => Distribution::constant(most.clamp(0, start)),
            None => failed.clone(),
        };
        let results = passed.points().len() + failed.points().len() + fumbled.points().len();
        meter.spend(self.fates.len() * (100 + 4 * results))?;

        let percentile = self.reading.percentile();
        let mut next = vec![Fates::default(); self.fates.len()];
        for (san, &before) in (0..).zip(&self.fates) {
            if before.total() == 0.0 {
                continue;
            }
            let shocked = before.after_a_shock(self.idea);
            let last_pass = self.reading.highest_pass(san);
            let first_fumble = self.reading.first_fumble(san);
            for (rolls, amounts) in [
                (1..=last_pass, &passed),
                (last_pass + 1..=first_fumble - 1, &failed),
                (first_fumble..=100, &fumbled),
            ] {
                let share = percentile.share_of(rolls);
                for &(amount, weight) in amounts.points() {
                    let lost = amount.min(san);
                    let fates = if lost >= SHOCK { shocked } else { before };
                    next[(san - lost) as usize].add(fates, share * weight);
                }
            }
        }
        self.fates = next;
        Ok(())
    }

    /// The SAN lost so far.
    pub fn losses(&self) -> Distribution {
        Distribution::dense(0, self.fates.iter().rev().map(|fates| fates.total()))
    }

    fn whole(&self) -> Fates {
        let mut whole = Fates::default();
        for &fates in &self.fates {
            whole.add(fates, 1.0);
        }
        whole
    }

    pub fn shock(&self) -> Chance {
        let whole = self.whole();
        Chance::split(whole.shaken + whole.insane, whole.calm)
    }

    pub fn temporary_insanity(&self) -> Chance {
        let whole = self.whole();
        Chance::split(whole.insane, whole.calm + whole.shaken)
    }
}
