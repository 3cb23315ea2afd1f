//! A channel's latest session.

use serde::{Deserialize, Serialize};

use crate::request::{EventId, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SessionStatus {
    Open,
    Paused,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub id: EventId,
    /// Counts up with each of the channel's sessions.
    pub number: i64,
    /// `None` once they have been forgotten.
    pub starter: Option<Id>,
    pub status: SessionStatus,
    /// Whether it had logged anything when it was read.
    pub has_entries: bool,
}
