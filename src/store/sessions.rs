//! Each channel's sessions, and the public rolls that they keep.

use super::clock::now;
use super::database::{Lock, Parameter, Pooled, Statement};
use super::error::RequestError;
use super::handle::Store;
use super::json::encoded;
use crate::answer::recap::LogEntry;
use crate::request::{EventId, Place};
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

/// `before` and `after` are the channel's latest. A conflict if one that is to be dropped has logged something meanwhile.
pub(super) fn save_session(
    place: Place,
    before: Option<Session>,
    after: Option<Session>,
) -> Option<Statement> {
    let number = |session: Option<Session>| session.map_or(0, |session| session.number);
    let statement =
        |sql, session: Session| Statement::guard(sql).bind(place.own()).bind(session.number);
    match (before, after) {
        _ if before == after => None,
        (Some(dropped), _) if number(after) < dropped.number => Some(statement(
            "DELETE FROM sessions WHERE channel_id = $1 AND number = $2 AND entries = 0",
            dropped,
        )),
        (_, Some(session)) => {
            let sql = "INSERT INTO sessions (channel_id, number, id, guild_id, user_id, status, changed_at, entries) VALUES ($1, $2, $3, $4, $5, $6, $7, 0)
                ON CONFLICT (channel_id, number) DO UPDATE SET status = excluded.status, changed_at = excluded.changed_at";
            let status = STATUSES[session.status as usize].1;
            Some(
                statement(sql, session)
                    .bind(session.id.0)
                    .bind(place.guild)
                    .bind(session.starter)
                    .bind(status)
                    .bind(now()),
            )
        }
        (_, None) => None,
    }
}

/// They keep nothing unless a session is open. They lock the session's row, so they come last in a transaction.
pub(super) fn log(
    place: Place,
    event: EventId,
    entries: Vec<LogEntry>,
) -> sqlx::Result<Vec<Statement>> {
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    let count = entries.len() as i64;
    let mut rows: Vec<[Parameter; 3]> = Vec::new();
    // Each is numbered back from the session's new count.
    for (offset, entry) in (-count..0).zip(entries) {
        let json = encoded(&LogEntry {
            made_at: now(),
            ..entry
        })?;
        rows.push([offset.into(), entry.user.into(), json.into()]);
    }
    let counting =
        "UPDATE sessions SET entries = entries + $2 WHERE channel_id = $1 AND status = 'open'";
    let adding = "INSERT INTO session_entries (channel_id, session, event_id, number, user_id, entry)
        SELECT channel_id, number, $2, entries + column1, column2, column3 FROM sessions, (VALUES {rows}) AS added
        WHERE channel_id = $1 AND status = 'open' AND entries + column1 < $3";
    Ok(vec![
        Statement::new(counting).bind(place.own()).bind(count),
        Statement::new(adding)
            .bind(place.own())
            .bind(event.0)
            .bind(MOST_ENTRIES)
            .with_rows(rows),
    ])
}

/// For an event that nobody was shown.
pub(super) fn unlog(place: Place, event: EventId) -> Statement {
    Statement::new("DELETE FROM session_entries WHERE channel_id = $1 AND event_id = $2")
        .bind(place.own())
        .bind(event.0)
}
