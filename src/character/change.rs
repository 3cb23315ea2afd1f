//! Changing a character's counters and variables, and taking that back.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::LoadedCharacter;
use super::counter::COUNTER;
use crate::notation::palette::{BYTES, VARIABLES};
use crate::notation::{NamedChecks, Variable, Variables, name_key, read_number};
use crate::odds::limits::OutOfRange;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A gain, or damage. It stops at the counter's bounds.
    Add {
        name: String,
        amount: i32,
    },
    /// A purchase. It is refused unless they have that much.
    Spend {
        name: String,
        amount: i32,
    },
    /// Only of a value that the character has, or that their game knows. It may pass a maximum.
    Set {
        name: String,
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

    pub fn spend(name: &str, amount: i32) -> Self {
        Self::Spend {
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

    pub fn name(&self) -> &str {
        match self {
            Self::Add { name, .. } | Self::Spend { name, .. } | Self::Set { name, .. } => name,
            Self::Define(variable) => &variable.name,
        }
    }
}

/// `HP-12`, as a player would type it after a colon.
impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add { name, amount } => write!(out, "{name}{amount:+}"),
            Self::Spend { name, amount } => write!(out, "{name}-{amount}"),
            Self::Set { name, number } => write!(out, "{name}={number}"),
            Self::Define(Variable { name, value }) => write!(out, "{name}={value}"),
        }
    }
}

/// What a counter or a variable holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Held {
    Number(i32),
    Text(String),
}

impl Held {
    fn of(text: &str) -> Self {
        match read_number(text) {
            Some(number) if number.to_string() == text => Self::Number(number),
            _ => Self::Text(text.to_owned()),
        }
    }

    pub fn number(&self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => read_number(text),
        }
    }
}

impl fmt::Display for Held {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// How a value came to its new one. Only after `Added` does it still depend on every earlier change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    Added,
    Set,
    /// A bound stopped it short of this.
    StoppedShortOf(i32),
}

/// What happened to one value. It is stored, for undoing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    pub name: String,
    /// `None` where there was no such value.
    pub old: Option<Held>,
    pub new: Option<Held>,
    pub movement: Movement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChangeError {
    Unknown(String),
    NotANumber(String),
    /// It follows from another value.
    Derived(String),
    /// It names a check that wouldn't follow it.
    FixedCheck(String),
    /// An Undo would not give what the other changes do without the undone one.
    Overtaken(String),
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

impl LoadedCharacter {
    /// The character afterwards, and what happened.
    pub fn changed(&self, change: &Change) -> Result<(Self, Changed), ChangeError> {
        let name = self.own_name(change.name());
        if self.rules.is_derived(&name_key(&name), self.variables()) {
            return Err(ChangeError::Derived(name));
        }
        if let Change::Define(_) = change
            && let Some(position) = self.names().called(&name)
            && self.known(&name).is_none()
            && !self.entries()[position].uses(|used| name_key(used) == name_key(&name))
        {
            return Err(ChangeError::FixedCheck(name));
        }
        let is_counter =
            self.known(&name).is_some() || self.character.sheet.counter(&name).is_some();
        let (new, movement) = match change {
            Change::Define(variable) if !is_counter => (Held::of(&variable.value), Movement::Set),
            _ => self.moved(&name, change)?,
        };
        let mut values = self.character.values.clone();
        values.set(Variable {
            name: name.clone(),
            value: new.to_string(),
        });
        let old = self.text(&name).map(Held::of);
        Ok((
            self.within_limits(values)?,
            Changed {
                name,
                old,
                new: Some(new),
                movement,
            },
        ))
    }

    fn moved(&self, name: &str, change: &Change) -> Result<(Held, Movement), ChangeError> {
        let number = |text: Option<&str>| match text {
            Some(text) => read_number(text).ok_or_else(|| ChangeError::NotANumber(name.to_owned())),
            None => Err(ChangeError::Unknown(name.to_owned())),
        };
        let bounds = self.bounds(name);
        let floor = if self.known(name).is_some() {
            0
        } else {
            COUNTER.min
        };
        let (wanted, new) = match *change {
            Change::Add { amount, .. } => {
                let old = number(self.text(name))?;
                (old.saturating_add(amount), bounds.moved(old, amount))
            }
            Change::Spend { amount, .. } => {
                let held = number(self.text(name))?;
                let left = held.saturating_sub(amount);
                if bounds.min.is_some_and(|min| left < min) {
                    return Err(ChangeError::TooFew {
                        name: name.to_owned(),
                        held,
                    });
                }
                (left, left)
            }
            Change::Set { .. } if self.text(name).is_none() && self.known(name).is_none() => {
                return Err(ChangeError::Unknown(name.to_owned()));
            }
            Change::Set { number, .. } => (number, number.max(floor)),
            Change::Define(ref variable) => {
                let number = number(Some(&variable.value))?;
                (number, number.max(floor))
            }
        };
        let movement = match change {
            _ if new != wanted => Movement::StoppedShortOf(wanted),
            Change::Add { .. } | Change::Spend { .. } => Movement::Added,
            Change::Set { .. } | Change::Define(_) => Movement::Set,
        };
        Ok((Held::Number(COUNTER.check(new)?), movement))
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

    /// Takes one change back, given those that have been made `since` and still stand. A number goes
    /// back by as much as it moved, so that what has been added to it meanwhile still counts.
    pub fn without(
        &self,
        undone: &Changed,
        since: &[Changed],
    ) -> Result<(Self, Changed), ChangeError> {
        let name = self.own_name(&undone.name);
        let since: Vec<_> = since
            .iter()
            .filter(|later| self.own_name(&later.name) == name)
            .collect();
        let now = self.text(&name).map(Held::of);
        let number = |held: &Option<Held>| held.as_ref()?.number();
        let back = match (number(&undone.old), number(&undone.new), number(&now)) {
            (Some(old), Some(new), Some(now)) if new != now || !since.is_empty() => {
                let amount = old.saturating_sub(new);
                let back = self.bounds(&name).moved(now, amount);
                let were_added = since.iter().all(|later| later.movement == Movement::Added);
                if !were_added || back != now.saturating_add(amount) {
                    return Err(ChangeError::Overtaken(name));
                }
                Some(Held::Number(COUNTER.check(back)?))
            }
            _ if since.is_empty() => undone.old.clone(),
            _ => return Err(ChangeError::Overtaken(name)),
        };
        // Back at the sheet's value, it follows the sheet again.
        let mut values = self.character.values.clone();
        values.remove(&name);
        let on_sheet = self.character.sheet.variables.get(&name);
        if let Some(back) = &back
            && on_sheet.is_none_or(|variable| Held::of(&variable.value) != *back)
        {
            values.set(Variable {
                name: name.clone(),
                value: back.to_string(),
            });
        }
        let changed = Changed {
            name,
            old: now,
            new: back,
            movement: Movement::Added,
        };
        Ok((self.within_limits(values)?, changed))
    }
}
