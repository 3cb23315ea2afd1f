//! The one write that play makes: all of an event, or none of it.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::characters::{self, CharacterRow};
use super::clock::now;
use super::database::{Lock, Transaction};
use super::error::RequestError;
use super::events::set_status;
use super::handle::{PanelKey, Store};
use super::json::{encoded, user_list};
use super::panels::PanelWrite;
use super::roster::save_pick;
use super::sessions::{EntryRow, log, unlog};
use super::tables::{self, TableWrite};
use crate::answer::recap::LogEntry;
use crate::character::{CharacterId, CharacterRef};
use crate::request::{Caller, EventRef, Id, Place};
use crate::table::{
    Change, CharacterWrite, Event, EventStatus, FightChange, IdempotencyKey, SavedCharacter, World,
};
use crate::view::Reply;

/// What is kept of the command itself.
pub struct NewEvent {
    pub key: IdempotencyKey,
    pub receipt: Reply,
    pub log: Vec<LogEntry>,
}

/// An event, as its rows' columns.
struct EventRow {
    key: String,
    reply: String,
    changes: Option<String>,
    users: Option<String>,
    character_changes: Vec<(CharacterRef, String)>,
    log: Vec<EntryRow>,
}

/// All that has to be written, with its JSON made beforehand, so that the database is held only for its statements.
pub struct Commit {
    place: Place,
    event: EventRef,
    row: Option<EventRow>,
    table: Option<TableWrite>,
    panel: Option<PanelWrite>,
    characters: Vec<CharacterRow>,
    /// Whether a character is new, renamed, deleted or back.
    changes_roster: bool,
    picked: Option<Pick>,
    undone: Vec<(EventRef, EventStatus)>,
}

struct Pick(Option<CharacterId>);

#[derive(Clone, Copy, PartialEq)]
pub enum Committed {
    Yes,
    /// Something that it would overwrite has changed since it was read, or its key is taken. Nothing was written.
    Conflict,
}

/// The others whose names or ids an event's changes or its reply may hold. Those whose characters it changed have rows of their own.
fn users_in(event: &Event) -> Vec<Id> {
    let mut users = Vec::new();
    let scene = &event.scene;
    for change in &event.changes {
        match change {
            Change::Party { left, joined, .. } => {
                users.extend(
                    left.iter()
                        .map(|(_, member)| member)
                        .chain(joined)
                        .map(|member| member.user),
                );
            }
            Change::Session { before, after } => users.extend(
                before
                    .iter()
                    .chain([after])
                    .filter_map(|session| session.starter),
            ),
            Change::Fight {
                change: FightChange::Ended(fight),
                ..
            } => users.extend(fight.users()),
            Change::Fight {
                change: FightChange::TakenOver { from },
                ..
            } => users.push(*from),
            Change::Fight {
                change: FightChange::Removed(fighter),
                ..
            } => users.extend(fighter.player),
            Change::Fight { .. }
            | Change::Actor { .. }
            | Change::Sheet(..)
            | Change::Picked { .. }
            | Change::Panel { .. } => {}
        }
    }
    users.extend(scene.panel.iter().flat_map(|panel| panel.users()));
    let is_in_fight = |change: &Change| {
        matches!(
            change,
            Change::Fight { .. } | Change::Actor { fight: Some(_), .. }
        )
    };
    if !event.undone.is_empty() || event.changes.iter().any(is_in_fight) {
        users.extend(scene.table.fight.iter().flat_map(|fight| fight.users()));
        users.extend(
            event
                .actors
                .iter()
                .filter_map(|(actor, _)| Some(actor.character()?.user)),
        );
    }
    users
}

impl EventRow {
    fn new(event: &Event, new: NewEvent) -> sqlx::Result<Self> {
        let mut character_changes = Vec::new();
        for change in &event.changes {
            if let Some(who) = change.character() {
                character_changes.push((who, encoded(change)?));
            }
        }
        let users = users_in(event);
        Ok(Self {
            key: new.key.to_string(),
            reply: encoded(&new.receipt)?,
            changes: event
                .undone
                .is_empty()
                .then(|| encoded(&event.changes))
                .transpose()?,
            users: (!users.is_empty()).then(|| user_list(users)),
            character_changes,
            log: new
                .log
                .into_iter()
                .map(EntryRow::new)
                .collect::<Result<_, _>>()?,
        })
    }
}

impl Commit {
    /// `None` if there is nothing to write.
    pub fn new(
        world: &World,
        caller: &Caller,
        event: &Event,
        new: Option<NewEvent>,
    ) -> sqlx::Result<Option<Self>> {
        let mut characters = Vec::new();
        let mut changes_roster = false;
        for (who, write) in &event.writes {
            let saved = world.characters.get(who);
            changes_roster |= !matches!(write, CharacterWrite::State(_))
                || saved.is_some_and(|saved| saved.is_deleted);
            characters.push(CharacterRow::new(
                *who,
                write.clone(),
                saved.map(|saved| saved.revision),
            )?);
        }
        let picked_before = world.roster.picked.get(&caller.place.own()).copied();
        let commit = Self {
            place: caller.place,
            event: caller.own_event(caller.event),
            row: new.map(|new| EventRow::new(event, new)).transpose()?,
            table: TableWrite::new(&world.table, &event.scene.table)?,
            panel: PanelWrite::new(world.panel.as_ref(), event.scene.panel.as_ref())?,
            characters,
            changes_roster,
            picked: (event.scene.picked != picked_before).then_some(Pick(event.scene.picked)),
            undone: event.undone.clone(),
        };
        let is_empty = commit.row.is_none()
            && commit.table.is_none()
            && commit.characters.is_empty()
            && commit.undone.is_empty();
        Ok((!is_empty).then_some(commit))
    }

