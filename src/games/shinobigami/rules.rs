//! The best two of some d6. The special and the fumble read those two before the modifier.

use crate::odds::limits::{Limit, TARGET};
use crate::odds::scoring::{Cup, Extremes, Score, ScoreOdds};
use crate::odds::{
    Curve, Dice, Exhausted, Grades, Meter, OpenCurve, Opposable, Outcome, RankedRoll, Remark, Rules,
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

    fn score(self, cup: &mut Cup) -> Score {
        let pair = cup.best(self.dice, 6, 2);
        Score::of(pair + self.modifier)
            .fumble_if(pair <= self.fumble)
            .critical_if(pair >= self.special)
    }

    pub fn odds_of_score(self, meter: &Meter) -> Result<ScoreOdds, Exhausted> {
        ScoreOdds::of(|cup| self.score(cup), Extremes::Decide, meter)
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        self.target
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let RankedRoll { mut outcome, rank } = self.roll_ranked(dice);
        outcome.success = self.target.map(|target| rank >= target);
        outcome.noting(Remark::modifier(self.modifier))
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        Ok(Box::new(self.odds_of_score(meter)?))
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        self.target.is_none().then_some(self)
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

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        let outcome = Cup::roll(dice, |cup| self.score(cup));
        let rank = Score::from(&outcome).rank(Extremes::Decide);
        RankedRoll { outcome, rank }
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        Ok(OpenCurve::clone(&self.odds_of_score(meter)?.ranks))
    }
}
