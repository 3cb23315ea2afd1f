//! Changing a character's counters and variables, and taking that back.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::LoadedCharacter;
use super::buffs::{BUFFS, Buff};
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
    /// Takes away a value that play added, such as a buff.
    Remove(String),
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
            Self::Add { name, .. }
            | Self::Spend { name, .. }
            | Self::Set { name, .. }
            | Self::Remove(name) => name,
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
            Self::Remove(name) => write!(out, "{name}="),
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
    /// What takes away the buffs that `has_ended` picks.
    pub fn ending(&self, has_ended: impl Fn(&Buff) -> bool) -> Vec<Change> {
        self.buffs()
            .iter()
            .filter(|buff| has_ended(buff))
            .map(|buff| Change::Remove(buff.as_held().name))
            .collect()
    }

    /// What gives them a buff, in place of one of its name, or of another level of the same status.
    pub fn gaining(&self, buff: &Buff) -> Result<Vec<Change>, OutOfRange> {
        let is_level = |held: &Buff| buff.effect.is_empty() && held.stem() == buff.stem();
        let mut changes =
            self.ending(|held| is_level(held) || name_key(&held.name) == name_key(&buff.name));
        BUFFS.check_count(self.buffs().len() + 1 - changes.len())?;
        changes.push(Change::Define(buff.as_held()));
        Ok(changes)
    }
    /// The character afterwards, and what happened.
    pub fn changed(&self, change: &Change) -> Result<(Self, Changed), ChangeError> {
        let name = self.own_name(change.name());
        if self.rules.is_derived(&name_key(&name), self.variables()) {
            return Err(ChangeError::Derived(name));
        }
        let old = self.text(&name).map(Held::of);
        let mut values = self.character.values.clone();
        if let Change::Remove(_) = change {
            values.remove(&name);
            return Ok((
                self.with_values(values),
                Changed {
                    name,
                    old,
                    new: None,
                    movement: Movement::Set,
                },
            ));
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
        values.set(Variable {
            name: name.clone(),
            value: new.to_string(),
        });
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
            Change::Remove(_) => return Err(ChangeError::Unknown(name.to_owned())),
            Change::Define(ref variable) => {
                let number = number(Some(&variable.value))?;
                (number, number.max(floor))
            }
        };
        let movement = match change {
            _ if new != wanted => Movement::StoppedShortOf(wanted),
            Change::Add { .. } | Change::Spend { .. } => Movement::Added,
            Change::Set { .. } | Change::Define(_) | Change::Remove(_) => Movement::Set,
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
