//! Each user's characters: reading one, and changing one.

use super::cache::Weighed;
use super::database::{Lock, Transaction};
use super::roster::{self, Listed};
use super::rows::aside;
use super::{Id, Place, Store, StoreError};
use crate::answer::Refusal;
use crate::character::{CHARACTERS, Character, CharacterId, Journal, Kept, Playing};
use crate::games::CATALOG;
use crate::notation::{Variables, name_key};
use crate::odds::limits::OutOfRange;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use std::sync::Arc;

/// The `state` column.
#[derive(Serialize, Deserialize)]
struct State {
    values: Variables,
    journal: Journal,
}

pub enum Wanted {
    Id(CharacterId),
    Name(String),
}

/// One character, among the user's others.
pub struct Shelf {
    /// `None` if there is no such character. An edit may put one here.
    pub kept: Option<Kept>,
    /// Those that are not deleted.
    pub others: Vec<Listed>,
    /// No character of the user's has it.
    pub free_id: CharacterId,
}

#[derive(Debug)]
pub enum NoRoom {
    NameTaken(String),
    TooMany(OutOfRange),
}

impl Shelf {
    /// Whether one of this name can stand beside the others.
    pub fn admit(&self, name: &str) -> Result<(), NoRoom> {
        if self.has_other(name) {
            return Err(NoRoom::NameTaken(name.to_owned()));
        }
        CHARACTERS
            .check_count(self.others.len() + 1)
            .map_err(NoRoom::TooMany)?;
        Ok(())
    }

    pub fn has_other(&self, name: &str) -> bool {
        let key = name_key(name);
        self.others.iter().any(|other| name_key(&other.name) == key)
    }
}

impl From<NoRoom> for Refusal {
    fn from(error: NoRoom) -> Self {
        match error {
            NoRoom::NameTaken(name) => text!("character-name-taken", name = name).into(),
            NoRoom::TooMany(error) => error.into(),
        }
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    id: CharacterId,
    name: String,
    name_key: Option<String>,
    /// These three are fetched only for the character that is wanted.
    sheet: Option<String>,
    state: Option<String>,
    previous: Option<String>,
}

fn decoded<T: for<'a> Deserialize<'a>>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json)
        .map_err(|_| sqlx::Error::Decode("a stored character is not readable".into()))
}

