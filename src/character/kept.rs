//! A character with their history, and each thing that can be done to them once and undone.

use super::files::Export;
use super::journal::Done;
use super::{
    Change, ChangeError, Changed, Character, CharacterId, CharacterRules, Journal, Playing, Sheet,
};
use crate::notation::{Variable, Variables};
use std::sync::Arc;

pub struct Kept {
    pub character: Character,
    pub journal: Journal,
    /// As they were before the last import.
    pub previous: Option<Export>,
    pub is_deleted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum KeptError {
    Gone,
    /// This command or click has been carried out already.
    Repeated,
    AlreadyUndone,
    TooOld,
    Change(ChangeError),
}

pub enum Undone {
    Changed {
        after: Box<Playing>,
        happened: Vec<Changed>,
    },
    Created,
    Replaced,
    Deleted,
}

/// Changes that have been made, and written in the journal.
pub struct Recorded {
    pub after: Playing,
    pub happened: Vec<Changed>,
    /// Its number, for undoing it.
    pub record: u32,
}

impl Kept {
    pub const FIRST_RECORD: u32 = 1;

    pub fn new(id: CharacterId, sheet: Sheet, values: Option<Variables>, occasion: &str) -> Self {
        let mut journal = Journal::default();
        journal.write(occasion, Done::Created);
        let character = Character {
            id,
            sheet: Arc::new(sheet),
            values: values.unwrap_or_default(),
        };
        Self {
            character,
            journal,
            previous: None,
            is_deleted: false,
        }
    }

    /// Their import was undone, so there is nothing to bring back.
    pub fn is_withdrawn(&self) -> bool {
        self.is_deleted && self.journal.is_latest(Self::FIRST_RECORD)
    }

    fn admit(&self, occasion: &str) -> Result<(), KeptError> {
        if self.journal.has(occasion) {
            return Err(KeptError::Repeated);
        }
        if self.is_deleted {
            return Err(KeptError::Gone);
        }
        Ok(())
    }

    /// `now` is this character in play.
    pub fn change(
        &mut self,
        now: &Playing,
        changes: &[Change],
        occasion: &str,
    ) -> Result<Recorded, KeptError> {
        self.admit(occasion)?;
        let (after, happened) = now.changed(changes).map_err(KeptError::Change)?;
        self.character.values = after.character.values.clone();
        let record = self
            .journal
            .write(occasion, Done::Changed(happened.clone()));
        Ok(Recorded {
            after,
            happened,
            record,
        })
    }

    /// Only an export has `values`. `None` if it changes nothing.
    pub fn replace(
        &mut self,
        sheet: Sheet,
        values: Option<Variables>,
        rules: &dyn CharacterRules,
        occasion: &str,
    ) -> Result<Option<u32>, KeptError> {
        self.admit(occasion)?;
        let old = &self.character.sheet;
        let values = values.unwrap_or_else(|| carried_over(&self.character, &sheet, rules));
        if sheet == **old && values == self.character.values {
            return Ok(None);
        }
        self.previous = Some(Export::from(&self.character));
        self.character.sheet = Arc::new(sheet);
        self.character.values = values;
        Ok(Some(self.journal.write(occasion, Done::Replaced)))
    }

    pub fn delete(&mut self, occasion: &str) -> Result<u32, KeptError> {
        self.admit(occasion)?;
        self.is_deleted = true;
        Ok(self.journal.write(occasion, Done::Deleted))
    }

    pub fn undo(&mut self, now: &Playing, number: u32) -> Result<Undone, KeptError> {
        let is_latest = self.journal.is_latest(number);
        let record = self.journal.record(number).ok_or(KeptError::TooOld)?;
        if record.is_undone {
            return Err(KeptError::AlreadyUndone);
        }
        if self.is_deleted && record.done != Done::Deleted {
            return Err(KeptError::Gone);
        }
        record.is_undone = true;
        Ok(match record.done.clone() {
            Done::Changed(happened) => {
                let (after, happened) = now.without(&happened).map_err(KeptError::Change)?;
                self.character.values = after.character.values.clone();
                self.journal.note_undoing();
                Undone::Changed {
                    after: Box::new(after),
                    happened,
                }
            }
            // What has been played since would go with them.
            Done::Created if !is_latest => return Err(KeptError::TooOld),
            Done::Created => {
                self.is_deleted = true;
                Undone::Created
            }
            Done::Replaced => {
                let previous = self.previous.take().ok_or(KeptError::TooOld)?;
                self.character.values = if is_latest {
                    previous.values
                } else {
                    carried_over(&self.character, &previous.sheet, now.rules)
                };
                self.character.sheet = Arc::new(previous.sheet);
                Undone::Replaced
            }
            Done::Deleted => {
                self.is_deleted = false;
                Undone::Deleted
            }
        })
    }
}

/// Counters stay as play has left them, however the new sheet spells them. A variable that it has
/// changed follows it.
fn carried_over(old: &Character, sheet: &Sheet, rules: &dyn CharacterRules) -> Variables {
    let mut values = Variables::default();
    for changed in old.values.iter() {
        let name = &changed.name;
        if let Some(known) = rules.counters().iter().find(|known| known.is_called(name)) {
            values.set(Variable {
                name: sheet.name_for(known).to_owned(),
                value: changed.value.clone(),
            });
        } else if sheet.counter(name).is_some()
            || sheet.variables.get(name) == old.sheet.variables.get(name)
        {
            values.set(changed.clone());
        }
    }
    values
}
