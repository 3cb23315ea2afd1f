//! An expression's distribution, with each step metered at its real size.

use super::operator::{combined, mapped};
use super::{Expr, Group, Node};
use crate::odds::{Chance, Distribution, Exhausted, Meter};

impl Expr {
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
