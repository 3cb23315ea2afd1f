//! The odds of results that go on past those that are listed, as those of exploding dice do.

use super::{
    Chance, Comparison, Contest, Curve, Distribution, Exhausted, FiniteCurve, Luck, Meter, Outcome,
    Span,
};

/// The directions in which there is no last result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Endless {
    pub upwards: bool,
    pub downwards: bool,
}

impl Endless {
    pub fn upwards_if(upwards: bool) -> Self {
        Self {
            upwards,
            downwards: false,
        }
    }

    pub fn reversed(self) -> Self {
        Self {
            upwards: self.downwards,
            downwards: self.upwards,
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            upwards: self.upwards || other.upwards,
            downwards: self.downwards || other.downwards,
        }
    }

    /// For the chance of a high result: what was left out may still pass, or fail.
    fn widen(self, mut high: Chance) -> Chance {
        if self.upwards {
            high = high.not_impossible();
        }
        if self.downwards {
            high = !(!high).not_impossible();
        }
        high
    }
}

#[derive(Clone)]
pub struct OpenCurve {
    pub listed: FiniteCurve,
    pub endless: Endless,
}

impl OpenCurve {
    /// Of reaching a target.
    pub fn new(results: Distribution, endless: Endless) -> Self {
        Self {
            listed: FiniteCurve::new(results, Comparison::AtLeast),
            endless,
        }
    }

    pub fn results(&self) -> &Distribution {
        &self.listed.results
    }

    /// `None` if there is no end.
    pub fn min(&self) -> Option<i32> {
        (!self.endless.downwards).then(|| self.results().min())
    }

    pub fn max(&self) -> Option<i32> {
        (!self.endless.upwards).then(|| self.results().max())
    }

    pub fn at_least(&self, value: i32) -> Chance {
        self.endless.widen(self.results().at_least(value))
    }

    pub fn exactly(&self, value: i32) -> Chance {
        let results = self.results();
        let is_left_out = (self.endless.upwards && value > results.max())
            || (self.endless.downwards && value < results.min());
        if is_left_out {
            Chance::NEVER.not_impossible()
        } else {
            results.exactly(value)
        }
    }

    /// This against an independent `other`, the higher winning.
    pub fn against(&self, other: &Self, meter: &Meter) -> Result<Contest, Exhausted> {
        meter.spend(200 * self.results().points().len())?;
        let contest = self.results().against(other.results());
        let margin = self.endless.or(other.endless.reversed());
        Ok(Contest {
            win: margin.widen(contest.win),
            draw: contest.draw,
            loss: margin.reversed().widen(contest.loss),
        })
    }
}

impl Curve for OpenCurve {
    fn chance(&self, target: i32) -> Chance {
        match self.listed.comparison {
            Comparison::AtLeast => self.at_least(target),
            Comparison::Above => self.at_least(target.saturating_add(1)),
            Comparison::AtMost => !self.at_least(target.saturating_add(1)),
            Comparison::Below => !self.at_least(target),
            Comparison::Equal => self.exactly(target),
            Comparison::Unequal => !self.exactly(target),
        }
    }

    fn mean(&self) -> f64 {
        self.listed.mean()
    }

    fn span(&self) -> Span {
        self.listed.span()
    }

    fn reach(&self) -> Span {
        self.listed.reach()
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        let as_high = self.at_least(outcome.total);
        let as_low = !self.at_least(outcome.total.saturating_add(1));
        Luck::of(as_high, as_low, self.listed.comparison)
    }
}
