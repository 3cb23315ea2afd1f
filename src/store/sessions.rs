//! Each channel's sessions, and the public rolls that they keep.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::clock::now;
use super::database::{Lock, Pooled};
use super::error::RequestError;
use super::handle::Store;
use super::json::encoded;
use crate::answer::recap::LogEntry;
use crate::request::{EventId, Id, Place};
use crate::table::{Session, SessionStatus};

/// Later ones are counted, and not kept.
pub const MOST_ENTRIES: i64 = 25_000;

/// These are stored, so they never change.
const STATUSES: [(SessionStatus, &str); 3] = [
    (SessionStatus::Open, "open"),
    (SessionStatus::Paused, "paused"),
    (SessionStatus::Ended, "ended"),
];

pub(super) fn status_named(stored: &str) -> SessionStatus {
    let found = STATUSES.into_iter().find(|&(_, name)| name == stored);
    found.map_or(SessionStatus::Ended, |(status, _)| status)
}

#[derive(sqlx::FromRow)]
pub struct SessionLog {
    /// A list of `LogEntry`, the oldest first. As one text, it takes a fraction of the time that its rows would.
    pub json: String,
    /// Kept or not.
    pub entries: i64,
}

impl Store {
    /// `None` once it has expired.
    pub async fn session_log(
        &self,
        place: Place,
        session: EventId,
    ) -> Result<Option<SessionLog>, RequestError> {
        let query = "SELECT entries, (
                SELECT '[' || COALESCE(string_agg(entry, ',' ORDER BY session_entries.number), '') || ']' FROM session_entries
                WHERE session_entries.channel_id = $1 AND session = sessions.number
            ) AS json FROM sessions WHERE channel_id = $1 AND id = $2";
        let read = async |mut connection: Pooled| {
            sqlx::query_as(query)
                .bind(place.own())
                .bind(session.0)
                .fetch_optional(&mut *connection)
                .await
        };
        self.database
            .read_in_turn(Lock::Channel(place.channel), read)
            .await
    }
}

/// `before` and `after` are the channel's latest. False if one that is to be dropped has logged something meanwhile.
pub(super) async fn save_session(
    connection: &mut AnyConnection,
    place: Place,
    before: Option<Session>,
    after: Option<Session>,
) -> sqlx::Result<bool> {
    let number = |session: Option<Session>| session.map_or(0, |session| session.number);
    let query = |statement: &'static str, session: Session| {
        sqlx::query(statement)
            .bind(place.own())
            .bind(session.number)
    };
    let query = match (before, after) {
        _ if before == after => return Ok(true),
        (Some(dropped), _) if number(after) < dropped.number => {
            query("DELETE FROM sessions WHERE channel_id = $1 AND number = $2 AND entries = 0", dropped)
        }
        (_, Some(session)) => query(
            "INSERT INTO sessions (channel_id, number, id, guild_id, user_id, status, changed_at, entries) VALUES ($1, $2, $3, $4, $5, $6, $7, 0)
            ON CONFLICT (channel_id, number) DO UPDATE SET status = excluded.status, changed_at = excluded.changed_at",
            session,
        )
        .bind(session.id.0)
        .bind(place.guild)
        .bind(session.starter)
        .bind(STATUSES[session.status as usize].1)
        .bind(now()),
        (_, None) => return Ok(true),
    };
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

/// An entry, as its row's columns.
pub(super) struct EntryRow {
    user: Id,
    json: String,
}

impl EntryRow {
    pub fn new(entry: LogEntry) -> sqlx::Result<Self> {
        Ok(Self {
            user: entry.user,
            json: encoded(&LogEntry {
                made_at: now(),
                ..entry
            })?,
        })
    }
}

/// Keeps nothing unless a session is open. It locks the session's row, so it comes last in a transaction.
pub(super) async fn log(
    connection: &mut AnyConnection,
    place: Place,
    event: EventId,
    entries: &[EntryRow],
) -> sqlx::Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    let count = "UPDATE sessions SET entries = entries + $2 WHERE channel_id = $1 AND status = 'open' RETURNING number, entries - $2";
    let count = sqlx::query_as(count)
        .bind(place.own())
        .bind(entries.len() as i64);
    let Some((session, first)): Option<(i64, i64)> = count.fetch_optional(&mut *connection).await?
    else {
        return Ok(());
    };
    let kept = &entries[..entries.len().min((MOST_ENTRIES - first).max(0) as usize)];
    if kept.is_empty() {
        return Ok(());
    }
    let tuple = |at: usize| format!("($1, $2, $3, $4 + {at}, ${}, ${})", 2 * at + 5, 2 * at + 6);
    let tuples: Vec<_> = (0..kept.len()).map(tuple).collect();
    let statement = format!(
        "INSERT INTO session_entries (channel_id, session, event_id, number, user_id, entry) VALUES {}",
        tuples.join(",")
    );
    let mut query = sqlx::query(AssertSqlSafe(statement))
        .bind(place.own())
        .bind(session)
        .bind(event.0)
        .bind(first);
    for entry in kept {
        query = query.bind(entry.user).bind(entry.json.clone());
    }
    query.execute(connection).await.map(drop)
}

/// For an event that nobody was shown.
pub(super) async fn unlog(
    connection: &mut AnyConnection,
    place: Place,
    event: EventId,
) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM session_entries WHERE channel_id = $1 AND event_id = $2");
    query
        .bind(place.own())
        .bind(event.0)
        .execute(connection)
        .await
        .map(drop)
}
