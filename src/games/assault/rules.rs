//! Assault Engine: roll 00 to 99, at or under the target.

use crate::odds::limits::{Limit, OutOfRange};
use crate::odds::{
    Approach, Chance, Comparison, Curve, Dice, Distribution, Endless, Exhausted, Face, FiniteCurve,
    Meter, OpenCurve, Opposable, Outcome, RankedRoll, Remark, Rules, ScriptedDice, Throw,
};

/// A target over 99 counts as 99.
pub const TARGET: Limit = Limit::new("assault-target", 0, 9999);
pub const ROLL: Limit = Limit::new("assault-roll", 0, 99);

/// A number from 00 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(i32);

impl Roll {
    pub fn new(value: i32) -> Result<Self, OutOfRange> {
        ROLL.check(value).map(Self)
    }

    fn all() -> impl Iterator<Item = Self> {
        (ROLL.min..=ROLL.max).map(Self)
    }

    pub fn value(self) -> i32 {
        self.0
    }

    pub fn digits(self) -> String {
        format!("{:02}", self.0)
    }

    pub fn swapped(self) -> Self {
        Self(self.0 % 10 * 10 + self.0 / 10)
    }

    /// With `digit` as its ones, and as its tens.
    fn rerolled(self, digit: i32) -> [Self; 2] {
        [
            Self(self.0 / 10 * 10 + digit),
            Self(digit * 10 + self.0 % 10),
        ]
    }

    pub fn passes(self, target: i32) -> bool {
        self.0 <= target
    }

    pub fn passes_with_swap(self, target: i32) -> bool {
        self.passes(target) || self.swapped().passes(target)
    }

    pub fn is_critical(self, target: i32) -> bool {
        self == self.swapped() && self.passes(target)
    }

    pub fn is_fumble(self, target: i32) -> bool {
        self == self.swapped() && !self.passes(target)
    }

    /// A fumble can't be rerolled, and a pass has no need to be.
    pub fn calls_for_reroll(self, target: i32) -> bool {
        !self.passes(target) && !self.is_fumble(target)
    }

    /// The rerolled digits that pass, put in the better place.
    fn passing_digits(self, target: i32) -> Vec<i32> {
        let passes = |digit: &i32| self.rerolled(*digit).iter().any(|roll| roll.passes(target));
        (0..10).filter(passes).collect()
    }

    pub fn saving_digits(self, target: i32) -> Vec<i32> {
        if self.is_fumble(target) {
            return Vec::new();
        }
        self.passing_digits(target)
    }

    /// The chance of `76AE45`, which rerolls whatever the first roll was.
    pub fn chance_once_rerolled(self, target: i32) -> Chance {
        Chance::ratio(self.passing_digits(target).len() as i32, 10)
    }

    /// Rerolling only if that is called for.
    pub fn chance_with_reroll(self, target: i32) -> Chance {
        Chance::ratio(self.tenths_with_reroll(target), 10)
    }

    fn tenths_with_reroll(self, target: i32) -> i32 {
        if self.passes(target) {
            10
        } else {
            self.saving_digits(target).len() as i32
        }
    }
}

/// The chance of a roll for which `holds`.
pub fn chance_that(holds: impl Fn(Roll) -> bool) -> Chance {
    Chance::ratio(Roll::all().map(|roll| i32::from(holds(roll))).sum(), 100)
}

pub fn chance_with_swap(target: i32) -> Chance {
    chance_that(|roll| roll.passes_with_swap(target))
}

