//! What each command did. An event guards against its repeat, and is what Undo takes back.

use sqlx::AnyConnection;

use super::database::{Lock, Pooled, Statement};
use super::error::RequestError;
use super::handle::Store;
use super::json::{decoded, encoded, on_blocking_thread};
use crate::request::{EventId, EventRef, Id};
use crate::table::{Change, EventStatus, IdempotencyKey, PastEvent};
use crate::view::Reply;

/// An event that this many others have followed, for one character or one table, is too old to undo.
const MOST_LATER: i64 = 2000;

/// These are stored, so they never change.
const STATUSES: [(EventStatus, &str); 4] = [
    (EventStatus::Standing, "standing"),
    (EventStatus::Unseen, "unseen"),
    (EventStatus::Undone, "undone"),
    (EventStatus::Retracted, "retracted"),
];

#[derive(sqlx::FromRow)]
struct EventRow {
    user_id: Id,
    id: i64,
    idempotency_key: Option<String>,
    channel_id: Id,
    status: String,
    reply: String,
    changes: Option<String>,
}

impl EventRow {
    fn event(&self) -> EventRef {
        EventRef {
            user: self.user_id,
            id: EventId(self.id),
        }
    }

    fn status(&self) -> EventStatus {
        let found = STATUSES.into_iter().find(|&(_, name)| name == self.status);
        found.map_or(EventStatus::Undone, |(status, _)| status)
    }

    fn receipt(&self) -> Receipt {
        let mut reply: Reply = decoded(&self.reply).unwrap_or_default();
        reply.undo = reply.undo.filter(|_| self.changes.is_some());
        Receipt {
            event: self.event(),
            channel: self.channel_id,
            reply,
        }
    }
}

/// What was kept of an event's reply.
pub struct Receipt {
    pub event: EventRef,
    pub channel: Id,
    pub reply: Reply,
}

/// What is stored under a key.
#[derive(Default)]
pub struct Earlier {
    /// The command's first event, if this is a repeat.
    pub first: Option<Receipt>,
    /// For what follows a roll: nothing may, since that roll was taken back.
    pub is_origin_retracted: bool,
}

/// The event with this key and the event with this id, as far as they exist.
async fn load(
    connection: &mut AnyConnection,
    key: IdempotencyKey,
    event: EventRef,
) -> sqlx::Result<Vec<EventRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM events WHERE idempotency_key = $1 OR (user_id = $2 AND id = $3)",
    );
    query
        .bind(key.to_string())
        .bind(event.user)
        .bind(event.id.0)
        .fetch_all(connection)
        .await
}

#[derive(sqlx::FromRow)]
struct LaterRow {
    /// 1 for a whole event's changes, and 0 for its change to one character.
    is_list: i64,
    user_id: Id,
    id: i64,
    json: String,
}

/// The standing events that have since changed the same characters, or the same table.
async fn load_later(
    connection: &mut AnyConnection,
    event: EventRef,
) -> sqlx::Result<Vec<LaterRow>> {
    let query = "SELECT CAST(0 AS BIGINT) AS is_list, events.user_id, events.id, later.change AS json FROM character_changes AS own
        JOIN character_changes AS later
            ON later.owner_id = own.owner_id AND later.character_id = own.character_id AND later.revision > own.revision
        JOIN events ON events.user_id = later.user_id AND events.id = later.event_id
        WHERE own.user_id = $1 AND own.event_id = $2 AND status IN ('standing', 'unseen')
        UNION ALL SELECT 1, later.user_id, later.id, later.changes FROM events AS own
        JOIN events AS later ON later.channel_id = own.channel_id AND later.table_revision > own.table_revision
        WHERE own.user_id = $1 AND own.id = $2 AND later.changes IS NOT NULL AND later.status IN ('standing', 'unseen')
        LIMIT $3";
    sqlx::query_as(query)
        .bind(event.user)
        .bind(event.id.0)
        .bind(MOST_LATER)
        .fetch_all(connection)
        .await
}

fn later_changes(rows: Vec<LaterRow>) -> sqlx::Result<Vec<(EventRef, Change)>> {
    let mut later = Vec::new();
    for LaterRow {
        is_list,
        user_id,
        id,
        json,
    } in rows
    {
        let changes: Vec<Change> = if is_list == 1 {
            decoded(&json)?
        } else {
            vec![decoded(&json)?]
        };
        let by = EventRef {
            user: user_id,
            id: EventId(id),
        };
        later.extend(changes.into_iter().map(|change| (by, change)));
    }
    Ok(later)
}

