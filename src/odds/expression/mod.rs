//! Ordinary dice: arithmetic on sums, kept dice and counted successes.

mod again;
mod handful;
mod kept;
mod odds;
mod operator;

pub use again::{Again, THROWS, ThrownAgain};
pub use handful::{D66Order, Handful, SIDES};
pub use operator::{Operator, Rounding, added};

use super::limits::{DICE, Limit, OutOfRange};
use super::{Dice, Goal, Span, Throw};

pub const NUMBER: Limit = Limit::new("number", -9999, 9999);
pub const RESULT: Limit = Limit::new("result", -1_000_000_000, 1_000_000_000);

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

/// Like dice, each of which is held against a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub count: i32,
    pub sides: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Number(i32),
    Sum(Handful),
    /// How many dice meet the goal.
    Successes(Vec<Group>, Goal),
    Negate(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

/// An expression that is known not to overflow or divide by zero, whatever the dice show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    node: Node,
    bounds: Span,
    dice: i32,
}

/// `2D6+1D6+3`, with its dice and its numbers each added up.
pub struct PlainSum {
    pub dice: i32,
    pub modifier: i32,
}

impl Expr {
    pub fn number(value: i32) -> Self {
        Self {
            node: Node::Number(value),
            bounds: Span::new(value, value),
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

    pub fn successes(groups: Vec<Group>, goal: Goal) -> Result<Self, OutOfRange> {
        let mut dice = 0;
        for &Group { count, sides } in &groups {
            SIDES.check(sides)?;
            dice = DICE.check(dice + DICE.check(count)?)?;
        }
        Ok(Self {
            node: Node::Successes(groups, goal),
            bounds: Span::new(0, dice),
            dice,
        })
    }

    pub fn negate(self) -> Self {
        match self.node {
            Node::Number(value) => Self::number(-value),
            Node::Negate(inner) => *inner,
            _ => Self {
                bounds: Span::new(-self.bounds.high, -self.bounds.low),
                dice: self.dice,
                node: Node::Negate(Box::new(self)),
            },
        }
    }

    /// Arithmetic on two numbers is done at once.
    pub fn binary(left: Self, operator: Operator, right: Self) -> Result<Self, ExprError> {
        if matches!(operator, Operator::Divide(_)) && right.bounds.values().contains(&0) {
            return Err(ExprError::DivisionByZero);
        }
        let mut low = i32::MAX;
        let mut high = i32::MIN;
        for x in [left.bounds.low, left.bounds.high] {
            for y in [right.bounds.low, right.bounds.high] {
                let corner = RESULT.check(operator.apply(x, y).try_into().unwrap_or(i32::MAX))?;
                low = low.min(corner);
                high = high.max(corner);
            }
        }
        if left.constant().and(right.constant()).is_some() {
            return Ok(Self::number(low));
        }
        NUMBER.check_optional(left.constant().or(right.constant()))?;
        let dice = DICE.check(left.dice + right.dice)?;
        Ok(Self {
            node: Node::Binary(Box::new(left), operator, Box::new(right)),
            bounds: Span::new(low, high),
            dice,
        })
    }

    pub fn node(&self) -> &Node {
        &self.node
    }

    pub fn bounds(&self) -> Span {
        self.bounds
    }

    pub fn constant(&self) -> Option<i32> {
        if let Node::Number(value) = self.node {
            Some(value)
        } else {
            None
        }
    }

    /// `None` unless it only adds dice of these `sides`, and adds or takes away numbers.
    pub fn as_plain_sum(&self, sides: i32) -> Option<PlainSum> {
        let (dice, modifier) = match &self.node {
            &Node::Number(number) => (0, number),
            &Node::Sum(handful)
                if Handful::like(self.dice, sides, self.dice, true) == Ok(handful) =>
            {
                (self.dice, 0)
            }
            Node::Binary(left, Operator::Add, right) => (
                self.dice,
                left.as_plain_sum(sides)?.modifier + right.as_plain_sum(sides)?.modifier,
            ),
            Node::Binary(left, Operator::Subtract, right) => (
                self.dice,
                left.as_plain_sum(sides)?.modifier - right.constant()?,
            ),
            _ => return None,
        };
        Some(PlainSum { dice, modifier })
    }

    /// Adds each throw to `throws`, and gives the total.
    pub fn roll(&self, dice: &mut dyn Dice, throws: &mut Vec<Throw>) -> i32 {
        let throw = match &self.node {
            Node::Number(value) => return *value,
            Node::Negate(inner) => return -inner.roll(dice, throws),
            Node::Binary(left, operator, right) => {
                return operator.apply(left.roll(dice, throws), right.roll(dice, throws)) as i32;
            }
            Node::Sum(handful) => handful.roll(dice),
            Node::Successes(groups, goal) => {
                let meets = |face| goal.is_met_by(face);
                let faces: Vec<_> = groups
                    .iter()
                    .flat_map(|group| dice.roll_many(group.count, group.sides))
                    .collect();
                let score = faces.iter().map(|&face| i32::from(meets(face))).sum();
                Throw::sorted(faces, score, |_, face| meets(face))
            }
        };
        let score = throw.score;
        throws.push(throw);
        score
    }
}
