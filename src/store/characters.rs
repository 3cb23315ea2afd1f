//! Each user's characters and presets: reading one, and writing one.

use std::collections::BTreeSet;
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
    fn decode(self) -> sqlx::Result<StoredCharacter> {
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
        Ok(StoredCharacter {
            revision: self.revision,
            is_deleted: self.name_key.is_none(),
            bytes: self.sheet.len() + self.state.len(),
            ..StoredCharacter::new(self.user_id, character)
        })
    }
}

async fn decode(row: Option<Row>) -> sqlx::Result<Option<StoredCharacter>> {
    let Some(row) = row else { return Ok(None) };
    aside(move || row.decode().map(Some)).await?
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
            let stored = decode(row).await?.filter(|stored| !stored.is_deleted);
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
        decode(load(&mut self.transaction, who).await?).await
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
        aside(move || {
            rows.into_iter()
                .filter(|row| row.name_key.is_some())
                .map(Row::decode)
                .collect()
        })
        .await?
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