    pub fn has_event(&self) -> bool {
        self.row.is_some()
    }

    fn locks(&self) -> Vec<Lock> {
        let mut locks = vec![Lock::User(self.event.user)];
        locks.extend(self.characters.iter().map(|row| Lock::User(row.who.user)));
        if self.table.is_some() || self.panel.is_some() {
            locks.push(Lock::Channel(self.place.channel));
        }
        locks
    }

    async fn add_event(
        &self,
        connection: &mut AnyConnection,
        row: &EventRow,
    ) -> sqlx::Result<bool> {
        let EventRef { user, id } = self.event;
        let statement = "INSERT INTO events (user_id, id, idempotency_key, guild_id, channel_id, made_at, status, reply, changes, table_revision, users)
            VALUES ($1, $2, $3, $4, $5, $6, 'standing', $7, $8, $9, $10) ON CONFLICT DO NOTHING";
        let added = sqlx::query(statement)
            .bind(user)
            .bind(id.0)
            .bind(row.key.clone())
            .bind(self.place.guild)
            .bind(self.place.own())
            .bind(now())
            .bind(row.reply.clone())
            .bind(row.changes.clone())
            .bind(self.table.as_ref().map(|table| table.after.revision))
            .bind(row.users.clone())
            .execute(&mut *connection)
            .await?;
        if added.rows_affected() == 0 {
            return Ok(false);
        }
        if !row.character_changes.is_empty() {
            let tuple = |at: usize| {
                format!(
                    "($1, $2, ${}, ${}, ${}, ${})",
                    4 * at + 3,
                    4 * at + 4,
                    4 * at + 5,
                    4 * at + 6
                )
            };
            let tuples: Vec<_> = (0..row.character_changes.len()).map(tuple).collect();
            let statement = format!(
                "INSERT INTO character_changes (user_id, event_id, owner_id, character_id, revision, change) VALUES {}",
                tuples.join(",")
            );
            let mut query = sqlx::query(sqlx::AssertSqlSafe(statement))
                .bind(user)
                .bind(id.0);
            for (who, change) in &row.character_changes {
                let written = self.characters.iter().find(|written| written.who == *who);
                query = query
                    .bind(who.user)
                    .bind(who.id)
                    .bind(written.map(|written| written.revision))
                    .bind(change.clone());
            }
            query.execute(&mut *connection).await?;
        }
        log(connection, self.place, id, &row.log).await?;
        Ok(true)
    }

    /// False at the first conflict.
    async fn write(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        if let Some(table) = &self.table
            && !table.write(connection, self.place).await?
        {
            return Ok(false);
        }
        if let Some(panel) = &self.panel
            && !panel.write(connection, self.place).await?
        {
            return Ok(false);
        }
        for row in &self.characters {
            if !row.write(connection).await? {
                return Ok(false);
            }
        }
        if let Some(Pick(picked)) = self.picked {
            save_pick(connection, self.event.user, self.place, picked).await?;
        }
        for &(event, status) in &self.undone {
            if !set_status(connection, event, status).await? {
                return Ok(false);
            }
            // Only the withdrawal of what nobody saw leaves no event of its own.
            if self.row.is_none() {
                unlog(connection, self.place, event.id).await?;
            }
        }
        match &self.row {
            Some(row) => self.add_event(connection, row).await,
            None => Ok(true),
        }
    }
}

impl Store {
    pub async fn commit(&self, commit: &Commit) -> Result<Committed, RequestError> {
        let write = async |mut transaction: Transaction| {
            if !commit.write(&mut transaction).await? {
                return Ok(Committed::Conflict);
            }
            transaction.commit().await?;
            // While its locks are still held, so that the caches get two commits in their order.
            self.cache_written(commit);
            Ok(Committed::Yes)
        };
        let result = self.database.write(&commit.locks(), write).await;
        if !matches!(result, Ok(Committed::Yes)) {
            self.outdate_written(commit);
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
        if commit.changes_roster || commit.picked.is_some() {
            self.rosters.outdate(&commit.event.user);
        }
        for (event, _) in &commit.undone {
            self.rosters.outdate(&event.user);
        }
        // A forum's party is shown in all of its posts.
        if commit.table.as_ref().is_some_and(TableWrite::is_of_party) {
            let Place { channel, post, .. } = commit.place;
            self.tables
                .outdate_where(|other| other.channel == channel && other.post != post);
        }
    }
}
