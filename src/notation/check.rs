//! A check of any game, as a value.

use super::{BookRows, Check, Dialect, GameCheck, MissingRows, Printed, sign_of};
use serde::{Serialize, Serializer};
use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

impl Check {
    /// The game's own type, if this is that game's check.
    pub fn downcast<C: GameCheck>(&self) -> Option<&C> {
        self.as_any().downcast_ref()
    }

    /// Whether it is dice that any game has, and no game's own check.
    pub fn is_ordinary(&self, dialect: Dialect) -> bool {
        self.grammar().name == dialect.default.name || self.is_bare_sum()
    }

    /// Ready to be rolled or weighed.
    pub fn given(&self, rows: &BookRows) -> Result<Self, MissingRows> {
        Ok(self.with_rows(rows)?.unwrap_or_else(|| self.clone()))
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
