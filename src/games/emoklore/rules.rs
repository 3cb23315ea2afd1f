//! A pool of d10s, each of which is held against the target.

use crate::odds::limits::Limit;
use crate::odds::{
    Comparison, Curve, Dice, Distribution, Endless, Exhausted, FiniteCurve, Grades, Meter,
    OpenCurve, Opposable, Outcome, RankedRoll, Rules, Throw,
};
use std::ops::RangeInclusive;

/// Few enough that no chance is too small for an `f64`.
pub const DICE: Limit = Limit::new("dice", 0, 100);
pub const TARGET: Limit = Limit::new("emoklore-target", 0, 99);
pub const NEED: Limit = Limit::new("emoklore-need", 1, 2 * DICE.max);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Degree {
    Fumble,
    Failure,
    Single,
    Double,
    Triple,
    Miracle,
    Catastrophe,
}

impl Degree {
    /// The worst first.
    pub const ALL: [Self; 7] = [
        Self::Fumble,
        Self::Failure,
        Self::Single,
        Self::Double,
        Self::Triple,
        Self::Miracle,
        Self::Catastrophe,
    ];

    pub fn successes(self) -> RangeInclusive<i32> {
        match self {
            Self::Fumble => i32::MIN..=-1,
            Self::Failure => 0..=0,
            Self::Single => 1..=1,
            Self::Double => 2..=2,
            Self::Triple => 3..=3,
            Self::Miracle => 4..=9,
            Self::Catastrophe => 10..=i32::MAX,
        }
    }

    pub fn of(successes: i32) -> Self {
        let has_them = |degree: &Self| degree.successes().contains(&successes);
        Self::ALL.into_iter().find(has_them).unwrap_or(Self::Fumble)
    }

    /// In JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Fumble => "fumble",
            Self::Failure => "failure",
            Self::Single => "single",
            Self::Double => "double",
            Self::Triple => "triple",
            Self::Miracle => "miracle",
            Self::Catastrophe => "catastrophe",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub dice: i32,
    /// A die succeeds on this or less.
    pub target: i32,
    /// The successes that it takes to pass.
    pub need: i32,
}

impl Check {
    /// A 1 is one success more, and a 10 one fewer.
    fn score(self, face: i32) -> i32 {
        i32::from(face <= self.target) + i32::from(face == 1) - i32::from(face == 10)
    }

    pub fn successes(self) -> Distribution {
        // Both lists start at the lowest that there can be: −1 for each die.
        let mut one_die = [0.0; 4];
        for face in 1..=10 {
            one_die[(self.score(face) + 1) as usize] += 0.1;
        }
        let mut weights = vec![1.0];
        for _ in 0..self.dice {
            let mut next = vec![0.0; weights.len() + one_die.len() - 1];
            for (sum, weight) in weights.iter().enumerate() {
                for (score, share) in one_die.iter().enumerate() {
                    next[sum + score] += weight * share;
                }
            }
            weights = next;
        }
        Distribution::dense(-self.dice, weights)
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        Some(self.need)
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let faces = dice.roll_many(self.dice, 10);
        let total = faces.iter().map(|&face| self.score(face)).sum();
        let mut throws = Vec::new();
        if !faces.is_empty() {
            throws.push(Throw::sorted(faces, total, |_, face| self.score(face) > 0));
        }
        Outcome {
            throws,
            total,
            success: Some(total >= self.need),
            // BCDice calls a double or better a critical.
            critical: total >= self.need.max(2),
            fumble: total < 0,
            remarks: Vec::new(),
        }
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        meter.spend(500 + 10 * self.dice * self.dice)?;
        let curve = FiniteCurve::new(self.successes(), Comparison::AtLeast);
        Ok(Box::new(curve.no_easier_than(NEED.min)))
    }

    fn grades(&self) -> Option<Grades> {
        Some(Grades {
            usual: &[1, 2, 3, 4],
            ordinary: 1,
            limit: NEED,
            heading: |need| format!("≥{need}"),
        })
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        (self.need == NEED.min).then_some(self)
    }
}

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        RankedRoll::by_total(self.roll(dice))
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        meter.spend(500 + 10 * self.dice * self.dice)?;
        Ok(OpenCurve::new(self.successes(), Endless::default()))
    }
}
