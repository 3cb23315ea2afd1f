//! What a command comes to: all that is to be stored, and what is to be shown.

use std::sync::Arc;

use super::response::Response;
use super::situation::Situation;
use super::state::{Change, Reversal};
use crate::action::CharacterDraft;
use crate::answer::{Judged, Text};
use crate::character::files::Export;
use crate::character::{Actor, CharacterRef, LoadedCharacter};
use crate::notation::Check;
use crate::odds::Outcome;
use crate::request::{EventId, EventRef, Id};

pub struct Event {
    /// The world as it leaves it.
    pub situation: Situation,
    pub response: Response,
    /// Whether the whole channel sees it.
    pub is_public: bool,
    /// Its reply is a result, and the situation's panel has changed with it.
    pub changes_panel_too: bool,
    /// It may stand only if the channel does see it, as a change to another's character or the start of recording.
    pub must_be_seen: bool,
    /// It has found the session idle. Its rolls are held, and kept only if the session is resumed from it.
    pub has_found_session_idle: bool,
    /// The event whose held rolls it has the session keep.
    pub resumes_from: Option<EventId>,
    pub rolls: Vec<Roll>,
    /// Empty for an Undo, which can't itself be undone.
    pub changes: Vec<Change>,
    /// The earlier events that it takes back.
    pub undone: Vec<(EventRef, Reversal)>,
    /// Everyone whose counters or effects it moved.
    pub actors: Vec<(Actor, CharacterDraft)>,
    pub writes: Vec<(CharacterRef, CharacterWrite)>,
}

/// How a user's character is to be stored.
#[derive(Clone)]
pub enum CharacterWrite {
    /// Their counters and effects. One who was deleted is back.
    State(Arc<LoadedCharacter>),
    /// All of them, with what Undo would go back to.
    Sheet {
        loaded: Arc<LoadedCharacter>,
        replaced: Option<Box<Export>>,
    },
    /// They are kept, for Undo.
    Delete,
    Erase,
}

/// Dice that were thrown, by whatever route.
pub struct Roll {
    pub by: Roller,
    pub rolled: Rolled,
}

#[derive(Clone)]
pub struct Roller {
    /// For an enemy, the GM.
    pub user: Id,
    pub actor: Option<Actor>,
    pub name: String,
}

pub enum Rolled {
    Check {
        /// What it was rolled by, or else its comment.
        name: String,
        /// The comment after a name.
        comment: String,
        check: Check,
        outcome: Outcome,
        judged: Judged,
    },
    /// An enemy's reaction, of which the table sees only what it came to.
    Reaction { name: String, total: i32 },
    Damage {
        formula: String,
        outcome: Outcome,
        /// With what had been added to it.
        dealt: i32,
    },
    /// For something that is no check, such as entering a scene.
    Dice { purpose: Text, faces: Vec<i32> },
}

impl Event {
    /// Whether it is anything more than a roll or a look.
    pub fn has_changed_play(&self) -> bool {
        !self.changes.is_empty() || !self.undone.is_empty()
    }
}