fn encoded(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

async fn load(connection: &mut AnyConnection, user: Id, wanted: &Wanted) -> sqlx::Result<Vec<Row>> {
    let (id, key) = match wanted {
        Wanted::Id(id) => (*id, String::new()),
        Wanted::Name(name) => (0, name_key(name)),
    };
    let query =
        "SELECT id, name, name_key, CASE WHEN id = $2 OR name_key = $3 THEN sheet END AS sheet,
        CASE WHEN id = $2 OR name_key = $3 THEN state END AS state,
        CASE WHEN id = $2 OR name_key = $3 THEN previous END AS previous
        FROM characters WHERE user_id = $1";
    sqlx::query_as(query)
        .bind(user)
        .bind(id)
        .bind(key)
        .fetch_all(connection)
        .await
}

fn shelf_of(rows: Vec<Row>) -> sqlx::Result<Shelf> {
    // Random, so that an old button doesn't reach a new character. Short, because buttons hold it.
    let mut free_id = rand::random_range(1..100_000);
    while rows.iter().any(|row| row.id == free_id) {
        free_id += 1;
    }
    let mut shelf = Shelf {
        kept: None,
        others: Vec::new(),
        free_id,
    };
    for Row {
        id,
        name,
        name_key: key,
        sheet,
        state,
        previous,
    } in rows
    {
        if let (Some(sheet), Some(state)) = (sheet, state) {
            let State { values, journal } = decoded(&state)?;
            shelf.kept = Some(Kept {
                character: Character {
                    id,
                    sheet: Arc::new(decoded(&sheet)?),
                    values,
                },
                journal,
                previous: previous.as_deref().map(decoded).transpose()?,
                is_deleted: key.is_none(),
            });
        } else if key.is_some() {
            shelf.others.push(Listed { id, name });
        }
    }
    Ok(shelf)
}

/// A character's columns.
struct Written {
    id: CharacterId,
    name: String,
    key: Option<String>,
    state: String,
    is_withdrawn: bool,
    /// With the previous one. `None` where it hasn't changed.
    sheet: Option<(String, Option<String>)>,
}

impl Written {
    fn of(kept: Kept, has_new_sheet: bool) -> sqlx::Result<Self> {
        let is_withdrawn = kept.is_withdrawn();
        let Character { id, sheet, values } = kept.character;
        let mut written = Self {
            id,
            name: sheet.name.clone(),
            key: if kept.is_deleted {
                None
            } else {
                Some(name_key(&sheet.name))
            },
            is_withdrawn,
            state: encoded(&State {
                values,
                journal: kept.journal,
            })?,
            sheet: None,
        };
        if has_new_sheet {
            written.sheet = Some((
                encoded(&*sheet)?,
                kept.previous.as_ref().map(encoded).transpose()?,
            ));
        }
        Ok(written)
    }

    async fn save(self, connection: &mut AnyConnection, user: Id) -> sqlx::Result<()> {
        if self.is_withdrawn {
            let statement = "DELETE FROM characters WHERE user_id = $1 AND id = $2";
            sqlx::query(statement)
                .bind(user)
                .bind(self.id)
                .execute(connection)
                .await?;
            return Ok(());
        }
        // Only the latest deletion can be undone.
        if self.key.is_none() {
            let purge =
                "DELETE FROM characters WHERE user_id = $1 AND name_key IS NULL AND id <> $2";
            sqlx::query(purge)
                .bind(user)
                .bind(self.id)
                .execute(&mut *connection)
                .await?;
        }
        let statement = match self.sheet {
            None => "UPDATE characters SET name_key = $3, state = $4 WHERE user_id = $1 AND id = $2",
            Some(_) => "INSERT INTO characters (user_id, id, name_key, state, name, sheet, previous)
                VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (user_id, id) DO UPDATE SET name_key = excluded.name_key,
                state = excluded.state, name = excluded.name, sheet = excluded.sheet, previous = excluded.previous",
        };
        let mut query = sqlx::query(statement)
            .bind(user)
            .bind(self.id)
            .bind(self.key)
            .bind(self.state);
        if let Some((sheet, previous)) = self.sheet {
            query = query.bind(self.name).bind(sheet).bind(previous);
        }
        query.execute(connection).await?;
        Ok(())
    }
}

impl Store {
    /// `None` for one that is deleted.
    pub async fn character(
        &self,
        user: Id,
        id: CharacterId,
    ) -> Result<Option<Arc<Playing>>, StoreError> {
        let read = self.read_character(user, id);
        self.characters.get_or_read((user, id), read).await
    }

    async fn read_character(
        &self,
        user: Id,
        id: CharacterId,
    ) -> Result<Weighed<Option<Arc<Playing>>>, StoreError> {
        let query = "SELECT sheet, state FROM characters WHERE user_id = $1 AND id = $2 AND name_key IS NOT NULL";
        let row: Option<(String, String)> = self
            .database
            .read(|mut connection| async move {
                sqlx::query_as(query)
                    .bind(user)
                    .bind(id)
                    .fetch_optional(&mut *connection)
                    .await
            })
            .await?;
        let mut bytes = 0;
        let mut character = None;
        if let Some((sheet, state)) = row {
            // With its keys and its maps, a character takes some times their text.
            bytes = 4 * (sheet.len() + state.len());
            let build = move || -> sqlx::Result<_> {
                let State { values, .. } = decoded(&state)?;
                Ok(CATALOG.playing(Character {
                    id,
                    sheet: Arc::new(decoded(&sheet)?),
                    values,
                }))
            };
            character = Some(Arc::new(aside(build).await??));
        }
        Ok(Weighed {
            value: character,
            bytes,
        })
    }

    /// Stores all that `edit` does, or nothing if it refuses. With a `place`, the character is then in use there.
    pub async fn edit_character<T: Send + 'static, E: Send + 'static>(
        &self,
        user: Id,
        wanted: Wanted,
        place: Option<Place>,
        edit: impl FnOnce(&mut Shelf) -> Result<T, E> + Send + 'static,
    ) -> Result<Result<T, E>, StoreError> {
        let edited = move |rows| -> sqlx::Result<_> {
            let mut shelf = shelf_of(rows)?;
            let sheet = shelf
                .kept
                .as_ref()
                .map(|kept| Arc::clone(&kept.character.sheet));
            let told = edit(&mut shelf);
            let (Some(kept), Ok(_)) = (shelf.kept, &told) else {
                return Ok((told, None));
            };
            let has_new_sheet =
                sheet.is_none_or(|sheet| !Arc::ptr_eq(&sheet, &kept.character.sheet));
            Ok((told, Some(Written::of(kept, has_new_sheet)?)))
        };
        let mut changed = None;
        let noted = &mut changed;
        let write = async move |mut transaction: Transaction| {
            let rows = load(&mut transaction, user, &wanted).await?;
            let (told, written) = aside(|| edited(rows)).await??;
            if let Some(written) = written {
                let id = written.id;
                *noted = Some(id);
                written.save(&mut transaction, user).await?;
                if let Some(place) = place {
                    roster::put_in_use(&mut transaction, user, place, id).await?;
                }
                transaction.commit().await?;
            }
            Ok(told)
        };
        let result = self.database.write(Lock::User(user), write).await;
        if let Some(id) = changed {
            self.characters.outdate(&(user, id));
            self.rosters.outdate(&user);
        }
        result
    }
}
