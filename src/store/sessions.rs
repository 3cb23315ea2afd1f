//! Each channel's session, and the public rolls that it keeps.

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::database::Pooled;
use super::events::now;
use super::json::encoded;
use super::{EventId, Id, Lock, Place, RequestError, Store, Writer};
use crate::answer::recap::LogEntry;

/// Later ones are counted, and not kept.
pub const MOST_ENTRIES: i64 = 25_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionStatus {
    Open,
    Paused,
    Ended,
}

impl SessionStatus {
    /// These are stored, so they never change.
    const NAMES: [(Self, &str); 3] = [
        (Self::Open, "open"),
        (Self::Paused, "paused"),
        (Self::Ended, "ended"),
    ];
}

#[derive(Clone, Copy, Debug)]
pub struct Session {
    pub id: EventId,
    /// `None` once they have been forgotten.
    pub starter: Option<Id>,
    pub status: SessionStatus,
    /// Kept or not.
    pub entries: i64,
}

async fn load(connection: &mut AnyConnection, place: Place) -> sqlx::Result<Option<Session>> {
    let query =
        sqlx::query_as("SELECT id, user_id, status, entries FROM sessions WHERE channel_id = $1");
    let row: Option<(i64, Option<Id>, String, i64)> =
        query.bind(place.own()).fetch_optional(connection).await?;
    Ok(row.map(|(id, starter, status, entries)| {
        let status = SessionStatus::NAMES
            .into_iter()
            .find(|&(_, name)| name == status);
        Session {
            id: EventId(id),
            starter,
            status: status.map_or(SessionStatus::Ended, |(status, _)| status),
            entries,
        }
    }))
}

impl Store {
    /// From the cache.
    pub async fn session(&self, place: Place) -> Result<Option<Session>, RequestError> {
        let read = async {
            let value = self
                .database
                .read(async |mut connection: Pooled| load(&mut connection, place).await)
                .await?;
            Ok(Weighed { value, bytes: 0 })
        };
        self.sessions.get_or_read(place.own(), read).await
    }

    /// A JSON list of `LogEntry`, the oldest first. As one text, it takes a fraction of the time that its rows would.
    pub async fn session_log(&self, place: Place) -> Result<String, RequestError> {
        let query = "SELECT '[' || COALESCE(string_agg(entry, ',' ORDER BY number), '') || ']' FROM session_entries WHERE channel_id = $1";
        let read = async |mut connection: Pooled| {
            sqlx::query_scalar(query)
                .bind(place.own())
                .fetch_one(&mut *connection)
                .await
        };
        self.database
            .read_in_turn(Lock::Channel(place.channel), read)
            .await
    }
}

impl Writer<'_> {
    pub async fn session(&mut self, place: Place) -> sqlx::Result<Option<Session>> {
        load(&mut self.transaction, place).await
    }

    /// In place of the channel's last, and its rolls.
    pub async fn start_session(&mut self, place: Place, user: Id) -> sqlx::Result<()> {
        self.written.sessions.push(place.own());
        sqlx::query("DELETE FROM sessions WHERE channel_id = $1")
            .bind(place.own())
            .execute(&mut *self.transaction)
            .await?;
        sqlx::query("INSERT INTO sessions (channel_id, id, guild_id, user_id, status, changed_at, entries) VALUES ($1, $2, $3, $4, 'open', $5, 0)")
            .bind(place.own()).bind(EventId::random().0).bind(place.guild).bind(user).bind(now()).execute(&mut *self.transaction).await?;
        Ok(())
    }

    pub async fn set_session_status(
        &mut self,
        place: Place,
        status: SessionStatus,
    ) -> sqlx::Result<()> {
        self.written.sessions.push(place.own());
        sqlx::query("UPDATE sessions SET status = $2, changed_at = $3 WHERE channel_id = $1")
            .bind(place.own())
            .bind(SessionStatus::NAMES[status as usize].1)
            .bind(now())
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }

    /// Keeps nothing unless a session is open. It locks the session's row, so it comes after every other lock.
    pub async fn log(
        &mut self,
        place: Place,
        event: EventId,
        entries: Vec<LogEntry>,
    ) -> sqlx::Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        let count = entries.len() as i64;
        let query = sqlx::query_scalar(
            "UPDATE sessions SET entries = entries + $2 WHERE channel_id = $1 AND status = 'open' RETURNING entries - $2",
        );
        let first: Option<i64> = query
            .bind(place.own())
            .bind(count)
            .fetch_optional(&mut *self.transaction)
            .await?;
        for (number, entry) in (first.unwrap_or(MOST_ENTRIES)..MOST_ENTRIES).zip(entries) {
            let (user, entry) = (
                entry.user,
                encoded(&LogEntry {
                    made_at: now(),
                    ..entry
                })?,
            );
            sqlx::query("INSERT INTO session_entries (channel_id, number, user_id, event_id, entry) VALUES ($1, $2, $3, $4, $5)")
                .bind(place.own()).bind(number).bind(user).bind(event.0).bind(entry).execute(&mut *self.transaction).await?;
        }
        Ok(())
    }

    /// For an event that nobody was shown.
    pub async fn unlog(&mut self, place: Place, event: EventId) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM session_entries WHERE channel_id = $1 AND event_id = $2")
            .bind(place.own())
            .bind(event.0)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}
