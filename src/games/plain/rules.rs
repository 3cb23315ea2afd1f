//! An expression, with or without a goal.

use crate::odds::expression::Expr;
use crate::odds::{Approach, Comparison, Curve, Dice, FiniteCurve, Goal, Outcome, Rules};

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

    pub fn finite_curve(&self) -> FiniteCurve {
        FiniteCurve::new(self.expr.distribution(), self.comparison())
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        self.goal.map(|goal| goal.target)
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let mut throws = Vec::new();
        let total = self.expr.roll(dice, &mut throws);
        let success = self
            .goal
            .map(|goal| goal.comparison.holds(total, goal.target));
        Outcome {
            throws,
            total,
            success,
            ..Outcome::default()
        }
    }

    fn curve(&self) -> Box<dyn Curve> {
        Box::new(self.finite_curve())
    }

    fn cost(&self) -> u64 {
        self.expr.size_and_cost().1
    }

    fn approaches(&self) -> Vec<Approach> {
        if self.comparison().prefers_high() != Some(true) {
            return Vec::new();
        }
        vec![Approach {
            name: None,
            curve: self.curve(),
        }]
    }
}
