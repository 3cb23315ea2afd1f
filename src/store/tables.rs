//! Reading each channel's table: its party, its fight and its latest session, under one revision.

use std::sync::Arc;

use super::cache::Weighed;
use super::database::Pooled;
use super::error::RequestError;
use super::handle::{Freshness, Store};
use super::json::{decoded, on_blocking_thread};
use super::sessions::status_named;
use crate::request::{EventId, Id, Place};
use crate::table::{Member, Plays, Session, Table};

/// One statement, so that it takes one round trip and all of it is from one moment.
const QUERY: &str = "
    SELECT 'revision' AS kind, channel_id, revision AS number, CAST(0 AS BIGINT) AS user_id, CAST(0 AS BIGINT) AS id, '' AS name, open_panels AS body,
        CAST(0 AS BIGINT) AS changed_at, CAST(0 AS BIGINT) AS active_at, CAST(0 AS BIGINT) AS is_confirmed
        FROM table_revisions WHERE channel_id IN ($1, $2)
    UNION ALL SELECT CASE WHEN stat_block IS NULL THEN 'member' ELSE 'block' END,
        channel_id, slot, user_id, COALESCE(character_id, 0), name, COALESCE(stat_block, formula), 0, 0, 0
        FROM party_members WHERE channel_id IN ($1, $2)
    UNION ALL SELECT 'fight', channel_id, 0, 0, 0, '', state, 0, 0, 0 FROM fights WHERE channel_id = $1
    UNION ALL SELECT 'session', channel_id, number, COALESCE(user_id, 0), id, status, CASE WHEN entries > 0 THEN 'entries' ELSE '' END,
        changed_at, COALESCE(active_at, 0), is_confirmed
        FROM sessions WHERE channel_id = $1 AND number = (SELECT MAX(number) FROM sessions WHERE channel_id = $1)
    ORDER BY 3";

/// `kind` says what the other columns are.
#[derive(sqlx::FromRow)]
struct TableRow {
    kind: String,
    channel_id: Id,
    number: i64,
    user_id: Id,
    id: Id,
    name: String,
    body: String,
    changed_at: i64,
    active_at: i64,
    is_confirmed: i64,
}

impl TableRow {
    fn has_json(&self) -> bool {
        self.kind == "fight" || self.kind == "block"
    }

    fn into_member(self) -> sqlx::Result<Member> {
        let plays = match self.kind.as_str() {
            "block" => Plays::StatBlock(decoded(&self.body)?),
            _ if self.id != 0 => Plays::Character(self.id),
            _ => Plays::Check(self.body),
        };
        Ok(Member {
            user: self.user_id,
            name: self.name,
            plays,
        })
    }
}

fn table_of(rows: Vec<TableRow>, place: Place) -> sqlx::Result<Table> {
    let mut table = Table::default();
    for row in rows {
        let is_own = row.channel_id == place.own();
        match row.kind.as_str() {
            "revision" if is_own => {
                table.revision = row.number;
                table.open_panels = row
                    .body
                    .split(',')
                    .filter_map(|id| id.parse().ok())
                    .collect();
            }
            "revision" => table.forum_revision = row.number,
            "fight" => table.fight = Some(Arc::new(decoded(&row.body)?)),
            "session" => {
                table.session = Some(Session {
                    id: EventId(row.id),
                    number: row.number,
                    starter: Some(row.user_id).filter(|&user| user != 0),
                    status: status_named(&row.name),
                    is_confirmed: row.is_confirmed != 0,
                    changed_at: row.changed_at,
                    active_at: Some(row.active_at).filter(|&time| time != 0),
                    has_entries: !row.body.is_empty(),
                });
            }
            _ if is_own => table.party.own.push(row.into_member()?),
            _ => table.party.forum_members.push(row.into_member()?),
        }
    }
    Ok(table)
}

pub(super) fn weighed(table: Table) -> Weighed<Arc<Table>> {
    let member_bytes = |member: &Member| match &member.plays {
        Plays::StatBlock(sheet) => sheet.0.bytes(),
        Plays::Character(_) | Plays::Check(_) => 200,
    };
    let of_party: usize = table
        .party
        .own
        .iter()
        .chain(&table.party.forum_members)
        .map(member_bytes)
        .sum();
    Weighed {
        bytes: of_party + table.fight.as_ref().map_or(0, |fight| fight.bytes()),
        value: Arc::new(table),
    }
}

impl Store {
    pub async fn table(
        &self,
        place: Place,
        freshness: Freshness,
    ) -> Result<Arc<Table>, RequestError> {
        freshness.apply(&self.tables, &place);
        self.tables.get_or_read(place, self.read_table(place)).await
    }

    async fn read_table(&self, place: Place) -> Result<Weighed<Arc<Table>>, RequestError> {
        let read = async |mut connection: Pooled| {
            sqlx::query_as(QUERY)
                .bind(place.own())
                .bind(place.forum().unwrap_or(place).own())
                .fetch_all(&mut *connection)
                .await
        };
        let mut rows: Vec<TableRow> = self.database.read(read).await?;
        // A fight that is still at the revision that was last read isn't decoded again.
        let is_own_revision =
            |row: &&TableRow| row.kind == "revision" && row.channel_id == place.own();
        let revision = rows.iter().find(is_own_revision).map(|row| row.number);
        let known = self.tables.known(&place).filter(|known| {
            Some(known.revision) == revision && rows.iter().any(|row| row.kind == "fight")
        });
        if known.is_some() {
            rows.retain(|row| row.kind != "fight");
        }
        let mut table = if rows.iter().any(TableRow::has_json) {
            on_blocking_thread(move || table_of(rows, place)).await??
        } else {
            table_of(rows, place)?
        };
        if let Some(known) = known {
            table.fight.clone_from(&known.fight);
        }
        Ok(weighed(table))
    }
}
