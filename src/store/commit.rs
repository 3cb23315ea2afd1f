//! The one write that play makes: all of an event, or none of it.

use std::sync::Arc;

use super::characters::{self, save_character};
use super::clock::next_revision;
use super::database::{Committed, Lock, Statement};
use super::error::RequestError;
use super::events::{drop_own_part, set_status};
use super::handle::{PanelKey, Store};
use super::new_event::NewEvent;
use super::panels::PanelWrite;
use super::roster::save_pick;
use super::sessions::{keep_held, unlog};
use super::table_write::TableWrite;
use super::tables;
use crate::character::CharacterRef;
use crate::request::{Caller, Id, Place};
use crate::table::{CharacterWrite, Event, Panel, Reversal, Revision, SavedCharacter, World};

/// All that has to be written, with its JSON made beforehand, so that the database is held only for its statements.
pub struct Commit {
    statements: Vec<Statement>,
    pub has_event: bool,
    user: Id,
    place: Place,
    table: Option<TableWrite>,
    panel: Option<PanelWrite>,
    characters: Vec<WrittenCharacter>,
    /// The users of whom a character is new, renamed, picked, deleted or back, or an event undone.
    changed_rosters: Vec<Id>,
}

struct WrittenCharacter {
    who: CharacterRef,
    write: CharacterWrite,
    revision: Revision,
}

impl Commit {
    /// `None` if there is nothing to write.
    pub fn new(
        world: &World,
        caller: &Caller,
        event: &Event,
        new: Option<NewEvent>,
    ) -> sqlx::Result<Option<Self>> {
        let (user, place, situation) = (caller.user, caller.place, &event.situation);
        let mut statements = Vec::new();
        let mut changed_rosters = Vec::new();
        let table = TableWrite::new(place, &world.table, &situation.table, &mut statements)?;
        let is_answered = |open: &&Arc<Panel>| {
            situation
                .panel
                .as_ref()
                .is_some_and(|panel| panel.id == open.id)
        };
        let panel = PanelWrite::new(
            place,
            world
                .panel
                .as_ref()
                .or(world.open_panels.iter().find(is_answered)),
            situation.panel.as_ref(),
            &mut statements,
        )?;

        let mut characters = Vec::new();
        for (who, write) in event.writes.iter().cloned() {
            let saved = world.characters.get(&who);
            if !matches!(write, CharacterWrite::State(_))
                || saved.is_some_and(|saved| saved.is_deleted)
            {
                changed_rosters.push(who.user);
            }
            let read_at = saved.map(|saved| saved.revision);
            let revision = next_revision(read_at.unwrap_or(0));
            statements.push(save_character(who, &write, read_at, revision)?);
            characters.push(WrittenCharacter {
                who,
                write,
                revision,
            });
        }
        if situation.picked != world.roster.picked.get(&place.own()).copied() {
            statements.push(save_pick(user, place, situation.picked));
            changed_rosters.push(user);
        }
        for (undone, reversal) in &event.undone {
            match reversal {
                Reversal::Whole(status) => statements.push(set_status(*undone, *status)),
                Reversal::OwnPart { characters, rest } => {
                    statements.extend(drop_own_part(*undone, user, *characters, rest)?)
                }
            }
            changed_rosters.push(undone.user);
            // Only the withdrawal of what nobody saw leaves no event of its own.
            if new.is_none() {
                statements.push(unlog(place, undone.id));
            }
        }

        if let Some(roll) = event.resumes_from {
            statements.extend(keep_held(place, roll));
        }

        let has_event = new.is_some();
        if let Some(new) = new {
            let table_revision = table.as_ref().map(|table| table.after.revision);
            let revision_of = |who| {
                characters
                    .iter()
                    .find(|written| written.who == who)
                    .map(|written| written.revision)
            };
            statements.extend(new.statements(event, caller, table_revision, revision_of)?);
        }
        if statements.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self {
            statements,
            has_event,
            user,
            place,
            table,
            panel,
            characters,
            changed_rosters,
        }))
    }

    pub fn bytes(&self) -> usize {
        self.statements.iter().map(Statement::bytes).sum()
    }

    fn locks(&self) -> Vec<Lock> {
        let mut locks = vec![Lock::User(self.user)];
        locks.extend(self.characters.iter().map(|row| Lock::User(row.who.user)));
        locks.extend(self.changed_rosters.iter().copied().map(Lock::User));
        if self.table.is_some() || self.panel.is_some() {
            locks.push(Lock::Channel(self.place.channel));
        }
        locks
    }
}

impl Store {
    pub async fn commit(&self, mut commit: Commit) -> Result<Committed, RequestError> {
        let statements = std::mem::take(&mut commit.statements);
        // While its locks are still held, so that the caches get two commits in their order.
        let then = || self.cache_written(&commit);
        let result = self
            .database
            .commit(&commit.locks(), statements, then)
            .await;
        if !matches!(result, Ok(Committed::Yes)) {
            self.outdate_written(&commit);
        }
        result
    }

    fn cache_written(&self, commit: &Commit) {
        self.outdate_neighbours(commit);
        if let Some(table) = &commit.table {
            self.tables
                .replace(commit.place, tables::weighed(table.after.clone()));
        }
        if let Some(panel) = &commit.panel {
            self.panels.replace(
                PanelKey {
                    channel: commit.place.own(),
                    id: panel.id,
                },
                panel.weighed(),
            );
        }
        for row in &commit.characters {
            let (CharacterWrite::State(loaded) | CharacterWrite::Sheet { loaded, .. }) = &row.write
            else {
                self.characters.outdate(&row.who);
                continue;
            };
            let saved = SavedCharacter {
                loaded: Arc::clone(loaded),
                revision: row.revision,
                is_deleted: false,
            };
            self.characters
                .replace(row.who, characters::weighed(Some(saved)));
        }
    }

    /// For a commit that may or may not have been made.
    fn outdate_written(&self, commit: &Commit) {
        self.outdate_neighbours(commit);
        self.tables.outdate(&commit.place);
        if let Some(panel) = &commit.panel {
            self.panels.outdate(&PanelKey {
                channel: commit.place.own(),
                id: panel.id,
            });
        }
        for row in &commit.characters {
            self.characters.outdate(&row.who);
        }
    }

    /// What a commit changes without holding a copy of it.
    fn outdate_neighbours(&self, commit: &Commit) {
        for user in &commit.changed_rosters {
            self.rosters.outdate(user);
        }
        // A forum's party is shown in all of its posts.
        if commit.table.as_ref().is_some_and(|table| table.is_of_party) {
            let Place {
                channel, thread, ..
            } = commit.place;
            self.tables
                .outdate_where(|other| other.channel == channel && other.thread != thread);
        }
    }
}
