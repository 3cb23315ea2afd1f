//! The names of a user's characters, and which is in use in each channel.

use std::collections::HashMap;
use std::sync::Arc;

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::database::Lock;
use super::{Id, PRESETS, Place, RequestError, Store, Writer};
use crate::character::{CharacterId, CharacterRef};
use crate::notation::name_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: CharacterId,
    pub name: String,
}

#[derive(Debug, Default)]
pub struct Roster {
    /// By name.
    pub characters: Vec<Listed>,
    /// Those that are kept only for Undo.
    pub deleted: Vec<CharacterId>,
    pub has_presets: bool,
    /// Whether a reply of theirs may have been lost.
    pub has_unseen: bool,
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

    /// By their whole name.
    pub fn named(&self, name: &str) -> Option<&Listed> {
        let key = name_key(name);
        self.characters
            .iter()
            .find(|listed| name_key(&listed.name) == key)
    }
}

/// One round trip, since nearly every reply needs it.
async fn load(connection: &mut AnyConnection, user: Id) -> sqlx::Result<Roster> {
    let query = "SELECT CASE WHEN name_key IS NULL THEN 'deleted' ELSE 'sheet' END, id, name, CAST(0 AS BIGINT) FROM characters WHERE user_id = $1
        UNION ALL SELECT 'use', character_id, '', channel_id FROM characters_in_use WHERE user_id = $1
        UNION ALL SELECT 'unseen', id, '', channel_id FROM events WHERE user_id = $1 AND status = 'unseen'";
    let rows: Vec<(String, CharacterId, String, Id)> = sqlx::query_as(query)
        .bind(user)
        .fetch_all(connection)
        .await?;
    let mut roster = Roster::default();
    for (kind, id, name, channel) in rows {
        match kind.as_str() {
            "use" => drop(roster.by_channel.insert(channel, id)),
            "unseen" => roster.has_unseen = true,
            "deleted" => roster.deleted.push(id),
            _ if id == PRESETS => roster.has_presets = true,
            _ => roster.characters.push(Listed { id, name }),
        }
    }
    roster
        .characters
        .sort_by(|first, second| first.name.cmp(&second.name));
    Ok(roster)
}

impl Writer<'_> {
    pub async fn roster(&mut self, user: Id) -> sqlx::Result<Roster> {
        load(&mut self.transaction, user).await
    }

    pub async fn put_in_use(&mut self, who: CharacterRef, place: Place) -> sqlx::Result<()> {
        self.written.rosters.push(who.user);
        let statement = "INSERT INTO characters_in_use (user_id, channel_id, guild_id, character_id) VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, channel_id) DO UPDATE SET character_id = excluded.character_id";
        sqlx::query(statement)
            .bind(who.user)
            .bind(place.own())
            .bind(place.guild)
            .bind(who.id)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}

impl Store {
    pub async fn roster(&self, user: Id) -> Result<Arc<Roster>, RequestError> {
        let read = async {
            let roster = self
                .database
                .read(|mut connection| async move { load(&mut connection, user).await })
                .await?;
            let bytes = 200 * roster.characters.len() + 32 * roster.by_channel.len();
            Ok(Weighed {
                value: Arc::new(roster),
                bytes,
            })
        };
        self.rosters.get_or_read(user, read).await
    }

    pub async fn use_character(&self, who: CharacterRef, place: Place) -> Result<(), RequestError> {
        let write = async move |mut writer: Writer<'_>| {
            writer.put_in_use(who, place).await?;
            Ok(writer.commit().await?)
        };
        self.write(&[Lock::User(who.user)], write).await
    }
}
