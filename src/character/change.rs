//! Changing a character's counters and variables, and taking that back.

use super::Playing;
use crate::notation::palette::{BYTES, VARIABLES};
use crate::notation::{NamedChecks, Variable, Variables, name_key, read_number};
use crate::odds::limits::{Limit, OutOfRange};
use serde::{Deserialize, Serialize};

pub(super) const COUNTER: Limit = Limit::new("counter", -999_999_999, 999_999_999);

/// What is wanted. It is worked out against the values as they are when it is stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Add {
        name: String,
        amount: i32,
    },

    /// Only of a value that the character has, or that their game knows.
    Set {
        name: String,
        number: i32,
    },
    /// The same, unless it is no longer what the change was worked out from.
    Replace {
        name: String,
        old: i32,
        number: i32,
    },
    Define(Variable),
}

impl Change {
    pub fn add(name: &str, amount: i32) -> Self {
        Self::Add {
            name: name.to_owned(),
            amount,
        }
    }

    pub fn set(name: &str, number: i32) -> Self {
        Self::Set {
            name: name.to_owned(),
            number,
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Add { name, .. } | Self::Set { name, .. } | Self::Replace { name, .. } => name,
            Self::Define(variable) => &variable.name,
        }
    }
}

/// What happened. It is stored, for undoing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    pub name: String,
    /// `None` where there was no such value.
    pub old: Option<String>,
    pub new: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChangeError {
    Unknown(String),
    NotANumber(String),
    /// It follows from another value.
    Derived(String),
    Moved(String),
    TooFew {
        name: String,
        held: i32,
    },
    Circular(String),
    OutOfRange(OutOfRange),
}

impl From<OutOfRange> for ChangeError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

impl Playing {
    /// All of them or none. The result is the character afterwards, and what happened.
    pub fn changed(&self, changes: &[Change]) -> Result<(Self, Vec<Changed>), ChangeError> {
        let mut values = self.character.values.clone();
        let mut happened: Vec<Changed> = Vec::new();
        for change in changes {
            let name = self.own_name(change.name());
            let old = values
                .get(&name)
                .map(|kept| kept.value.as_str())
                .or(self.text(&name))
                .map(String::from);
            let value = self.new_value(change, &name, old.as_deref())?;
            match happened.iter_mut().find(|earlier| earlier.name == name) {
                Some(earlier) => earlier.new = Some(value.clone()),
                None => happened.push(Changed {
                    name: name.clone(),
                    old,
                    new: Some(value.clone()),
                }),
            }
            values.set(Variable { name, value });
        }
        Ok((self.within_limits(values)?, happened))
    }

    fn new_value(
        &self,
        change: &Change,
        name: &str,
        old: Option<&str>,
    ) -> Result<String, ChangeError> {
        if self.rules.is_derived(&name_key(name)) {
            return Err(ChangeError::Derived(name.to_owned()));
        }
        let known = self.known(name);
        let number = |text: Option<&str>| match text {
            Some(text) => read_number(text).ok_or_else(|| ChangeError::NotANumber(name.to_owned())),
            None => Err(ChangeError::Unknown(name.to_owned())),
        };
        let new = match change {
            Change::Add { amount, .. } => number(old)?.saturating_add(*amount),

            Change::Replace { old: expected, .. } if number(old)? != *expected => {
                return Err(ChangeError::Moved(name.to_owned()));
            }
            Change::Replace { number, .. } => *number,
            Change::Set { number, .. } if old.is_some() || known.is_some() => *number,
            Change::Set { .. } => return Err(ChangeError::Unknown(name.to_owned())),
            Change::Define(variable)
                if known.is_some() || self.character.sheet.counter(name).is_some() =>
            {
                number(Some(&variable.value))?
            }
            Change::Define(variable) => return Ok(variable.value.clone()),
        };
        if new < 0 && known.is_some_and(|known| !known.may_be_negative) {
            return Err(ChangeError::TooFew {
                name: name.to_owned(),
                held: number(old).unwrap_or(0),
            });
        }
        Ok(COUNTER.check(new)?.to_string())
    }

    fn within_limits(&self, values: Variables) -> Result<Self, ChangeError> {
        let sheet = &self.character.sheet;
        let added = values
            .iter()
            .filter(|value| sheet.variables.get(&value.name).is_none());
        VARIABLES.check_count(sheet.variables.iter().len() + added.count())?;
        BYTES.check_count(values.bytes())?;
        let after = self.with_values(values);
        match after.variables().circular() {
            Some(name) => Err(ChangeError::Circular(name.to_owned())),
            None => Ok(after),
        }
    }

    /// A number goes back by as much as it moved, so that what has happened to it since still counts.
    pub fn without(&self, happened: &[Changed]) -> Result<(Self, Vec<Changed>), ChangeError> {
        let mut values = self.character.values.clone();
        let mut undone = Vec::new();
        for Changed { name, old, new } in happened {
            let name = self.own_name(name);
            let now = self.text(&name);
            let numbers = [old.as_deref(), new.as_deref(), now].map(|text| read_number(text?));
            let back = match numbers {
                [Some(old), Some(new), Some(now)] => {
                    let least = if self
                        .known(&name)
                        .is_some_and(|known| !known.may_be_negative)
                    {
                        0
                    } else {
                        COUNTER.min
                    };
                    Some(
                        now.saturating_sub(new.saturating_sub(old))
                            .clamp(least, COUNTER.max)
                            .to_string(),
                    )
                }
                _ => old.clone(),
            };
            // Back at the sheet's value, it follows the sheet again.
            values.remove(&name);
            let on_sheet = self
                .character
                .sheet
                .variables
                .get(&name)
                .map(|variable| &variable.value);
            if let Some(value) = &back
                && on_sheet != Some(value)
            {
                values.set(Variable {
                    name: name.clone(),
                    value: value.clone(),
                });
            }
            undone.push(Changed {
                old: now.map(String::from),
                new: back,
                name,
            });
        }
        Ok((self.within_limits(values)?, undone))
    }
}
