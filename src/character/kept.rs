//! A character with their history, and each thing that can be done to them once and undone.

use super::files::Export;
use super::journal::Done;
use super::{Change, ChangeError, Changed, Character, CharacterId, Journal, Playing, Sheet};
use crate::notation::Variables;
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

    fn admit(&self, occasion: &str) -> Result<(), KeptError> {
        if self.journal.has(occasion) {
            return Err(KeptError::Repeated);
        }
        if self.is_deleted {
            return Err(KeptError::Gone);
        }
        Ok(())
    }

    /// `now` is this character in play. Gives them afterwards, what happened, and its record's number.
    pub fn change(
        &mut self,
        now: &Playing,
        changes: &[Change],
        occasion: &str,
    ) -> Result<(Playing, Vec<Changed>, u32), KeptError> {
        self.admit(occasion)?;
        let (after, happened) = now.changed(changes).map_err(KeptError::Change)?;
        self.character.values = after.character.values.clone();
        let record = self
            .journal
            .write(occasion, Done::Changed(happened.clone()));
        Ok((after, happened, record))
    }

    /// Counters stay as play has left them, unless the file has `values`. A variable that the new
    /// sheet has changed follows it. `None` if that changes nothing.
    pub fn replace(
        &mut self,
        mut sheet: Sheet,
        values: Option<Variables>,
        occasion: &str,
    ) -> Result<Option<u32>, KeptError> {
        self.admit(occasion)?;
        let old = &self.character.sheet;
        sheet.keep_ids_of(old);
        let values = values.unwrap_or_else(|| {
            let mut kept = self.character.values.clone();
            for changed in self.character.values.iter() {
                let name = &changed.name;
                if sheet.counter(name).is_none()
                    && sheet.variables.get(name) != old.variables.get(name)
                {
                    kept.remove(name);
                }
            }
            kept
        });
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
        Ok(match &record.done {
            Done::Changed(happened) => {
                let (after, happened) = now.without(happened).map_err(KeptError::Change)?;
                self.character.values = after.character.values.clone();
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
                self.character.sheet = Arc::new(previous.sheet);
                if is_latest {
                    self.character.values = previous.values;
                }
                Undone::Replaced
            }
            Done::Deleted => {
                self.is_deleted = false;
                Undone::Deleted
            }
        })
    }
}
