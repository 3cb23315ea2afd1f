//! Which characters a user has, and which of them is in use in each channel.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::characters::PRESETS;
use super::database::Statement;
use super::error::RequestError;
use super::handle::{Freshness, Store};
use crate::character::CharacterId;
use crate::request::{Id, Place};
use crate::table::{Listed, Roster};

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
            "use" => drop(roster.picked.insert(channel, id)),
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

/// With `None` the channel has no pick of its own, and a forum's post falls back on the forum's.
pub(super) fn save_pick(user: Id, place: Place, picked: Option<CharacterId>) -> Statement {
    let statement = |sql| Statement::new(sql).bind(user).bind(place.own());
    match picked {
        None => statement("DELETE FROM characters_in_use WHERE user_id = $1 AND channel_id = $2"),
        Some(id) => statement(
            "INSERT INTO characters_in_use (user_id, channel_id, guild_id, character_id) VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, channel_id) DO UPDATE SET character_id = excluded.character_id",
        )
        .bind(place.guild)
        .bind(id),
    }
}

impl Store {
    pub async fn roster(&self, user: Id) -> Result<Arc<Roster>, RequestError> {
        let read = async {
            let roster = self
                .database
                .read(|mut connection| async move { load(&mut connection, user).await })
                .await?;
            let bytes = 200 * roster.characters.len() + 32 * roster.picked.len();
            Ok(Weighed {
                value: Arc::new(roster),
                bytes,
            })
        };
        self.rosters.get_or_read(user, read).await
    }

    pub async fn roster_as(
        &self,
        user: Id,
        freshness: Freshness,
    ) -> Result<Arc<Roster>, RequestError> {
        freshness.apply(&self.rosters, &user);
        self.roster(user).await
    }
}
