//! A check of any game, as a value.

use super::{Grammar, Parsed, Scanner};
use crate::odds::{Comparison, Goal, Rules};
use serde::{Serialize, Serializer};
use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// What a game's check type implements.
pub trait GameCheck: Rules + AnyEq + fmt::Debug + Send + Sync {
    fn grammar(&self) -> &'static Grammar;

    /// The one form that reads back as this check.
    fn printed(&self) -> Printed;

    /// Reads what a player typed after a preset's name, such as `+2>=30`, and applies it.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check>;
}

/// Equality across types. Every `PartialEq` type has it.
pub trait AnyEq: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> AnyEq for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone, Debug)]
pub struct Check(Arc<dyn GameCheck>);

impl Check {
    /// The game's own type, if this is that game's check.
    pub fn downcast<C: GameCheck>(&self) -> Option<&C> {
        self.as_any().downcast_ref()
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0
    }
}

impl<C: GameCheck> From<C> for Check {
    fn from(check: C) -> Self {
        Self(Arc::new(check))
    }
}

impl Deref for Check {
    type Target = dyn GameCheck;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(other.as_any())
    }
}

impl Eq for Check {}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Printed { dice, goal } = self.printed();
        match goal {
            Some(goal) => write!(out, "{dice}{}{}", sign_of(goal.comparison), goal.target),
            None => out.write_str(&dice),
        }
    }
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A check in writing: `2D6+3` and `>=8`.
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
