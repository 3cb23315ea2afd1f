//! An expression, with or without a goal.

use crate::odds::expression::{Expr, Node};
use crate::odds::{
    Approach, Comparison, Curve, Dice, Exhausted, FiniteCurve, Goal, Meter, OpenCurve, Opposable,
    Outcome, RankedRoll, Rules,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub expr: Expr,
    pub goal: Option<Goal>,
}

impl Check {
    pub fn comparison(&self) -> Comparison {
        self.goal
            .map_or(Comparison::AtLeast, |goal| goal.comparison)
    }

    fn results_by(&self, comparison: Comparison, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        Ok(OpenCurve {
            listed: FiniteCurve::new(self.expr.distribution(meter)?, comparison),
            endless: self.expr.endless(),
        })
    }

    pub fn open_curve(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        self.results_by(self.comparison(), meter)
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        self.goal.map(|goal| goal.target)
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let mut throws = Vec::new();
        let total = self.expr.roll(dice, &mut throws);
        let success = self.goal.map(|goal| goal.is_met_by(total));
        Outcome {
            throws,
            total,
            success,
            ..Outcome::default()
        }
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        Ok(Box::new(self.open_curve(meter)?))
    }

    /// A bare `1D100` may be a roll under a skill, and `132-4D10` a backtrack.
    fn has_a_lucky_end(&self) -> bool {
        self.goal.is_some() || matches!(self.expr.node(), Node::Successes(..))
    }

    /// A difficulty is a number to reach, whichever sign the check was typed with.
    fn approaches(&self, meter: &Meter) -> Result<Vec<Approach>, Exhausted> {
        if self.comparison().prefers_high() != Some(true) {
            return Ok(Vec::new());
        }
        let curve = self.results_by(Comparison::AtLeast, meter)?;
        Ok(vec![Approach {
            name: None,
            curve: Box::new(curve),
        }])
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        self.goal.is_none().then_some(self)
    }
}

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        RankedRoll::by_total(self.roll(dice))
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        self.open_curve(meter)
    }
}
