//! The store itself: a database, and the caches in front of it. The other files give it a method for each query.

use std::hash::Hash;
use std::sync::Arc;

use super::cache::Cache;
use super::database::{Database, StoreError};
use super::group::{Group, KnownLibrary};
use super::room::Room;
use crate::character::CharacterRef;
use crate::request::{Id, Place, Settings};
use crate::table::{Panel, Roster, SavedCharacter, Table};

pub struct Store {
    pub(super) database: Database,
    pub room: Room,
    pub(super) settings: Cache<Place, Settings>,
    pub(super) libraries: Cache<Group, KnownLibrary>,
    pub(super) rosters: Cache<Id, Arc<Roster>>,
    pub(super) tables: Cache<Place, Arc<Table>>,
    pub(super) panels: Cache<PanelKey, Option<Arc<Panel>>>,
    pub(super) characters: Cache<CharacterRef, Option<SavedCharacter>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PanelKey {
    pub channel: Id,
    pub id: Id,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Freshness {
    /// It may lack what another process has written in the last few seconds.
    Cached,
    Latest,
}

impl Freshness {
    pub(super) fn apply<K: Clone + Eq + Hash, V: Clone>(self, cache: &Cache<K, V>, key: &K) {
        if self == Self::Latest {
            cache.outdate(key);
        }
    }
}

impl Store {
    /// Connects to nothing yet. Until `migrate` has succeeded, the store is unavailable.
    pub fn new(url: &str) -> Result<Self, StoreError> {
        Ok(Self {
            database: Database::new(url)?,
            room: Room::default(),
            settings: Cache::new(4 << 20),
            libraries: Cache::new(8 << 20),
            rosters: Cache::new(4 << 20),
            tables: Cache::new(4 << 20),
            panels: Cache::new(2 << 20),
            characters: Cache::new(8 << 20),
        })
    }

    /// This and the next two give what was last read, however long ago, and never read. A change that this process makes is seen at once.
    pub fn known_settings(&self, place: Place) -> Option<Settings> {
        Some(Settings {
            library: self.libraries.known(&place.into())?.library,
            ..self.settings.known(&place)?
        })
    }

    pub fn known_roster(&self, user: Id) -> Option<Arc<Roster>> {
        self.rosters.known(&user)
    }

    pub fn known_table(&self, place: Place) -> Option<Arc<Table>> {
        self.tables.known(&place)
    }

    pub fn known_character(&self, who: CharacterRef) -> Option<SavedCharacter> {
        self.characters.known(&who)?
    }

    /// Makes this the only bot on its SQLite file, for as long as the store lasts. PostgreSQL takes any number.
    pub fn claim(&self) -> Result<(), StoreError> {
        self.database.claim()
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
