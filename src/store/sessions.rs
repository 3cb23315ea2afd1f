//! Each channel's sessions, and the public rolls that they keep.

use std::ops::Range;

use super::database::{Lock, Parameter, Pooled, Statement};
use super::error::RequestError;
use super::handle::Store;
use super::json::encoded;
use crate::answer::recap::LogEntry;
use crate::request::{Caller, EventId, Place};
use crate::table::{Session, SessionStatus};

/// Later ones are counted, and not kept.
pub const MOST_ENTRIES: i64 = 25_000;

/// These are stored, so they never change.
const STATUSES: [(SessionStatus, &str); 4] = [
    (SessionStatus::Open, "open"),
    (SessionStatus::Paused, "paused"),
    (SessionStatus::Ended, "ended"),
    (SessionStatus::Idle, "idle"),
];

pub(super) fn status_named(stored: &str) -> SessionStatus {
    let found = STATUSES.into_iter().find(|&(_, name)| name == stored);
    found.map_or(SessionStatus::Ended, |(status, _)| status)
}

/// Where a session's entries are.
#[derive(Clone, Copy, sqlx::FromRow)]
pub struct SessionLog {
    number: i64,
    /// Kept or not.
    pub entries: i64,
    earlier_id: Option<i64>,
}

impl SessionLog {
    /// The channel's session before it, until that has expired.
    pub fn earlier(self) -> Option<EventId> {
        self.earlier_id.map(EventId)
    }

    /// Each is a quick read, and takes little memory.
    pub fn pages(self) -> impl Iterator<Item = Range<i64>> {
        const PAGE: i64 = 250;
        (0..self.entries.min(MOST_ENTRIES))
            .step_by(PAGE as usize)
            .map(|first| first..first + PAGE)
    }
}

impl Store {
    /// `None` once it has expired.
    pub async fn session_log(
        &self,
        place: Place,
        session: EventId,
    ) -> Result<Option<SessionLog>, RequestError> {
        let query = "SELECT number, entries, (
                SELECT id FROM sessions AS earlier WHERE earlier.channel_id = $1 AND earlier.number < sessions.number AND earlier.entries > 0
                ORDER BY earlier.number DESC LIMIT 1
            ) AS earlier_id FROM sessions WHERE channel_id = $1 AND id = $2";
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

    /// A JSON list of `LogEntry`, the oldest first. As one text, it takes a fraction of the time that its rows would.
    pub async fn session_page(
        &self,
        place: Place,
        log: SessionLog,
        page: Range<i64>,
    ) -> Result<String, RequestError> {
        let query = "SELECT '[' || COALESCE(string_agg(entry, ',' ORDER BY number), '') || ']' FROM session_entries
            WHERE channel_id = $1 AND session = $2 AND number >= $3 AND number < $4";
        let read = async |mut connection: Pooled| {
            let query = sqlx::query_scalar(query).bind(place.own()).bind(log.number);
            query
                .bind(page.start)
                .bind(page.end)
                .fetch_one(&mut *connection)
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
            let sql = "INSERT INTO sessions (channel_id, number, id, guild_id, user_id, status, changed_at, active_at, is_confirmed, entries)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0) ON CONFLICT (channel_id, number) DO UPDATE
                SET status = excluded.status, changed_at = excluded.changed_at, active_at = excluded.active_at, is_confirmed = excluded.is_confirmed";
            let status = STATUSES[session.status as usize].1;
            Some(
                statement(sql, session)
                    .bind(session.id.0)
                    .bind(place.guild)
                    .bind(session.starter)
                    .bind(status)
                    .bind(session.changed_at)
                    .bind(session.active_at)
                    .bind(i64::from(session.is_confirmed)),
            )
        }
        (_, None) => None,
    }
}

/// Each is numbered back from the end, so the last is −1.
fn rows_of(entries: Vec<LogEntry>, made_at: i64) -> sqlx::Result<Vec<[Parameter; 3]>> {
    let mut rows = Vec::new();
    for (offset, entry) in (-(entries.len() as i64)..0).zip(entries) {
        let json = encoded(&LogEntry { made_at, ..entry })?;
        rows.push([offset.into(), entry.user.into(), json.into()]);
    }
    Ok(rows)
}

/// They keep nothing unless a session is open. They lock the session's row, so they come last in a transaction.
pub(super) fn log(caller: &Caller, entries: Vec<LogEntry>) -> sqlx::Result<Vec<Statement>> {
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    let channel = caller.place.own();
    let counting = "UPDATE sessions SET entries = entries + $2, active_at = $3 WHERE channel_id = $1 AND status = 'open'";
    let adding = "INSERT INTO session_entries (channel_id, session, event_id, number, user_id, entry)
        SELECT channel_id, number, $2, entries + column1, column2, column3 FROM sessions, (VALUES {rows}) AS added
        WHERE channel_id = $1 AND status = 'open' AND entries + column1 < $3";
    Ok(vec![
        Statement::new(counting)
            .bind(channel)
            .bind(entries.len() as i64)
            .bind(caller.time),
        Statement::new(adding)
            .bind(channel)
            .bind(caller.event.0)
            .bind(MOST_ENTRIES)
            .with_rows(rows_of(entries, caller.time)?),
    ])
}

/// For the event that has found a session idle. Its entries stay under their negative numbers, where no recap reads
/// them, in place of any that were held before.
pub(super) fn hold(caller: &Caller, entries: Vec<LogEntry>) -> sqlx::Result<Vec<Statement>> {
    let channel = caller.place.own();
    let mut statements = vec![
        Statement::new("DELETE FROM session_entries WHERE channel_id = $1 AND number < 0")
            .bind(channel),
    ];
    if !entries.is_empty() {
        let adding = "INSERT INTO session_entries (channel_id, session, event_id, number, user_id, entry)
            SELECT channel_id, number, $2, column1, column2, column3 FROM sessions, (VALUES {rows}) AS added
            WHERE channel_id = $1 AND status = 'idle'";
        statements.push(
            Statement::new(adding)
                .bind(channel)
                .bind(caller.event.0)
                .with_rows(rows_of(entries, caller.time)?),
        );
    }
    Ok(statements)
}

/// Moves an event's held entries to the end of the session, which is open again.
pub(super) fn keep_held(place: Place, event: EventId) -> [Statement; 2] {
    [
        "UPDATE sessions SET entries = entries + (SELECT COUNT(*) FROM session_entries WHERE channel_id = $1 AND event_id = $2 AND number < 0)
            WHERE channel_id = $1 AND status = 'open'",
        "UPDATE session_entries SET number = number + (SELECT entries FROM sessions WHERE channel_id = $1 AND status = 'open')
            WHERE channel_id = $1 AND event_id = $2 AND number < 0",
    ]
    .map(|sql| Statement::new(sql).bind(place.own()).bind(event.0))
}

/// For an event that nobody was shown.
pub(super) fn unlog(place: Place, event: EventId) -> Statement {
    Statement::new("DELETE FROM session_entries WHERE channel_id = $1 AND event_id = $2")
        .bind(place.own())
        .bind(event.0)
}
