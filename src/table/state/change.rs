//! What an event did. Undo reverses these, whichever command made them.

use serde::{Deserialize, Serialize};

use super::fight::{Fight, Fighter, Progress};
use super::panel::Attack;
use super::party::{Member, PartyOf};
use super::row::Row;
use super::session::Session;
use crate::character::{Actor, Changed, CharacterId, CharacterRef, PlayState};
use crate::request::{EventRef, Id};

#[derive(Clone, Serialize, Deserialize)]
pub enum Change {
    /// To someone's counters and effects.
    Actor {
        actor: Actor,
        /// The fight that they were in.
        fight: Option<u32>,
        changed: Vec<Changed>,
    },
    Sheet(CharacterRef, SheetChange),
    /// To which of the caller's characters is in use in the channel.
    Picked {
        before: Option<CharacterId>,
        after: CharacterId,
    },
    Party {
        of: PartyOf,
        /// Each with the position that they had.
        left: Vec<(usize, Member)>,
        joined: Vec<Member>,
    },
    Fight {
        id: u32,
        change: FightChange,
    },
    Panel {
        id: Id,
        /// The panel's, afterwards.
        revision: u32,
        change: PanelChange,
    },
    Session {
        before: Option<Session>,
        after: Session,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum SheetChange {
    Created,
    /// By another import. Only this bot's own file brings values with it.
    Replaced {
        with_values: bool,
        /// As the import left it. While it is still so, Undo can bring back the state before it, whole.
        left: PlayState,
    },
    Deleted,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum FightChange {
    Created,
    EnemiesAdded(Vec<Actor>),
    Removed(Box<Fighter>),
    /// Members whom the GM had removed.
    BroughtBack(Vec<Actor>),
    Turn {
        before: Progress,
        after: Progress,
        /// The fight's `turn_serial`, afterwards.
        serial: u32,
    },
    TakenOver {
        from: Id,
    },
    Ended(Box<Fight>),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum PanelChange {
    Opened,
    /// All of this is as it was before.
    Edited {
        changed_rows: Vec<RowBefore>,
        row_count: usize,
        added_rows: usize,
        attack: Option<Box<Attack>>,
        was_closed: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RowBefore {
    pub position: usize,
    pub row: Row,
}

impl Change {
    /// The user's character that it is about, if it is about one.
    pub fn character(&self) -> Option<CharacterRef> {
        match *self {
            Self::Actor { actor, .. } => actor.character(),
            Self::Sheet(who, _) => Some(who),
            _ => None,
        }
    }

    pub fn is_to_character_of(&self, user: Id) -> bool {
        self.character().is_some_and(|who| who.user == user)
    }

    pub fn panel(&self) -> Option<Id> {
        match *self {
            Self::Panel { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Whether it can be reversed only in the channel where it was made.
    pub fn is_of_channel(&self) -> bool {
        !matches!(self, Self::Actor { fight: None, .. } | Self::Sheet(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventStatus {
    Standing,
    /// It stands, but its reply may not have reached the player.
    Unseen,
    /// Its changes are taken back. Its dice stay as they fell.
    Undone,
    /// Undone, and another choice may be made in its place, so nothing may follow from its dice.
    Retracted,
}

impl EventStatus {
    pub fn stands(self) -> bool {
        matches!(self, Self::Standing | Self::Unseen)
    }
}

/// How much of an event an Undo takes back.
#[derive(Clone)]
pub enum Reversal {
    Whole(EventStatus),
    /// Only what it did to the characters of whoever undoes it. The rest stands.
    OwnPart {
        /// How many characters it had changed.
        characters: usize,
        rest: Vec<Change>,
    },
}

/// A stored event, with all that decides whether it can be undone.
#[derive(Clone)]
pub struct PastEvent {
    pub event: EventRef,
    pub status: EventStatus,
    pub channel: Id,
    /// `None` for one that can't be undone, such as an Undo.
    pub changes: Option<Vec<Change>>,
    pub was_private: bool,
    /// It was the one thing that may follow a roll, and nothing has followed from it in turn.
    pub is_last_choice: bool,
    /// What has been done since to the same characters and the same table, and still stands.
    pub later: Vec<(EventRef, Change)>,
}
