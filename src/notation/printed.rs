//! A check in writing.

use crate::odds::{Comparison, Goal};

/// A check in writing: `2D6+3` and `>=8`.
#[derive(PartialEq)]
pub struct Printed {
    pub dice: String,
    pub goal: Option<Goal>,
}

impl Printed {
    /// The usual shape: dice, a modifier unless it is zero, and a target to reach.
    pub fn with_modifier(mut dice: String, modifier: i32, target: Option<i32>) -> Self {
        if modifier != 0 {
            dice += &format!("{modifier:+}");
        }
        Self {
            dice,
            goal: target.map(Goal::at_least),
        }
    }
}

pub fn sign_of(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::AtLeast => ">=",
        Comparison::Above => ">",
        Comparison::AtMost => "<=",
        Comparison::Below => "<",
        Comparison::Equal => "=",
        Comparison::Unequal => "<>",
    }
}
