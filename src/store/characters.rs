//! Each user's characters and presets.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::cache::Weighed;
use super::clock::next_revision;
use super::database::{Committed, Lock, Pooled, Statement};
use super::error::RequestError;
use super::handle::{Freshness, Store};
use super::json::{decoded, encoded, on_blocking_thread};
use crate::character::files::Export;
use crate::character::{Character, CharacterId, CharacterRef, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::name_key;
use crate::request::Id;
use crate::table::{CharacterWrite, Revision, SavedCharacter};

/// The id of the sheet that holds a user's presets.
pub const PRESETS: CharacterId = -1;

#[derive(sqlx::FromRow)]
struct CharacterRow {
    user_id: Id,
    id: CharacterId,
    sheet: String,
    state: String,
    revision: Revision,
    name_key: Option<String>,
}

impl CharacterRow {
    fn who(&self) -> CharacterRef {
        CharacterRef {
            user: self.user_id,
            id: self.id,
        }
    }

    fn decode(&self) -> sqlx::Result<SavedCharacter> {
        let mut sheet: Sheet = decoded(&self.sheet)?;
        // The migration that made them a sheet left them in no order.
        if self.id == PRESETS {
            sheet
                .entries
                .sort_by_cached_key(|entry| name_key(&entry.name));
        }
        let character = Character {
            state: decoded(&self.state)?,
            ..Character::new(self.id, sheet)
        };
        Ok(SavedCharacter {
            loaded: Arc::new(CATALOG.load(character)),
            revision: self.revision,
            is_deleted: self.name_key.is_none(),
        })
    }
}

/// In one round trip.
async fn load(
    connection: &mut AnyConnection,
    wanted: &[CharacterRef],
) -> sqlx::Result<Vec<CharacterRow>> {
    let pair = |at: usize| format!("(user_id = ${} AND id = ${})", 2 * at + 1, 2 * at + 2);
    let pairs: Vec<_> = (0..wanted.len()).map(pair).collect();
    let statement = format!(
        "SELECT user_id, id, sheet, state, revision, name_key FROM characters WHERE {}",
        pairs.join(" OR ")
    );
    let mut query = sqlx::query_as(AssertSqlSafe(statement));
    for who in wanted {
        query = query.bind(who.user).bind(who.id);
    }
    query.fetch_all(connection).await
}

pub(super) fn weighed(saved: Option<SavedCharacter>) -> Weighed<Option<SavedCharacter>> {
    Weighed {
        bytes: saved.as_ref().map_or(0, |saved| saved.loaded.bytes()),
        value: saved,
    }
}

impl Store {
    /// One that is still at the revision that was last read isn't decoded again.
    async fn read_characters(
        &self,
        wanted: &[CharacterRef],
    ) -> Result<BTreeMap<CharacterRef, SavedCharacter>, RequestError> {
        let read = async |mut connection: Pooled| load(&mut connection, wanted).await;
        let mut found = BTreeMap::new();
        let mut changed = Vec::new();
        for row in self.database.read(read).await? {
            match self.known_character(row.who()) {
                Some(known) if known.revision == row.revision => {
                    drop(found.insert(row.who(), known))
                }
                _ => changed.push(row),
            }
        }
        if !changed.is_empty() {
            let decode = move || -> sqlx::Result<Vec<_>> {
                changed
                    .iter()
                    .map(|row| Ok((row.who(), row.decode()?)))
                    .collect()
            };
            found.extend(on_blocking_thread(decode).await??);
        }
        Ok(found)
    }

    /// Deleted or not.
    pub async fn saved_character(
        &self,
        who: CharacterRef,
        freshness: Freshness,
    ) -> Result<Option<SavedCharacter>, RequestError> {
        freshness.apply(&self.characters, &who);
        let read = async { Ok(weighed(self.read_characters(&[who]).await?.remove(&who))) };
        self.characters.get_or_read(who, read).await
    }

    /// `None` for one that is deleted.
    pub async fn character(
        &self,
        who: CharacterRef,
    ) -> Result<Option<Arc<LoadedCharacter>>, RequestError> {
        let saved = self.saved_character(who, Freshness::Cached).await?;
        Ok(saved
            .filter(|saved| !saved.is_deleted)
            .map(|saved| saved.loaded))
    }

    /// Those of them that exist, deleted or not.
    pub async fn characters(
        &self,
        wanted: BTreeSet<CharacterRef>,
        freshness: Freshness,
    ) -> Result<BTreeMap<CharacterRef, SavedCharacter>, RequestError> {
        let mut found = BTreeMap::new();
        let mut unread = Vec::new();
        for who in wanted {
            match self
                .characters
                .get(&who)
                .filter(|_| freshness == Freshness::Cached)
            {
                Some(cached) => found.extend(cached.map(|saved| (who, saved))),
                None => unread.push(who),
            }
        }
        if !unread.is_empty() {
            let stamp = self.characters.stamp();
            let read = self.read_characters(&unread).await?;
            for who in unread {
                self.characters
                    .put(who, stamp, weighed(read.get(&who).cloned()));
            }
            found.extend(read);
        }
        Ok(found)
    }

    /// As they were before their last import.
    pub async fn replaced_sheet(&self, who: CharacterRef) -> Result<Option<Export>, RequestError> {
        let read = async |mut connection: Pooled| {
            let query = sqlx::query_scalar(
                "SELECT previous FROM characters WHERE user_id = $1 AND id = $2",
            );
            query
                .bind(who.user)
                .bind(who.id)
                .fetch_optional(&mut *connection)
                .await
        };
        let previous: Option<Option<String>> = self.database.read(read).await?;
        Ok(
            on_blocking_thread(move || previous.flatten().as_deref().map(decoded).transpose())
                .await??,
        )
    }

    /// `None` leaves them with no presets. False if they have changed since `read_at`.
    pub async fn save_presets(
        &self,
        user: Id,
        presets: Option<Arc<LoadedCharacter>>,
        read_at: Option<Revision>,
    ) -> Result<bool, RequestError> {
        let who = CharacterRef { user, id: PRESETS };
        let write = match presets {
            Some(loaded) => CharacterWrite::Sheet {
                loaded,
                replaced: None,
            },
            None => CharacterWrite::Erase,
        };
        let revision = next_revision(read_at.unwrap_or(0));
        let statement =
            on_blocking_thread(move || save_character(who, &write, read_at, revision)).await??;
        let result = self
            .database
            .commit(&[Lock::User(user)], vec![statement], || ())
            .await;
        self.characters.outdate(&who);
        self.rosters.outdate(&user);
        Ok(result? == Committed::Yes)
    }
}

/// A conflict if the character is no longer as they were read. `read_at` is `None` for one who is new.
pub(super) fn save_character(
    who: CharacterRef,
    write: &CharacterWrite,
    read_at: Option<Revision>,
    revision: Revision,
) -> sqlx::Result<Statement> {
    let guard = |sql| {
        Statement::guard(sql)
            .bind(who.user)
            .bind(who.id)
            .bind(read_at.unwrap_or(0))
    };
    let with_state = |sql, loaded: &LoadedCharacter| -> sqlx::Result<_> {
        let state = encoded(&loaded.character.state)?;
        Ok(guard(sql)
            .bind(revision)
            .bind(state)
            .bind(name_key(loaded.name())))
    };
    Ok(match write {
        CharacterWrite::Erase if read_at.is_none() => {
            Statement::new("DELETE FROM characters WHERE user_id = $1 AND id = $2 AND name_key IS NULL").bind(who.user).bind(who.id)
        }
        CharacterWrite::Erase => guard("DELETE FROM characters WHERE user_id = $1 AND id = $2 AND revision = $3"),
        CharacterWrite::Delete => {
            guard("UPDATE characters SET revision = $4, name_key = NULL WHERE user_id = $1 AND id = $2 AND revision = $3").bind(revision)
        }
        CharacterWrite::State(loaded) => with_state(
            "UPDATE characters SET revision = $4, state = $5, name_key = $6 WHERE user_id = $1 AND id = $2 AND revision = $3",
            loaded,
        )?,
        CharacterWrite::Sheet { loaded, replaced } => {
            let sql = match read_at {
                None => "INSERT INTO characters (user_id, id, revision, state, name_key, name, sheet, previous)
                    SELECT $1, $2, $4, $5, $6, $7, $8, $9 WHERE $3 = 0 ON CONFLICT DO NOTHING",
                Some(_) => "UPDATE characters SET revision = $4, state = $5, name_key = $6, name = $7, sheet = $8, previous = $9
                    WHERE user_id = $1 AND id = $2 AND revision = $3",
            };
            let (sheet, previous) = (encoded(&*loaded.character.sheet)?, replaced.as_ref().map(encoded).transpose()?);
            with_state(sql, loaded)?.bind(loaded.name()).bind(sheet).bind(previous)
        }
    })
}
