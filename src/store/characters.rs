//! Each user's characters and presets: reading one, and writing one.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::cache::Weighed;
use super::json::{aside, decoded, encoded};
use super::{Id, RequestError, Store, Writer};
use crate::character::files::Export;
use crate::character::{Character, CharacterId, CharacterRef, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::name_key;

/// The id of the sheet that holds a user's presets.
pub const PRESETS: CharacterId = -1;

pub struct StoredCharacter {
    pub who: CharacterRef,
    pub loaded: Arc<LoadedCharacter>,
    /// Counts up at every change, and so orders the events that made them.
    pub revision: i64,
    pub is_deleted: bool,
    /// Of its JSON.
    bytes: usize,
}

impl StoredCharacter {
    pub fn new(user: Id, character: Character) -> Self {
        let who = CharacterRef {
            user,
            id: character.id,
        };
        Self {
            who,
            loaded: Arc::new(CATALOG.load(character)),
            revision: 0,
            is_deleted: false,
            bytes: 0,
        }
    }

    fn name_key(&self) -> Option<String> {
        (!self.is_deleted).then(|| name_key(self.loaded.name()))
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    user_id: Id,
    id: CharacterId,
    sheet: String,
    state: String,
    revision: i64,
    name_key: Option<String>,
}

async fn load(connection: &mut AnyConnection, who: CharacterRef) -> sqlx::Result<Option<Row>> {
    sqlx::query_as(
        "SELECT user_id, id, sheet, state, revision, name_key FROM characters WHERE user_id = $1 AND id = $2",
    )
    .bind(who.user)
    .bind(who.id)
    .fetch_optional(connection)
    .await
}

impl Row {
    fn decode(self) -> sqlx::Result<LoadedCharacter> {
        let mut sheet: Sheet = decoded(&self.sheet)?;
        // The migration that made them a sheet left them in no order.
        if self.id == PRESETS {
            sheet
                .entries
                .sort_by_cached_key(|entry| name_key(&entry.name));
        }
        let character = Character {
            id: self.id,
            sheet: Arc::new(sheet),
            values: decoded(&self.state)?,
        };
        Ok(CATALOG.load(character))
    }
}

/// A character as they were last decoded. Play changes their values, and seldom their sheet.
#[derive(Clone)]
pub(super) struct Decoded {
    /// Of the sheet's JSON.
    hash: u64,
    loaded: Arc<LoadedCharacter>,
}

impl Store {
    async fn decode(&self, row: Row) -> sqlx::Result<StoredCharacter> {
        /// One with more JSON than this could hold up an async thread, even with its sheet at hand.
        const QUICK_BYTES: usize = 32 << 10;
        let who = CharacterRef {
            user: row.user_id,
            id: row.id,
        };
        let (revision, is_deleted, bytes) = (
            row.revision,
            row.name_key.is_none(),
            row.sheet.len() + row.state.len(),
        );
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&row.sheet);
        let last = self
            .decoded
            .known(&who)
            .filter(|last| last.hash == hash && bytes < QUICK_BYTES);
        let again = match last {
            Some(last) => last.with_state(&row.state)?,
            None => None,
        };
        let loaded = match again {
            Some(loaded) => loaded,
            None => {
                let loaded = Arc::new(aside(move || row.decode()).await??);
                self.decoded.keep(
                    who,
                    Decoded {
                        hash,
                        loaded: Arc::clone(&loaded),
                    },
                    4 * bytes,
                );
                loaded
            }
        };
        Ok(StoredCharacter {
            who,
            loaded,
            revision,
            is_deleted,
            bytes,
        })
    }
}

impl Decoded {
    /// `None` where these values put them in another game, which reads their sheet differently.
    fn with_state(self, state: &str) -> sqlx::Result<Option<Arc<LoadedCharacter>>> {
        let values = decoded(state)?;
        if self.loaded.character.values == values {
            return Ok(Some(self.loaded));
        }
        let changed = self.loaded.with_values(values);
        Ok((changed.game() == self.loaded.game()).then(|| Arc::new(changed)))
    }
}

impl Store {
    /// From the cache, for questions. `None` for one that is deleted.
    pub async fn character(
        &self,
        who: CharacterRef,
    ) -> Result<Option<Arc<LoadedCharacter>>, RequestError> {
        let read = async {
            let row = self
                .database
                .read(|mut connection| async move { load(&mut connection, who).await })
                .await?;
            let stored = match row.filter(|row| row.name_key.is_some()) {
                Some(row) => Some(self.decode(row).await?),
                None => None,
            };
            // With its keys and its maps, a character takes some times their text.
            let bytes = stored.as_ref().map_or(0, |stored| 4 * stored.bytes);
            Ok(Weighed {
                value: stored.map(|stored| stored.loaded),
                bytes,
            })
        };
        self.characters.get_or_read(who, read).await
    }
}

impl Writer<'_> {
    /// As they are stored now, deleted or not.
    pub async fn character(&mut self, who: CharacterRef) -> sqlx::Result<Option<StoredCharacter>> {
        let Some(row) = load(&mut self.transaction, who).await? else {
            return Ok(None);
        };
        self.written.store.decode(row).await.map(Some)
    }

    /// Those of them that exist and aren't deleted, in one round trip.
    pub async fn characters(
        &mut self,
        wanted: &BTreeSet<CharacterRef>,
    ) -> sqlx::Result<Vec<StoredCharacter>> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let pairs: Vec<_> = (0..wanted.len())
            .map(|at| format!("(user_id = ${} AND id = ${})", 2 * at + 1, 2 * at + 2))
            .collect();
        let statement = format!(
            "SELECT user_id, id, sheet, state, revision, name_key FROM characters WHERE {}",
            pairs.join(" OR ")
        );
        let mut query = sqlx::query_as(AssertSqlSafe(statement));
        for who in wanted {
            query = query.bind(who.user).bind(who.id);
        }
        let rows: Vec<Row> = query.fetch_all(&mut *self.transaction).await?;
        let mut stored = Vec::new();
        for row in rows.into_iter().filter(|row| row.name_key.is_some()) {
            stored.push(self.written.store.decode(row).await?);
        }
        Ok(stored)
    }

    /// As they were before their last import.
    pub async fn previous_sheet(&mut self, who: CharacterRef) -> sqlx::Result<Option<Export>> {
        let previous: Option<String> =
            sqlx::query_scalar("SELECT previous FROM characters WHERE user_id = $1 AND id = $2")
                .bind(who.user)
                .bind(who.id)
                .fetch_one(&mut *self.transaction)
                .await?;
        previous.as_deref().map(decoded).transpose()
    }

    /// Writes their values, as their next revision.
    pub async fn save_values(&mut self, stored: &mut StoredCharacter) -> sqlx::Result<()> {
        stored.revision += 1;
        self.written.characters.push(stored.who);
        sqlx::query(
            "UPDATE characters SET state = $3, revision = $4 WHERE user_id = $1 AND id = $2",
        )
        .bind(stored.who.user)
        .bind(stored.who.id)
        .bind(encoded(&stored.loaded.character.values)?)
        .bind(stored.revision)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }

    /// Writes all of them, as their next revision.
    pub async fn save_sheet(
        &mut self,
        stored: &mut StoredCharacter,
        previous: Option<&Export>,
    ) -> sqlx::Result<()> {
        stored.revision += 1;
        self.written.characters.push(stored.who);
        self.written.rosters.push(stored.who.user);
        let Character { sheet, values, .. } = &stored.loaded.character;
        let statement =
            "INSERT INTO characters (user_id, id, name_key, name, sheet, state, previous, revision)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (user_id, id) DO UPDATE SET
            name_key = excluded.name_key, name = excluded.name, sheet = excluded.sheet,
            state = excluded.state, previous = excluded.previous, revision = excluded.revision";
        sqlx::query(statement)
            .bind(stored.who.user)
            .bind(stored.who.id)
            .bind(stored.name_key())
            .bind(sheet.name.clone())
            .bind(encoded(&**sheet)?)
            .bind(encoded(values)?)
            .bind(previous.map(encoded).transpose()?)
            .bind(stored.revision)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }

    /// Leaves nothing to bring back.
    pub async fn erase(&mut self, who: CharacterRef) -> sqlx::Result<()> {
        self.written.characters.push(who);
        self.written.rosters.push(who.user);
        sqlx::query("DELETE FROM characters WHERE user_id = $1 AND id = $2")
            .bind(who.user)
            .bind(who.id)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}
