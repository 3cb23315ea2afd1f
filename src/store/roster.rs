//! The names of a user's characters, and which is in use in each channel.

use super::cache::Weighed;
use super::database::{Lock, Pooled, Transaction};
use super::{Id, Place, Store, StoreError};
use crate::character::CharacterId;
use sqlx::AnyConnection;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: CharacterId,
    pub name: String,
}

#[derive(Debug, Default)]
pub struct Roster {
    /// By name.
    pub characters: Vec<Listed>,
    by_channel: HashMap<Id, CharacterId>,
}

/// Stored for a channel in which the user has put their character away.
pub const NOBODY: CharacterId = 0;

impl Roster {
    /// A forum's post falls back on the forum.
    pub fn in_use(&self, place: Place) -> Option<&Listed> {
        let id = self
            .by_channel
            .get(&place.own())
            .or(self.by_channel.get(&place.channel))?;
        self.characters.iter().find(|listed| listed.id == *id)
    }
}

pub(super) async fn put_in_use(
    connection: &mut AnyConnection,
    user: Id,
    place: Place,
    character: CharacterId,
) -> sqlx::Result<()> {
    let statement = "INSERT INTO characters_in_use (user_id, channel_id, guild_id, character_id) VALUES ($1, $2, $3, $4)
        ON CONFLICT (user_id, channel_id) DO UPDATE SET character_id = excluded.character_id";
    sqlx::query(statement)
        .bind(user)
        .bind(place.own())
        .bind(place.guild)
        .bind(character)
        .execute(connection)
        .await?;
    Ok(())
}

impl Store {
    pub async fn roster(&self, user: Id) -> Result<Arc<Roster>, StoreError> {
        self.rosters.get_or_read(user, self.read_roster(user)).await
    }

    async fn read_roster(&self, user: Id) -> Result<Weighed<Arc<Roster>>, StoreError> {
        let query = "SELECT id, name, CAST(NULL AS BIGINT) FROM characters WHERE user_id = $1 AND name_key IS NOT NULL
            UNION ALL SELECT character_id, '', channel_id FROM characters_in_use WHERE user_id = $1";
        let rows: Vec<(CharacterId, String, Option<Id>)> = self
            .database
            .read(|mut connection| async move {
                sqlx::query_as(query)
                    .bind(user)
                    .fetch_all(&mut *connection)
                    .await
            })
            .await?;
        let bytes = rows.iter().map(|(_, name, _)| 64 + name.len()).sum();
        let mut roster = Roster::default();
        for (id, name, channel) in rows {
            match channel {
                Some(channel) => drop(roster.by_channel.insert(channel, id)),
                None => roster.characters.push(Listed { id, name }),
            }
        }
        roster
            .characters
            .sort_by(|first, second| first.name.cmp(&second.name));
        Ok(Weighed {
            value: Arc::new(roster),
            bytes,
        })
    }

    pub async fn use_character(
        &self,
        user: Id,
        place: Place,
        character: CharacterId,
    ) -> Result<(), StoreError> {
        let write = async move |mut transaction: Transaction| {
            put_in_use(&mut transaction, user, place, character).await?;
            transaction.commit().await
        };
        let result = self.database.write(Lock::User(user), write).await;
        self.rosters.outdate(&user);
        result
    }

    /// Each character that is in use in the place itself, with their user, up to `most`.
    pub async fn characters_in(
        &self,
        place: Place,
        most: i64,
    ) -> Result<Vec<(Id, CharacterId)>, StoreError> {
        let query = "SELECT used.user_id, id FROM characters_in_use AS used JOIN characters
            ON characters.user_id = used.user_id AND id = character_id
            WHERE channel_id = $1 AND name_key IS NOT NULL ORDER BY name, id LIMIT $2";
        let read = async move |mut connection: Pooled| {
            sqlx::query_as(query)
                .bind(place.own())
                .bind(most)
                .fetch_all(&mut *connection)
                .await
        };
        self.database
            .read_in_turn(Lock::Channel(place.channel), read)
            .await
    }
}
