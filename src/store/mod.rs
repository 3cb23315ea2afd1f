//! Characters, presets, events, parties, fights, sessions and settings, in SQLite or PostgreSQL.

mod cache;
mod characters;
mod copy;
mod database;
mod error;
mod events;
mod fights;
mod forget;
mod json;
mod panels;
mod parties;
mod place;
mod private_replies;
mod roster;
mod sessions;
mod settings;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cache::Cache;
pub use characters::{PRESETS, StoredCharacter};
pub use copy::{CopyError, Progress, copy_to_postgres};
use database::{Database, Transaction};
pub use database::{IN_MEMORY, KeyedMutex, Lock, StoreError};
pub use error::RequestError;
pub use events::{Effect, Event, EventId, EventStatus, Mutation};
pub use fights::enemies_user;
pub use json::aside;
pub use parties::{Member, Which};
pub use place::{Id, Place};
pub use roster::{NOBODY, Roster};
pub use sessions::{MOST_ENTRIES, Session, SessionStatus};
pub use settings::{Chat, ReplyLanguage, Scope, Settings};

use crate::character::{CharacterRef, LoadedCharacter};
use crate::combat::Fight;

pub struct Store {
    database: Database,
    settings: Cache<Place, Settings>,
    rosters: Cache<Id, Arc<Roster>>,
    /// By channel.
    fights: Cache<Id, Option<Arc<Fight>>>,
    sessions: Cache<Id, Option<Session>>,
    characters: Cache<CharacterRef, Option<Arc<LoadedCharacter>>>,
    decoded: Cache<CharacterRef, characters::Decoded>,
}

/// One transaction on characters and events. It rolls back unless it is committed.
pub struct Writer<'a> {
    transaction: Transaction,
    written: Written<'a>,
}

/// Takes what a transaction wrote out of the caches, however that ends.
struct Written<'a> {
    store: &'a Store,
    characters: Vec<CharacterRef>,
    rosters: Vec<Id>,
    fights: Vec<Id>,
    sessions: Vec<Id>,
}

impl Drop for Written<'_> {
    fn drop(&mut self) {
        for who in &self.characters {
            self.store.characters.outdate(who);
        }
        for user in &self.rosters {
            self.store.rosters.outdate(user);
        }
        for channel in &self.fights {
            self.store.fights.outdate(channel);
        }
        for channel in &self.sessions {
            self.store.sessions.outdate(channel);
        }
    }
}

impl Writer<'_> {
    pub async fn commit(self) -> sqlx::Result<()> {
        let Self {
            transaction,
            written,
        } = self;
        let result = transaction.commit().await;
        drop(written);
        result
    }

    /// For a write that holds a channel's lock, and learns from its rows whose characters it changes. It may be called once.
    pub async fn lock_users(&mut self, users: impl IntoIterator<Item = Id>) -> sqlx::Result<()> {
        self.transaction
            .lock_users(users.into_iter().collect())
            .await
    }
}

impl Store {
    /// Connects to nothing yet. Until `migrate` has succeeded, the store is unavailable.
    pub fn new(url: &str) -> Result<Self, StoreError> {
        Ok(Self {
            database: Database::new(url)?,
            settings: Cache::new(4 << 20),
            rosters: Cache::new(4 << 20),
            fights: Cache::new(2 << 20),
            sessions: Cache::new(2 << 20),
            characters: Cache::new(6 << 20),
            decoded: Cache::new(8 << 20),
        })
    }

    /// This and the next two give what was last read, however long ago, and never read. A change that this process makes is seen at once.
    pub fn known_settings(&self, place: Place) -> Option<Settings> {
        self.settings.known(&place)
    }

    pub fn known_roster(&self, user: Id) -> Option<Arc<Roster>> {
        self.rosters.known(&user)
    }

    pub fn known_character(&self, who: CharacterRef) -> Option<Arc<LoadedCharacter>> {
        self.characters.known(&who)?
    }

    pub async fn migrate(&self) -> Result<(), StoreError> {
        self.database.migrate().await
    }

    /// Migrates and writes, and then takes it all back: an older version may still be using the database.
    pub async fn rehearse(&self) -> Result<(), StoreError> {
        self.database.rehearse().await
    }

    /// What `work` reads of the locks' rows stays true until it commits.
    pub async fn write<'a, T, F>(
        &'a self,
        locks: &[Lock],
        work: impl FnOnce(Writer<'a>) -> F,
    ) -> Result<T, RequestError>
    where
        F: Future<Output = Result<T, RequestError>>,
    {
        let written = Written {
            store: self,
            characters: Vec::new(),
            rosters: Vec::new(),
            fights: Vec::new(),
            sessions: Vec::new(),
        };
        self.database
            .write(locks, |transaction| {
                work(Writer {
                    transaction,
                    written,
                })
            })
            .await
    }

    pub async fn close(&self) {
        self.database.close().await;
    }
}
