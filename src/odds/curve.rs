//! A check's chance as a function of its target.

use super::limits::Limit;
use super::{Chance, Distribution, Outcome};

/// The whole numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: i32,
    pub high: i32,
}

impl Span {
    pub const fn new(low: i32, high: i32) -> Self {
        Self { low, high }
    }

    pub fn join(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub fn joining(spans: impl IntoIterator<Item = Self>) -> Self {
        spans
            .into_iter()
            .reduce(Self::join)
            .unwrap_or(Self::new(0, 0))
    }

    pub fn including(self, value: Option<i32>) -> Self {
        value.map_or(self, |value| self.join(Self::new(value, value)))
    }

    pub fn within(self, limit: Limit) -> Self {
        Self::new(
            self.low.clamp(limit.min, limit.max),
            self.high.clamp(limit.min, limit.max),
        )
    }

    pub fn multiples_of(self, step: i32) -> impl Iterator<Item = i32> {
        (self.low + (-self.low).rem_euclid(step)..=self.high).step_by(step as usize)
    }

    pub fn values(self) -> std::ops::RangeInclusive<i32> {
        self.low..=self.high
    }
}

/// The last value in `span` that `holds`, for a test that holds up to some point and never after.
pub fn last_where(span: Span, holds: impl Fn(i32) -> bool) -> Option<i32> {
    let mut good = i64::from(span.low) - 1;
    let mut bad = i64::from(span.high) + 1;
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if holds(middle as i32) {
            good = middle
        } else {
            bad = middle
        }
    }
    (good >= i64::from(span.low)).then_some(good as i32)
}

/// How a result ranks: the chance of one as good or better, and of one as bad or worse.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    pub as_good: Chance,
    pub as_bad: Chance,
}

impl Luck {
    /// From the chances of a result as high, and of one as low. `None` where neither is better.
    pub(super) fn of(as_high: Chance, as_low: Chance, comparison: Comparison) -> Option<Self> {
        let (as_good, as_bad) = if comparison.prefers_high()? {
            (as_high, as_low)
        } else {
            (as_low, as_high)
        };
        Some(Self { as_good, as_bad })
    }
}

pub trait Curve: Send + Sync {
    fn chance(&self, target: i32) -> Chance;
    fn mean(&self) -> f64;
    /// The targets over which the chance visibly changes.
    fn span(&self) -> Span;
    /// The targets outside which the chance doesn't change at all.
    fn reach(&self) -> Span;
    /// `None` where neither high nor low is better.
    fn luck(&self, outcome: &Outcome) -> Option<Luck>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    AtLeast,
    Above,
    AtMost,
    Below,
    Equal,
    Unequal,
}

impl Comparison {
    pub fn holds(self, value: i32, target: i32) -> bool {
        match self {
            Self::AtLeast => value >= target,
            Self::Above => value > target,
            Self::AtMost => value <= target,
            Self::Below => value < target,
            Self::Equal => value == target,
            Self::Unequal => value != target,
        }
    }

    /// `None` where neither direction is better.
    pub fn prefers_high(self) -> Option<bool> {
        match self {
            Self::AtLeast | Self::Above => Some(true),
            Self::AtMost | Self::Below => Some(false),
            Self::Equal | Self::Unequal => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub comparison: Comparison,
    pub target: i32,
}

impl Goal {
    pub fn at_least(target: i32) -> Self {
        Self {
            comparison: Comparison::AtLeast,
            target,
        }
    }

    pub fn is_met_by(self, value: i32) -> bool {
        self.comparison.holds(value, self.target)
    }

    /// How many of a die's faces meet it.
    pub fn faces_meeting(self, sides: i32) -> i32 {
        let below = (self.target - 1).clamp(0, sides);
        let up_to = self.target.clamp(0, sides);
        match self.comparison {
            Comparison::AtLeast => sides - below,
            Comparison::Above => sides - up_to,
            Comparison::AtMost => up_to,
            Comparison::Below => below,
            Comparison::Equal => up_to - below,
            Comparison::Unequal => sides - (up_to - below),
        }
    }
}

/// The curve of any check with finitely many results.
#[derive(Clone, Debug)]
pub struct FiniteCurve {
    pub results: Distribution,
    pub(super) comparison: Comparison,
    /// Targets under this one count as this one.
    easiest: i32,
}

impl FiniteCurve {
    pub fn new(results: Distribution, comparison: Comparison) -> Self {
        Self {
            results,
            comparison,
            easiest: i32::MIN,
        }
    }

    pub fn no_easier_than(self, easiest: i32) -> Self {
        Self { easiest, ..self }
    }
}

impl Curve for FiniteCurve {
    fn chance(&self, target: i32) -> Chance {
        let results = &self.results;
        let target = target.max(self.easiest);
        match self.comparison {
            Comparison::AtLeast => results.at_least(target),
            Comparison::Above => !results.at_most(target),
            Comparison::AtMost => results.at_most(target),
            Comparison::Below => !results.at_least(target),
            Comparison::Equal => results.exactly(target),
            Comparison::Unequal => !results.exactly(target),
        }
    }

    fn mean(&self) -> f64 {
        self.results.mean()
    }

    fn span(&self) -> Span {
        const SHOWN_WHOLE: i32 = 12;
        const TAIL: f64 = 0.002;
        let all = Span::new(self.results.min(), self.results.max());
        let line = |level| last_where(all, |value| self.results.at_least(value).reaches(level));
        let (low, high) = match (line(1.0 - TAIL), line(TAIL)) {
            (Some(low), Some(high)) if all.high - all.low > SHOWN_WHOLE => (low, high),
            _ => (all.low, all.high),
        };
        Span::new(low.max(self.easiest), high.max(self.easiest))
    }

    fn reach(&self) -> Span {
        Span::new(
            (self.results.min() - 1).max(self.easiest),
            (self.results.max() + 1).max(self.easiest),
        )
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        let as_high = self.results.at_least(outcome.total);
        let as_low = self.results.at_most(outcome.total);
        Luck::of(as_high, as_low, self.comparison)
    }
}