fn past_event_of(row: &EventRow, is_followed: bool) -> sqlx::Result<PastEvent> {
    let key = row.idempotency_key.as_deref().unwrap_or_default();
    Ok(PastEvent {
        event: row.event(),
        status: row.status(),
        channel: row.channel_id,
        changes: row.changes.as_deref().map(decoded).transpose()?,
        was_private: row.receipt().reply.is_private,
        is_last_choice: key.starts_with(IdempotencyKey::AFTER_ROLL) && !is_followed,
        later: Vec::new(),
    })
}

impl Store {
    pub async fn earlier(&self, key: IdempotencyKey) -> Result<Earlier, RequestError> {
        let origin = match key {
            IdempotencyKey::AfterRoll(roll) => roll,
            IdempotencyKey::Command(_) | IdempotencyKey::Press { .. } => EventRef::default(),
        };
        let read = async |mut connection: Pooled| load(&mut connection, key, origin).await;
        let mut earlier = Earlier::default();
        for row in self.database.read(read).await? {
            if row.event() == origin {
                earlier.is_origin_retracted = row.status() == EventStatus::Retracted;
            } else {
                earlier.first = Some(row.receipt());
            }
        }
        Ok(earlier)
    }

    pub async fn past_event(&self, event: EventRef) -> Result<Option<PastEvent>, RequestError> {
        let read = async |mut connection: Pooled| {
            load(&mut connection, IdempotencyKey::AfterRoll(event), event).await
        };
        let rows = self.database.read(read).await?;
        let is_followed = rows.len() > 1;
        let Some(row) = rows.into_iter().find(|row| row.event() == event) else {
            return Ok(None);
        };
        Ok(Some(
            on_blocking_thread(move || past_event_of(&row, is_followed)).await??,
        ))
    }

    /// Fills in `later`, which `past_event` leaves empty.
    pub async fn add_later_changes(&self, past: &mut PastEvent) -> Result<(), RequestError> {
        if past.changes.is_none() || !past.status.stands() {
            return Ok(());
        }
        let event = past.event;
        let rows = self
            .database
            .read(async |mut connection: Pooled| load_later(&mut connection, event).await)
            .await?;
        if rows.len() as i64 == MOST_LATER {
            past.changes = None;
        } else if !rows.is_empty() {
            past.later = on_blocking_thread(move || later_changes(rows)).await??;
        }
        Ok(())
    }

    /// Those that `Roster::has_unseen` tells of, the oldest first.
    pub async fn unseen_events(&self, user: Id) -> Result<Vec<Receipt>, RequestError> {
        let read = async move |mut connection: Pooled| {
            let query = sqlx::query_as(
                "SELECT * FROM events WHERE user_id = $1 AND status = 'unseen' ORDER BY made_at LIMIT 10",
            );
            query.bind(user).fetch_all(&mut *connection).await
        };
        let rows: Vec<EventRow> = self.database.read_in_turn(Lock::User(user), read).await?;
        Ok(rows.iter().map(EventRow::receipt).collect())
    }

    /// Notes whether the reply of an event that stands has been shown.
    pub async fn mark(&self, event: EventRef, status: EventStatus) -> Result<(), RequestError> {
        let statements = vec![set_status(event, status)];
        let result = self
            .database
            .commit(&[Lock::User(event.user)], statements, || ())
            .await;
        self.rosters.outdate(&event.user);
        result.map(drop)
    }
}

/// A conflict unless the event stood. One that is undone gives up its changes, and one that is retracted its key too.
pub(super) fn set_status(event: EventRef, status: EventStatus) -> Statement {
    let sql = "UPDATE events SET status = $3, idempotency_key = CASE WHEN $3 = 'retracted' THEN NULL ELSE idempotency_key END,
        changes = CASE WHEN $3 IN ('undone', 'retracted') THEN NULL ELSE changes END
        WHERE user_id = $1 AND id = $2 AND status IN ('standing', 'unseen')";
    Statement::guard(sql)
        .bind(event.user)
        .bind(event.id.0)
        .bind(STATUSES[status as usize].1)
}

/// Leaves an event with the `rest` of its changes. A conflict unless it stood, and still changed as many characters.
pub(super) fn drop_own_part(
    event: EventRef,
    owner: Id,
    characters: usize,
    rest: &[Change],
) -> sqlx::Result<[Statement; 2]> {
    let trimming = "UPDATE events SET changes = $3 WHERE user_id = $1 AND id = $2 AND status IN ('standing', 'unseen')
        AND (SELECT COUNT(*) FROM character_changes WHERE user_id = $1 AND event_id = $2) = $4";
    let dropping =
        "DELETE FROM character_changes WHERE user_id = $1 AND event_id = $2 AND owner_id = $3";
    Ok([
        Statement::guard(trimming)
            .bind(event.user)
            .bind(event.id.0)
            .bind(encoded(&rest)?)
            .bind(characters as i64),
        Statement::new(dropping)
            .bind(event.user)
            .bind(event.id.0)
            .bind(owner),
    ])
}
