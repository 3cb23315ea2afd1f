//! Changing a character's counters and variables, and taking that back.

use super::LoadedCharacter;
use super::change::{ChangeError, Held, Movement, ValueChanged};
use super::counter::COUNTER;
use crate::notation::palette::{BYTES, VARIABLES};
use crate::notation::{NamedChecks, Variable, Variables, name_key, read_number};

/// What a `Change` does to the value that it names.
#[derive(Clone, Copy)]
pub(super) enum Operation<'a> {
    Add(i32),
    Spend(i32),
    Set(i32),
    Define(&'a str),
}

impl LoadedCharacter {
    /// The character afterwards, and what happened.
    pub(super) fn with_value_changed(
        &self,
        name: &str,
        operation: Operation,
    ) -> Result<(Self, ValueChanged), ChangeError> {
        let name = self.own_name(name);
        if self.rules.is_derived(&name_key(&name), self.variables()) {
            return Err(ChangeError::Derived(name));
        }
        let old = self.text(&name).map(Held::of);
        let mut values = self.character.state.values.clone();
        if let Operation::Define(_) = operation
            && let Some(position) = self.names().called(&name)
            && self.known(&name).is_none()
            && !self.entries()[position].uses(|used| name_key(used) == name_key(&name))
        {
            return Err(ChangeError::FixedCheck(name));
        }
        let is_counter =
            self.known(&name).is_some() || self.character.sheet.counter(&name).is_some();
        let (new, movement) = match operation {
            Operation::Define(value) if !is_counter => (Held::of(value), Movement::Set),
            _ => self.moved(&name, operation)?,
        };
        values.set(Variable {
            name: name.clone(),
            value: new.to_string(),
        });
        Ok((
            self.within_limits(values)?,
            ValueChanged {
                name,
                old,
                new: Some(new),
                movement,
            },
        ))
    }

    fn moved(&self, name: &str, operation: Operation) -> Result<(Held, Movement), ChangeError> {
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
        let (wanted, new) = match operation {
            Operation::Add(amount) => {
                let old = number(self.text(name))?;
                (old.saturating_add(amount), bounds.moved(old, amount))
            }
            Operation::Spend(amount) => {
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
            Operation::Set(_) if self.text(name).is_none() && self.known(name).is_none() => {
                return Err(ChangeError::Unknown(name.to_owned()));
            }
            Operation::Set(number) => (number, number.max(floor)),
            Operation::Define(value) => {
                let number = number(Some(value))?;
                (number, number.max(floor))
            }
        };
        let movement = match operation {
            _ if new != wanted => Movement::StoppedShortOf(wanted),
            Operation::Add(_) | Operation::Spend(_) => Movement::Added,
            Operation::Set(_) | Operation::Define(_) => Movement::Set,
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
    pub(super) fn without_value_change(
        &self,
        undone: &ValueChanged,
        since: &[&ValueChanged],
    ) -> Result<(Self, ValueChanged), ChangeError> {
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
        let mut values = self.character.state.values.clone();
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
        let changed = ValueChanged {
            name,
            old: now,
            new: back,
            movement: Movement::Added,
        };
        Ok((self.within_limits(values)?, changed))
    }
}
