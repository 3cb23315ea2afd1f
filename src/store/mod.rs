//! Characters, presets, parties and settings, in SQLite or PostgreSQL.

mod cache;
mod characters;
mod database;
mod forget;
mod libraries;
mod parties;
mod roster;
mod rows;
mod settings;

#[cfg(test)]
mod tests;

pub use characters::{Shelf, Wanted};
pub use database::{StoreError, Turns};
pub use parties::{Member, Which};
pub use roster::{Listed, NOBODY, Roster};
pub use settings::{ReplyLanguage, Scope, Settings};

use crate::character::{CharacterId, Playing};
use crate::notation::Library;
use cache::Cache;
use database::Database;
use std::sync::Arc;

/// Discord's ids fit a signed column for the next fifty years.
pub type Id = i64;

/// A channel, or for a thread its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub guild: Option<Id>,
    pub channel: Id,
    /// A forum's post may have its own party and settings. Where it has none, the forum's hold.
    pub post: Option<Id>,
}

impl Place {
    /// The post, or else the channel.
    pub fn own(self) -> Id {
        self.post.unwrap_or(self.channel)
    }

    pub fn without_post(self) -> Self {
        Self { post: None, ..self }
    }
}

pub struct Store {
    database: Database,
    libraries: Cache<Id, Arc<Library>>,
    settings: Cache<Place, Settings>,
    rosters: Cache<Id, Arc<Roster>>,
    characters: Cache<(Id, CharacterId), Option<Arc<Playing>>>,
}

impl Store {
    /// Connects to nothing yet. Until `migrate` has succeeded, the store is unavailable.
    pub fn new(url: &str) -> Result<Self, StoreError> {
        Ok(Self {
            database: Database::new(url)?,
            libraries: Cache::new(4 << 20),
            settings: Cache::new(4 << 20),
            rosters: Cache::new(4 << 20),
            characters: Cache::new(4 << 20),
        })
    }

    pub async fn migrate(&self) -> Result<(), StoreError> {
        self.database.migrate().await
    }

    /// Migrates and writes, and then takes it all back: an older version may still be using the database.
    pub async fn rehearse(&self) -> Result<(), StoreError> {
        self.database.rehearse().await
    }

    pub async fn close(&self) {
        self.database.close().await;
    }
}
