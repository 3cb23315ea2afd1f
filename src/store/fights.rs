//! Each channel's fight.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::json::{decoded, encoded, user_list};
use super::{Id, Place, RequestError, Store, Writer};
use crate::combat::Fight;

/// The user id that a channel's enemies are stored under. No real user's is negative.
pub fn enemies_user(place: Place) -> Id {
    -place.own()
}

async fn load(connection: &mut AnyConnection, channel: Id) -> sqlx::Result<Option<Fight>> {
    let state: Option<String> =
        sqlx::query_scalar("SELECT state FROM fights WHERE channel_id = $1")
            .bind(channel)
            .fetch_optional(connection)
            .await?;
    state.as_deref().map(decoded).transpose()
}

async fn save(
    connection: &mut AnyConnection,
    channel: Id,
    guild: Option<Id>,
    fight: &Fight,
) -> sqlx::Result<()> {
    let statement =
        "INSERT INTO fights (channel_id, guild_id, users, state) VALUES ($1, $2, $3, $4)
        ON CONFLICT (channel_id) DO UPDATE SET users = excluded.users, state = excluded.state";
    sqlx::query(statement)
        .bind(channel)
        .bind(guild)
        .bind(user_list(fight.users()))
        .bind(encoded(fight)?)
        .execute(connection)
        .await?;
    Ok(())
}

/// With its enemies, and the events that tell of their HP.
async fn delete(connection: &mut AnyConnection, channel: Id) -> sqlx::Result<()> {
    for statement in [
        "DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, event_id FROM effects WHERE owner_id = 0 - $1)",
        "DELETE FROM characters WHERE user_id = 0 - $1",
        "DELETE FROM fights WHERE channel_id = $1",
    ] {
        sqlx::query(statement)
            .bind(channel)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

/// Deletes the fights that the user runs, and takes them out of the others.
pub(super) async fn forget_user(connection: &mut AnyConnection, user: Id) -> sqlx::Result<()> {
    let query =
        sqlx::query_as("SELECT channel_id, guild_id, state FROM fights WHERE users LIKE $1")
            .bind(format!("%,{user},%"));
    let rows: Vec<(Id, Option<Id>, String)> = query.fetch_all(&mut *connection).await?;
    for (channel, guild, state) in rows {
        let mut fight: Fight = decoded(&state)?;
        if fight.gm == user {
            delete(connection, channel).await?;
            continue;
        }
        // A member whom they typed as a stat block is stored with the enemies.
        for fighter in fight
            .fighters
            .iter()
            .filter(|fighter| fighter.player == Some(user))
        {
            sqlx::query("DELETE FROM characters WHERE user_id = $1 AND id = $2")
                .bind(fighter.who.user)
                .bind(fighter.who.id)
                .execute(&mut *connection)
                .await?;
        }
        fight.forget(user);
        save(connection, channel, guild, &fight).await?;
    }
    Ok(())
}

pub(super) async fn forget_server(connection: &mut AnyConnection, guild: Id) -> sqlx::Result<()> {
    let channels: Vec<Id> = sqlx::query_scalar("SELECT channel_id FROM fights WHERE guild_id = $1")
        .bind(guild)
        .fetch_all(&mut *connection)
        .await?;
    for channel in channels {
        delete(connection, channel).await?;
    }
    Ok(())
}

impl Store {
    /// From the cache.
    pub async fn fight(&self, place: Place) -> Result<Option<Arc<Fight>>, RequestError> {
        let read = async {
            let fight = self
                .database
                .read(|mut connection| async move { load(&mut connection, place.own()).await })
                .await?;
            Ok(Weighed {
                bytes: fight.as_ref().map_or(0, |fight| 200 * fight.fighters.len()),
                value: fight.map(Arc::new),
            })
        };
        self.fights.get_or_read(place.own(), read).await
    }
}

impl Writer<'_> {
    pub async fn fight(&mut self, place: Place) -> sqlx::Result<Option<Fight>> {
        load(&mut self.transaction, place.own()).await
    }

    /// `None` ends it.
    pub async fn save_fight(&mut self, place: Place, fight: Option<&Fight>) -> sqlx::Result<()> {
        self.written.fights.push(place.own());
        match fight {
            Some(fight) => save(&mut self.transaction, place.own(), place.guild, fight).await,
            None => delete(&mut self.transaction, place.own()).await,
        }
    }
}