pub fn chance_with_reroll(target: i32) -> Chance {
    Chance::ratio(
        Roll::all()
            .map(|roll| roll.tenths_with_reroll(target))
            .sum(),
        1000,
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Plain,
    Swap,
    Reroll(Roll),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub target: i32,
    pub method: Method,
}

impl Check {
    fn sides(self) -> i32 {
        if let Method::Reroll(_) = self.method {
            10
        } else {
            100
        }
    }

    /// The two results that the player may choose between; the die's highest face is its zero.
    fn readings(self, face: i32) -> [Roll; 2] {
        let shown = face % self.sides();
        match self.method {
            Method::Plain => [Roll(shown); 2],
            Method::Swap => [Roll(shown), Roll(shown).swapped()],
            Method::Reroll(roll) => roll.rerolled(shown),
        }
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        Some(self.target)
    }

    /// The total is the lower reading. As in BCDice, either reading may be the critical, and only both a fumble.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let face = dice.roll(self.sides());
        let target = self.target;
        let readings @ [first, second] = self.readings(face);
        let total = first.0.min(second.0);
        let other_reading = if first == second {
            0
        } else {
            first.0.max(second.0)
        };
        let rerolls_fumble = matches!(self.method, Method::Reroll(roll) if roll.is_fumble(target));
        let rerolls_pass = matches!(self.method, Method::Reroll(roll) if roll.passes(target));
        Outcome {
            throws: vec![Throw {
                faces: vec![Face {
                    value: face % self.sides(),
                    counts: true,
                }],
                score: total,
            }],
            total,
            success: Some(total <= target),
            critical: readings.iter().any(|roll| roll.is_critical(target)),
            fumble: readings.iter().all(|roll| roll.is_fumble(target)),
            remarks: Vec::new(),
        }
        .noting(Remark::new("other_reading", other_reading))
        .noting(Remark::warning("rerolled_fumble", rerolls_fumble.into()))
        .noting(Remark::warning("rerolled_pass", rerolls_pass.into()))
    }

    fn curve(&self, _: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        let lower = |face| {
            self.readings(face)
                .map(Roll::value)
                .into_iter()
                .fold(ROLL.max, i32::min)
        };
        let results = (1..=self.sides()).map(|face| (lower(face), 1.0 / f64::from(self.sides())));
        Ok(Box::new(FiniteCurve::new(
            Distribution::gather(ROLL.min, ROLL.max, results),
            Comparison::AtMost,
        )))
    }

    /// The target is the character's own skill, not a difficulty.
    fn approaches(&self, _: &Meter) -> Result<Vec<Approach>, Exhausted> {
        Ok(Vec::new())
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        Some(self)
    }
}

impl Opposable for Check {
    /// A critical beats a success, and a success a failure.
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        let outcome = self.roll(dice);
        let rank = i32::from(outcome.success == Some(true)) + i32::from(outcome.critical);
        RankedRoll { outcome, rank }
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        meter.spend(200 * self.sides())?;
        let rank = |face| self.roll_ranked(&mut ScriptedDice::new(&[face])).rank;
        let ranks = (1..=self.sides()).map(|face| (rank(face), 1.0 / f64::from(self.sides())));
        Ok(OpenCurve::new(
            Distribution::gather(0, 2, ranks),
            Endless::default(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::testing::{assert_close, assert_matches_enumeration, enumerate};

    fn passing(target: i32, method: Method) -> f64 {
        let rolls = enumerate(&Check { target, method }, 1);
        rolls
            .iter()
            .filter(|roll| roll.0.success == Some(true))
            .map(|roll| roll.1)
            .sum()
    }

    #[test]
    fn every_target_equals_every_throw_scored() {
        for target in 0..=100 {
            for method in [Method::Plain, Method::Swap, Method::Reroll(Roll(76))] {
                assert_matches_enumeration(&Check { target, method });
            }
            assert_close(
                chance_with_swap(target).hit(),
                passing(target, Method::Swap),
            );
            let in_the_end = |(first, weight): (Outcome, f64)| match (first.success, first.fumble) {
                (Some(true), _) => weight,
                (_, true) => 0.0,
                _ => weight * passing(target, Method::Reroll(Roll(first.total))),
            };
            let first_rolls = enumerate(
                &Check {
                    target,
                    method: Method::Plain,
                },
                1,
            );
            assert_close(
                chance_with_reroll(target).hit(),
                first_rolls.into_iter().map(in_the_end).sum(),
            );
        }
    }

    #[test]
    fn a_reroll_needs_a_low_tens_or_a_low_ones_and_no_fumble() {
        assert_eq!(Roll(76).saving_digits(45), [0, 1, 2, 3]);
        assert_eq!(Roll(47).saving_digits(45), [0, 1, 2, 3, 4, 5]);
        assert_eq!(Roll(77).saving_digits(45), [0; 0]);
        assert!(chance_with_reroll(99).is_certain() && !chance_with_reroll(98).is_certain());
    }
}
