//! A character's latest changes, so that none happens twice and each can be undone.

use super::Changed;
use serde::{Deserialize, Serialize};

/// A long session's worth.
const MOST_RECORDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    records: Vec<Record>,
    /// A change has been undone since the last record was written.
    #[serde(default)]
    has_undone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Counts up. Undo buttons hold it.
    pub number: u32,
    /// The same for every repeat of one command or click.
    occasion: String,
    pub done: Done,
    pub is_undone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Done {
    Changed(Vec<Changed>),
    Created,
    /// By another import.
    Replaced,
    Deleted,
}

impl Journal {
    pub fn has(&self, occasion: &str) -> bool {
        self.records
            .iter()
            .any(|record| record.occasion == occasion)
    }

    /// Gives the record's number.
    pub fn write(&mut self, occasion: &str, done: Done) -> u32 {
        let number = self.records.last().map_or(1, |last| last.number + 1);
        self.has_undone = false;
        if done == Done::Replaced {
            // Only one earlier sheet is kept.
            self.records.retain(|record| record.done != Done::Replaced);
        }
        if self.records.len() == MOST_RECORDS {
            self.records.remove(0);
        }
        self.records.push(Record {
            number,
            occasion: occasion.to_owned(),
            done,
            is_undone: false,
        });
        number
    }

    pub fn note_undoing(&mut self) {
        self.has_undone = true;
    }

    /// Whether nothing has happened since.
    pub fn is_latest(&self, number: u32) -> bool {
        !self.has_undone
            && self
                .records
                .last()
                .is_some_and(|last| last.number == number)
    }

    pub fn record(&mut self, number: u32) -> Option<&mut Record> {
        self.records
            .iter_mut()
            .find(|record| record.number == number)
    }
}
