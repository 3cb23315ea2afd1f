//! An expression's distribution, with each step metered at its real size.

use super::operator::{combined, mapped};
use super::{Expr, Group, Handful, Node, Operator};
use crate::odds::{Chance, Distribution, Endless, Exhausted, Meter, Span};

/// Where a result has no end, once it is multiplied by something within `factor`.
fn scaled(endless: Endless, factor: Span) -> Endless {
    let mut scaled = Endless::default();
    if factor.high > 0 {
        scaled = endless;
    }
    if factor.low < 0 {
        scaled = scaled.or(endless.reversed());
    }
    scaled
}

impl Expr {
    /// Where its results go on past those of its `distribution`.
    pub fn endless(&self) -> Endless {
        match &self.node {
            Node::Sum(Handful::Again(dice)) => Endless::upwards_if(dice.is_endless()),
            Node::Number(_) | Node::Sum(_) | Node::Successes(..) => Endless::default(),
            Node::Negate(inner) => inner.endless().reversed(),
            Node::Binary(left, operator, right) => {
                let (ours, theirs) = (left.endless(), right.endless());
                match operator {
                    Operator::Add => ours.or(theirs),
                    Operator::Subtract => ours.or(theirs.reversed()),
                    Operator::Multiply => {
                        scaled(ours, right.bounds).or(scaled(theirs, left.bounds))
                    }
                    Operator::Divide(_) => scaled(ours, right.bounds),
                    Operator::Max => Endless {
                        upwards: ours.upwards || theirs.upwards,
                        downwards: ours.downwards && theirs.downwards,
                    },
                    Operator::Min => Endless {
                        upwards: ours.upwards && theirs.upwards,
                        downwards: ours.downwards || theirs.downwards,
                    },
                }
            }
        }
    }

    pub fn distribution(&self, meter: &Meter) -> Result<Distribution, Exhausted> {
        match &self.node {
            Node::Number(value) => Ok(Distribution::constant(*value)),
            Node::Sum(handful) => handful.distribution(meter),
            Node::Negate(inner) => mapped(&inner.distribution(meter)?, meter, |value| -value),
            Node::Successes(groups, goal) => {
                let mut events = Vec::new();
                for &Group { count, sides } in groups {
                    meter.spend(50 + 5 * count * self.dice)?;
                    events.extend(std::iter::repeat_n(
                        Chance::ratio(goal.faces_meeting(sides), sides),
                        count as usize,
                    ));
                }
                Ok(Distribution::successes(events))
            }
            Node::Binary(left, operator, right) => combined(
                &left.distribution(meter)?,
                *operator,
                &right.distribution(meter)?,
                self.bounds,
                meter,
            ),
        }
    }
}
