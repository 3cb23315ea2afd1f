//! The best two of some d6. The special and the fumble read those two before the modifier.

use crate::odds::limits::{Limit, TARGET};
use crate::odds::{
    Chance, Curve, Dice, Distribution, Exhausted, Grades, Luck, Meter, Outcome, Remark, Rules,
    Span, Throw,
};

pub const DICE: Limit = Limit::new("dice", 2, 20);
pub const SPECIAL: Limit = Limit::new("shinobigami-special", 0, 99);
pub const FUMBLE: Limit = Limit::new("shinobigami-fumble", 0, 99);

pub const USUAL_DICE: i32 = 2;
pub const USUAL_SPECIAL: i32 = 12;
pub const USUAL_FUMBLE: i32 = 2;
/// With the very skill that is asked for. Each square to the nearest skill adds one.
pub const USUAL_TARGET: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub dice: i32,
    pub modifier: i32,
    pub special: i32,
    pub fumble: i32,
    pub target: Option<i32>,
}

impl Check {
    pub const USUAL: Self = Self {
        dice: USUAL_DICE,
        modifier: 0,
        special: USUAL_SPECIAL,
        fumble: USUAL_FUMBLE,
        target: None,
    };

    pub fn with_odds(self) -> WithOdds {
        WithOdds {
            check: self,
            pairs: Distribution::best_two_d6(self.dice),
        }
    }
}

#[derive(Clone)]
pub struct WithOdds {
    check: Check,
    /// The sum of the two dice that are kept.
    pairs: Distribution,
}

impl WithOdds {
    pub fn fumble(&self) -> Chance {
        self.fumble_at(self.check.fumble)
    }

    pub fn fumble_at(&self, fumble: i32) -> Chance {
        self.pairs.at_most(fumble)
    }

    /// A pair that is both is a fumble.
    pub fn special(&self) -> Chance {
        let Check {
            special, fumble, ..
        } = self.check;
        self.pairs.at_least(special.max(fumble + 1))
    }

    /// The chance with another fumble value.
    pub fn chance_at(&self, target: i32, fumble: i32) -> Chance {
        let needed = target.saturating_sub(self.check.modifier);
        self.pairs
            .at_least(needed.min(self.check.special).max(fumble + 1))
    }
}

impl Curve for WithOdds {
    fn chance(&self, target: i32) -> Chance {
        self.chance_at(target, self.check.fumble)
    }

    fn mean(&self) -> f64 {
        self.pairs.mean() + f64::from(self.check.modifier)
    }

    fn span(&self) -> Span {
        Span::new(3 + self.check.modifier, 12 + self.check.modifier)
    }

    fn reach(&self) -> Span {
        Span::new(2 + self.check.modifier, 13 + self.check.modifier)
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        let pair = outcome.total - self.check.modifier;
        Some(Luck {
            as_good: self.pairs.at_least(pair),
            as_bad: self.pairs.at_most(pair),
        })
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        self.target
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let throw = Throw::keeping(dice.roll_many(self.dice, 6), 2, true);
        let total = throw.score + self.modifier;
        let fumble = throw.score <= self.fumble;
        let special = !fumble && throw.score >= self.special;
        let passes = |target| special || (!fumble && total >= target);
        Outcome {
            throws: vec![throw],
            total,
            success: self.target.map(passes),
            critical: special,
            fumble,
            remarks: Vec::new(),
        }
        .noting(Remark::modifier(self.modifier))
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        meter.spend(1000)?;
        Ok(Box::new(self.with_odds()))
    }

    /// A special passes any target, so the hardest that is passed needs an end.
    fn grades(&self) -> Option<Grades> {
        Some(Grades {
            usual: &[5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
            ordinary: USUAL_TARGET,
            limit: TARGET,
            heading: |target| format!("≥{target}"),
        })
    }
}
