//! What each action did. An event guards against its repeat, and is what Undo takes back.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::database::{Lock, Pooled};
use super::json::{decoded, encoded};
use super::{Id, Place, RequestError, Store, Writer};
use crate::character::{Changed, CharacterRef};

pub const LIFETIME_DAYS: i64 = 30;
const DAY: i64 = 24 * 60 * 60;

pub(super) fn now() -> i64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as i64)
}

/// In days since 1970.
pub fn today() -> i64 {
    now() / DAY
}

/// Tells one of a user's results from the others, stored or not. It holds the day that it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EventId(pub i64);

impl EventId {
    pub fn random() -> Self {
        Self(today() << 31 | i64::from(rand::random::<u32>() >> 1))
    }

    /// Whether an event that followed from it may be gone by now.
    pub fn is_expired(self) -> bool {
        today() - (self.0 >> 31) >= LIFETIME_DAYS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventStatus {
    Standing,
    /// It stands, but its reply may not have reached the player.
    Unseen,
    /// Its changes are taken back. Its dice stay as they fell.
    Undone,
    /// Undone, and another choice may be made in its place, so nothing may follow from its dice.
    Retracted,
}

impl EventStatus {
    const NAMES: [(Self, &str); 4] = [
        (Self::Standing, "standing"),
        (Self::Unseen, "unseen"),
        (Self::Undone, "undone"),
        (Self::Retracted, "retracted"),
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub fn stands(self) -> bool {
        matches!(self, Self::Standing | Self::Unseen)
    }
}

pub struct Event {
    pub user: Id,
    pub id: EventId,
    /// No two events have the same.
    pub key: Option<String>,
    pub channel: Id,
    pub status: EventStatus,
    /// What the player was shown, with its dice.
    pub reply: String,
}

/// What an event did to one character.
#[derive(Clone, Debug)]
pub struct Effect {
    pub who: CharacterRef,
    /// Theirs, afterwards.
    pub revision: i64,
    pub mutation: Mutation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mutation {
    Values(Vec<Changed>),
    Created,
    /// By another import. Only this bot's own file brings values with it.
    Replaced {
        with_values: bool,
    },
    Deleted,
}

#[derive(sqlx::FromRow)]
struct EventRow {
    user_id: Id,
    id: i64,
    idempotency_key: Option<String>,
    channel_id: Id,
    status: String,
    reply: String,
}

impl From<EventRow> for Event {
    fn from(row: EventRow) -> Self {
        let status = EventStatus::NAMES
            .into_iter()
            .find(|&(_, name)| name == row.status);
        Self {
            user: row.user_id,
            id: EventId(row.id),
            key: row.idempotency_key,
            channel: row.channel_id,
            status: status.map_or(EventStatus::Undone, |(status, _)| status),
            reply: row.reply,
        }
    }
}

#[derive(sqlx::FromRow)]
struct EffectRow {
    owner_id: Id,
    character_id: i64,
    revision: i64,
    effect: String,
}

fn effects_of(rows: Vec<EffectRow>) -> sqlx::Result<Vec<Effect>> {
    let effect = |row: EffectRow| {
        let who = CharacterRef {
            user: row.owner_id,
            id: row.character_id,
        };
        Ok(Effect {
            who,
            revision: row.revision,
            mutation: decoded(&row.effect)?,
        })
    };
    rows.into_iter().map(effect).collect()
}

async fn load_effects(
    connection: &mut AnyConnection,
    user: Id,
    id: EventId,
) -> sqlx::Result<Vec<Effect>> {
    let query = sqlx::query_as("SELECT * FROM effects WHERE user_id = $1 AND event_id = $2");
    effects_of(query.bind(user).bind(id.0).fetch_all(connection).await?)
}

/// Those that `Roster::has_unseen` tells of, the oldest first.
async fn load_unseen(connection: &mut AnyConnection, user: Id) -> sqlx::Result<Vec<EventRow>> {
    sqlx::query_as(
        "SELECT * FROM events WHERE user_id = $1 AND status = 'unseen' ORDER BY made_at LIMIT 10",
    )
    .bind(user)
    .fetch_all(connection)
    .await
}

impl Store {
    /// They never change, so they can be read before their characters are locked.
    pub async fn effects(&self, user: Id, id: EventId) -> Result<Vec<Effect>, RequestError> {
        let read =
            async move |mut connection: Pooled| load_effects(&mut connection, user, id).await;
        self.database.read_in_turn(Lock::User(user), read).await
    }

    pub async fn unseen_events(&self, user: Id) -> Result<Vec<Event>, RequestError> {
        let read = async move |mut connection: Pooled| load_unseen(&mut connection, user).await;
        let rows = self.database.read_in_turn(Lock::User(user), read).await?;
        Ok(rows.into_iter().map(Event::from).collect())
    }

    /// Deletes the events, panels, private replies and ended sessions that have outlived their days, a few at a time, so that play goes on.
    pub async fn expire_events(&self) -> Result<(), RequestError> {
        for statement in [
            "DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, id FROM events WHERE made_at < $1 LIMIT 500)",
            "DELETE FROM panels WHERE id IN (SELECT id FROM panels WHERE made_at < $1 LIMIT 500)",
            "DELETE FROM private_replies WHERE id IN (SELECT id FROM private_replies WHERE made_at < $1 LIMIT 500)",
            "DELETE FROM sessions WHERE channel_id IN (SELECT channel_id FROM sessions WHERE status = 'ended' AND changed_at < $1 LIMIT 1)",
        ] {
            let delete_some = async |mut writer: Writer<'_>| {
                let query = sqlx::query(statement).bind(now() - LIFETIME_DAYS * DAY);
                let deleted = query
                    .execute(&mut *writer.transaction)
                    .await?
                    .rows_affected();
                writer.commit().await?;
                Ok(deleted)
            };
            while self.write(&[], delete_some).await? > 0 {}
        }
        self.database.empty_log();
        Ok(())
    }
}

impl Writer<'_> {
    /// The event that has this key, and the user's event that has this id, as far as they exist.
    pub async fn events(
        &mut self,
        key: Option<&str>,
        user: Id,
        id: EventId,
    ) -> sqlx::Result<Vec<Event>> {
        let rows: Vec<EventRow> = sqlx::query_as(
            "SELECT * FROM events WHERE idempotency_key = $1 OR (user_id = $2 AND id = $3)",
        )
        .bind(key.unwrap_or_default().to_owned())
        .bind(user)
        .bind(id.0)
        .fetch_all(&mut *self.transaction)
        .await?;
        Ok(rows.into_iter().map(Event::from).collect())
    }

    pub async fn effects(&mut self, user: Id, id: EventId) -> sqlx::Result<Vec<Effect>> {
        load_effects(&mut self.transaction, user, id).await
    }

    /// What has been done to the same character since, and still stands.
    pub async fn effects_since(&mut self, effect: &Effect) -> sqlx::Result<Vec<Effect>> {
        let query = "SELECT effects.* FROM effects JOIN events ON events.user_id = effects.user_id AND id = event_id
            WHERE owner_id = $1 AND character_id = $2 AND revision > $3 AND status IN ('standing', 'unseen')";
        let query = sqlx::query_as(query)
            .bind(effect.who.user)
            .bind(effect.who.id)
            .bind(effect.revision);
        effects_of(query.fetch_all(&mut *self.transaction).await?)
    }

    pub async fn add_event(
        &mut self,
        event: Event,
        place: Place,
        effects: &[Effect],
    ) -> sqlx::Result<()> {
        let statement = "INSERT INTO events (user_id, id, idempotency_key, guild_id, channel_id, made_at, status, reply) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        sqlx::query(statement)
            .bind(event.user)
            .bind(event.id.0)
            .bind(event.key)
            .bind(place.guild)
            .bind(event.channel)
            .bind(now())
            .bind(event.status.name())
            .bind(event.reply)
            .execute(&mut *self.transaction)
            .await?;
        for Effect {
            who,
            revision,
            mutation,
        } in effects
        {
            sqlx::query("INSERT INTO effects (user_id, event_id, owner_id, character_id, revision, effect) VALUES ($1, $2, $3, $4, $5, $6)")
                .bind(event.user).bind(event.id.0).bind(who.user).bind(who.id).bind(*revision).bind(encoded(mutation)?)
                .execute(&mut *self.transaction).await?;
        }
        Ok(())
    }

    /// An event that is retracted gives up its key.
    pub async fn set_status(&mut self, event: &Event, status: EventStatus) -> sqlx::Result<()> {
        if [event.status, status].contains(&EventStatus::Unseen) {
            self.written.rosters.push(event.user);
        }
        sqlx::query(
            "UPDATE events SET status = $3, idempotency_key = $4 WHERE user_id = $1 AND id = $2",
        )
        .bind(event.user)
        .bind(event.id.0)
        .bind(status.name())
        .bind(
            event
                .key
                .clone()
                .filter(|_| status != EventStatus::Retracted),
        )
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }
}
