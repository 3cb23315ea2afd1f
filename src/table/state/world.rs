//! All that one command is decided on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::change::PastEvent;
use super::fight::Fight;
use super::panel::Panel;
use super::party::Party;
use super::roster::Roster;
use super::session::Session;
use crate::character::files::Export;
use crate::character::{CharacterRef, LoadedCharacter};
use crate::request::Id;

/// Rises with every write. A commit fails unless what it overwrites still has the one that was read.
pub type Revision = i64;

/// What a channel's people share.
#[derive(Clone, Default)]
pub struct Table {
    pub party: Party,
    pub fight: Option<Arc<Fight>>,
    pub session: Option<Session>,
    /// The public panels that something typed may be meant for, the newest last.
    pub open_panels: Vec<Id>,
    pub revision: Revision,
    /// In a forum's post, that of the forum's own table.
    pub forum_revision: Revision,
}

impl Table {
    pub fn started_fight(&self) -> Option<&Fight> {
        self.fight.as_deref().filter(|fight| fight.has_started())
    }
}

#[derive(Clone)]
pub struct SavedCharacter {
    pub loaded: Arc<LoadedCharacter>,
    pub revision: Revision,
    /// One who is kept only for Undo.
    pub is_deleted: bool,
}

/// What is stored, as far as one command needs it. The default is a channel in which nothing has ever happened.
#[derive(Clone, Default)]
pub struct World {
    pub table: Arc<Table>,
    /// The one that was pressed, or that is to be undone.
    pub panel: Option<Arc<Panel>>,
    /// The table's open panels, for a command that was typed.
    pub open_panels: Vec<Arc<Panel>>,
    pub characters: BTreeMap<CharacterRef, SavedCharacter>,
    /// The caller's own, as their presets are.
    pub roster: Arc<Roster>,
    pub presets: Option<Arc<LoadedCharacter>>,
    /// The events that the command would undo.
    pub past: Vec<PastEvent>,
    /// For undoing an import: the character as they were before it.
    pub replaced: Option<Export>,
}
