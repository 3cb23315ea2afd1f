//! A channel's latest session.

use serde::{Deserialize, Serialize};

use crate::request::{DAY, EventId, Id};

/// A session that has gone idle says so once in this time, so that a stray roll in the week doesn't use up the
/// notice that the next evening needs.
const BETWEEN_NOTICES: i64 = DAY / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SessionStatus {
    Open,
    Paused,
    Ended,
    /// It has paused by itself, after a day without a roll.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub id: EventId,
    /// Counts up with each of the channel's sessions.
    pub number: i64,
    /// `None` once they have been forgotten.
    pub starter: Option<Id>,
    /// Whether someone has confirmed its starter as the table's GM.
    #[serde(default)]
    pub is_confirmed: bool,
    pub status: SessionStatus,
    /// When its status was set, in Unix seconds.
    #[serde(default)]
    pub changed_at: i64,
    /// That, or when it last kept a roll. `None` for a moment after an upgrade.
    #[serde(default)]
    pub active_at: Option<i64>,
    /// Whether it had logged anything when it was read.
    pub has_entries: bool,
}

impl Session {
    /// An open one is idle once its day is up, though that is stored only at the next roll.
    pub fn status_at(self, time: i64) -> SessionStatus {
        let is_forgotten = self.active_at.is_some_and(|then| time - then > DAY);
        match self.status {
            SessionStatus::Open if is_forgotten => SessionStatus::Idle,
            status => status,
        }
    }

    /// Whether a roll at this time is to say that the session has paused by itself.
    pub fn needs_notice_at(self, time: i64) -> bool {
        let was_told =
            self.status == SessionStatus::Idle && time - self.changed_at < BETWEEN_NOTICES;
        self.status_at(time) == SessionStatus::Idle && !was_told
    }

    pub fn with_status(self, status: SessionStatus, time: i64) -> Self {
        Self {
            status,
            changed_at: time,
            active_at: if status == SessionStatus::Idle {
                self.active_at
            } else {
                Some(time)
            },
            ..self
        }
    }

    pub fn gm(self) -> Option<Id> {
        self.starter
            .filter(|_| self.is_confirmed && self.status != SessionStatus::Ended)
    }
}
