//! Ordinary dice: arithmetic on sums, kept dice and counted successes.

mod handful;
#[cfg(test)]
mod tests;

pub use handful::{D66Order, Handful, SIDES};

use super::limits::{DICE, Limit, OutOfRange};
use super::{
    Chance, Comparison, Curve, Dice, Distribution, FiniteCurve, Outcome, Rules, Throw, Way,
};

pub const NUMBER: Limit = Limit::new("number", -9999, 9999);
pub const RESULT: Limit = Limit::new("result", -1_000_000_000, 1_000_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Rounding),
}

impl Operator {
    /// The divisor is never zero: `Expr::binary` refuses any that could be.
    fn apply(self, left: i32, right: i32) -> i64 {
        let (left, right) = (i64::from(left), i64::from(right));
        let (top, bottom) = (left * right.signum(), right.abs());
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide(Rounding::Down) => top.div_euclid(bottom),
            Self::Divide(Rounding::Up) => -(-top).div_euclid(bottom),
            Self::Divide(Rounding::Nearest) => {
                top.signum() * ((2 * top.abs() + bottom) / (2 * bottom))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExprError {
    DivisionByZero,
    OutOfRange(OutOfRange),
}

impl From<OutOfRange> for ExprError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub comparison: Comparison,
    pub target: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Number(i32),
    Sum(Handful),
    /// How many dice meet the goal, over groups of (count, sides).
    Successes(Vec<(i32, i32)>, Goal),
    Negate(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

/// An expression that is known not to overflow or divide by zero, whatever the dice show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    node: Node,
    bounds: (i32, i32),
    dice: i32,
}

impl Expr {
    pub fn number(value: i32) -> Self {
        Self {
            node: Node::Number(value),
            bounds: (value, value),
            dice: 0,
        }
    }

    pub fn sum(handful: Handful) -> Self {
        Self {
            bounds: handful.bounds(),
            dice: handful.count(),
            node: Node::Sum(handful),
        }
    }

    pub fn successes(groups: Vec<(i32, i32)>, goal: Goal) -> Result<Self, OutOfRange> {
        let mut dice = 0;
        for &(count, sides) in &groups {
            SIDES.check(sides)?;
            dice = DICE.check(dice + DICE.check(count)?)?;
        }
        Ok(Self {
            node: Node::Successes(groups, goal),
            bounds: (0, dice),
            dice,
        })
    }

    pub fn negate(self) -> Self {
        match self.node {
            Node::Number(value) => Self::number(-value),
            Node::Negate(inner) => *inner,
            _ => Self {
                bounds: (-self.bounds.1, -self.bounds.0),
                dice: self.dice,
                node: Node::Negate(Box::new(self)),
            },
        }
    }

    /// Arithmetic on two numbers is done at once.
    pub fn binary(left: Self, operator: Operator, right: Self) -> Result<Self, ExprError> {
        let ((a, b), (c, d)) = (left.bounds, right.bounds);
        if matches!(operator, Operator::Divide(_)) && (c..=d).contains(&0) {
            return Err(ExprError::DivisionByZero);
        }
        let (mut low, mut high) = (i32::MAX, i32::MIN);
        for (x, y) in [(a, c), (a, d), (b, c), (b, d)] {
            let corner = RESULT.check(operator.apply(x, y).try_into().unwrap_or(i32::MAX))?;
            (low, high) = (low.min(corner), high.max(corner));
        }
        if left.constant().and(right.constant()).is_some() {
            return Ok(Self::number(low));
        }
        NUMBER.check_optional(left.constant().or(right.constant()))?;
        let dice = DICE.check(left.dice + right.dice)?;
        Ok(Self {
            node: Node::Binary(Box::new(left), operator, Box::new(right)),
            bounds: (low, high),
            dice,
        })
    }

    pub fn node(&self) -> &Node {
        &self.node
    }

    pub fn constant(&self) -> Option<i32> {
        if let Node::Number(value) = self.node {
            Some(value)
        } else {
            None
        }
    }

    fn roll(&self, dice: &mut dyn Dice, throws: &mut Vec<Throw>) -> i32 {
        let throw = match &self.node {
            Node::Number(value) => return *value,
            Node::Negate(inner) => return -inner.roll(dice, throws),
            Node::Binary(left, operator, right) => {
                return operator.apply(left.roll(dice, throws), right.roll(dice, throws)) as i32;
            }
            Node::Sum(handful) => handful.roll(dice),
            Node::Successes(groups, goal) => {
                let meets = |face| goal.comparison.holds(face, goal.target);
                let faces: Vec<_> = groups
                    .iter()
                    .flat_map(|&(count, sides)| dice.roll_many(count, sides))
                    .collect();
                let score = faces.iter().map(|&face| i32::from(meets(face))).sum();
                Throw::sorted(faces, score, |_, face| meets(face))
            }
        };
        let score = throw.score;
        throws.push(throw);
        score
    }

    pub fn distribution(&self) -> Distribution {
        match &self.node {
            Node::Number(value) => Distribution::constant(*value),
            Node::Sum(handful) => handful.distribution(),
            Node::Negate(inner) => inner.distribution().map(|value| -value),
            Node::Successes(groups, goal) => {
                Distribution::successes(groups.iter().flat_map(|&(count, sides)| {
                    let meeting =
                        (1..=sides).map(|face| i32::from(goal.comparison.holds(face, goal.target)));
                    std::iter::repeat_n(Chance::ratio(meeting.sum(), sides), count as usize)
                }))
            }
            Node::Binary(left, operator, right) => {
                let apply = |left, right| operator.apply(left, right) as i32;
                match (left.constant(), right.constant()) {
                    (Some(left), _) => right.distribution().map(|right| apply(left, right)),
                    (_, Some(right)) => left.distribution().map(|left| apply(left, right)),
                    _ => left
                        .distribution()
                        .combine(&right.distribution(), self.bounds, apply),
                }
            }
        }
    }

    /// Upper bounds on the number of results, and on the nanoseconds it takes to work them out.
    fn size_and_cost(&self) -> (u64, u64) {
        const PER_RESULT: u64 = 60;
        let width = u64::from(self.bounds.1.abs_diff(self.bounds.0)) + 1;
        let (size, cost) = match &self.node {
            Node::Number(_) => (1, 0),
            Node::Successes(..) => (width, 300_000),
            Node::Sum(handful) => (width, handful.cost()),
            Node::Negate(inner) => inner.size_and_cost(),
            Node::Binary(left, operator, right) => {
                let ((left_size, left_cost), (right_size, right_cost)) =
                    (left.size_and_cost(), right.size_and_cost());
                let pairs = left_size * right_size;
                let per_pair = if matches!(operator, Operator::Divide(_)) {
                    12
                } else {
                    4
                };
                let scaled = left.constant().or(right.constant()).is_some();
                let own = if scaled {
                    0
                } else {
                    pairs.saturating_mul(per_pair).saturating_add(20 * width)
                };
                // A product has far fewer results than pairs: most come about in several ways.
                let repeated = if *operator == Operator::Multiply && !scaled {
                    2
                } else {
                    1
                };
                (
                    pairs.min(width).div_ceil(repeated),
                    own.saturating_add(left_cost).saturating_add(right_cost),
                )
            }
        };
        (size, cost.saturating_add(PER_RESULT * size))
    }
}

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

    pub fn judged(&self) -> FiniteCurve {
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
        Box::new(self.judged())
    }

    fn cost(&self) -> u64 {
        self.expr.size_and_cost().1
    }

    fn ways(&self) -> Vec<Way> {
        let rolls_high = self.comparison().prefers_high() == Some(true);
        rolls_high
            .then(|| Way {
                name: None,
                curve: self.curve(),
            })
            .into_iter()
            .collect()
    }
}
