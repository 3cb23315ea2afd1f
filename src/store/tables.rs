//! Each channel's table: its party, its fight and its latest session, under one revision.

use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::cache::Weighed;
use super::clock::next_revision;
use super::database::Pooled;
use super::error::RequestError;
use super::handle::{Freshness, Store};
use super::json::{aside, decoded, encoded, user_list};
use super::sessions::{save_session, status_named};
use crate::request::{EventId, Id, Place};
use crate::table::{Fight, Member, Plays, Revision, Session, Table};

/// One statement, so that it takes one round trip and all of it is from one moment.
const QUERY: &str = "
    SELECT 'revision' AS kind, channel_id, revision AS number, CAST(0 AS BIGINT) AS user_id, CAST(0 AS BIGINT) AS id, '' AS name, '' AS body
        FROM table_revisions WHERE channel_id IN ($1, $2)
    UNION ALL SELECT CASE WHEN stat_block IS NULL THEN 'member' ELSE 'block' END,
        channel_id, slot, user_id, COALESCE(character_id, 0), name, COALESCE(stat_block, formula)
        FROM party_members WHERE channel_id IN ($1, $2)
    UNION ALL SELECT 'fight', channel_id, 0, 0, 0, '', state FROM fights WHERE channel_id = $1
    UNION ALL SELECT 'session', channel_id, number, COALESCE(user_id, 0), id, status, CASE WHEN entries > 0 THEN 'entries' ELSE '' END
        FROM sessions WHERE channel_id = $1 AND number = (SELECT MAX(number) FROM sessions WHERE channel_id = $1)
    ORDER BY 3";

/// `kind` says what the other columns are.
#[derive(sqlx::FromRow)]
struct Row {
    kind: String,
    channel_id: Id,
    number: i64,
    user_id: Id,
    id: Id,
    name: String,
    body: String,
}

impl Row {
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

fn table_of(rows: Vec<Row>, place: Place) -> sqlx::Result<Table> {
    let mut table = Table::default();
    for row in rows {
        let is_own = row.channel_id == place.own();
        match row.kind.as_str() {
            "revision" if is_own => table.revision = row.number,
            "revision" => table.forum_revision = row.number,
            "fight" => table.fight = Some(Arc::new(decoded(&row.body)?)),
            "session" => {
                table.session = Some(Session {
                    id: EventId(row.id),
                    number: row.number,
                    starter: Some(row.user_id).filter(|&user| user != 0),
                    status: status_named(&row.name),
                    has_entries: !row.body.is_empty(),
                });
            }
            _ if is_own => table.party.own.push(row.into_member()?),
            _ => table.party.forums.push(row.into_member()?),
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
        .chain(&table.party.forums)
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
                .bind(place.channel)
                .fetch_all(&mut *connection)
                .await
        };
        let mut rows: Vec<Row> = self.database.read(read).await?;
        // A fight that is still at the revision that was last read isn't decoded again.
        let is_own_revision = |row: &&Row| row.kind == "revision" && row.channel_id == place.own();
        let revision = rows.iter().find(is_own_revision).map(|row| row.number);
        let known = self
            .tables
            .known(&place)
            .filter(|known| Some(known.revision) == revision);
        if known.is_some() {
            rows.retain(|row| row.kind != "fight");
        }
        let mut table = if rows.iter().any(Row::has_json) {
            aside(move || table_of(rows, place)).await??
        } else {
            table_of(rows, place)?
        };
        if let Some(known) = known {
            table.fight.clone_from(&known.fight);
        }
        Ok(weighed(table))
    }
}

/// A member, as their row's columns.
struct MemberRow {
    user: Id,
    name: String,
    formula: String,
    character: Option<Id>,
    stat_block: Option<String>,
}

fn member_rows(members: &[Member]) -> sqlx::Result<Vec<MemberRow>> {
    let mut rows = Vec::new();
    for member in members {
        let mut row = MemberRow {
            user: member.user,
            name: member.name.clone(),
            formula: String::new(),
            character: None,
            stat_block: None,
        };
        match &member.plays {
            Plays::Character(id) => row.character = Some(*id),
            Plays::StatBlock(sheet) => row.stat_block = Some(encoded(sheet)?),
            Plays::Check(stored) => row.formula.clone_from(stored),
        }
        rows.push(row);
    }
    Ok(rows)
}

async fn save_party(
    connection: &mut AnyConnection,
    place: Place,
    party: &[MemberRow],
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM party_members WHERE channel_id = $1");
    delete.bind(place.own()).execute(&mut *connection).await?;
    if party.is_empty() {
        return Ok(());
    }
    // One statement, since each is a round trip to the database.
    let tuple = |slot: usize| {
        let own: Vec<_> = (3..8)
            .map(|column| format!("${}", 5 * slot + column))
            .collect();
        format!("($1, $2, {slot}, {})", own.join(", "))
    };
    let tuples: Vec<_> = (0..party.len()).map(tuple).collect();
    let statement = format!(
        "INSERT INTO party_members (channel_id, guild_id, slot, user_id, name, formula, character_id, stat_block) VALUES {}",
        tuples.join(",")
    );
    let mut query = sqlx::query(AssertSqlSafe(statement))
        .bind(place.own())
        .bind(place.guild);
    for row in party {
        query = query
            .bind(row.user)
            .bind(row.name.clone())
            .bind(row.formula.clone())
            .bind(row.character)
            .bind(row.stat_block.clone());
    }
    query.execute(connection).await.map(drop)
}

/// A fight, as its row's columns.
pub(super) struct FightRow {
    users: String,
    state: String,
}

impl FightRow {
    pub fn new(fight: &Fight) -> sqlx::Result<Self> {
        Ok(Self {
            users: user_list(fight.users()),
            state: encoded(fight)?,
        })
    }

    pub async fn save(
        &self,
        connection: &mut AnyConnection,
        channel: Id,
        guild: Option<Id>,
    ) -> sqlx::Result<()> {
        let statement =
            "INSERT INTO fights (channel_id, guild_id, users, state) VALUES ($1, $2, $3, $4)
            ON CONFLICT (channel_id) DO UPDATE SET users = excluded.users, state = excluded.state";
        let query = sqlx::query(statement)
            .bind(channel)
            .bind(guild)
            .bind(self.users.clone())
            .bind(self.state.clone());
        query.execute(connection).await.map(drop)
    }
}

/// False if the table is no longer at the revision that was read.
async fn advance(
    connection: &mut AnyConnection,
    place: Place,
    read_at: Revision,
    to: Revision,
) -> sqlx::Result<bool> {
    let query = match read_at {
        0 => sqlx::query("INSERT INTO table_revisions (guild_id, channel_id, revision) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING").bind(place.guild),
        _ => sqlx::query("UPDATE table_revisions SET revision = $3 WHERE channel_id = $2 AND revision = $1").bind(read_at),
    };
    Ok(query
        .bind(place.own())
        .bind(to)
        .execute(connection)
        .await?
        .rows_affected()
        == 1)
}

enum FightWrite {
    Unchanged,
    Saved(FightRow),
    Ended,
}

/// The parts of a table that have changed, with their JSON made beforehand.
pub(super) struct TableWrite {
    before: Arc<Table>,
    /// With the revisions that the write leaves.
    pub after: Table,
    party: Option<Vec<MemberRow>>,
    forums_party: Option<Vec<MemberRow>>,
    fight: FightWrite,
}

impl TableWrite {
    /// `None` if nothing has changed.
    pub fn new(before: &Arc<Table>, after: &Table) -> sqlx::Result<Option<Self>> {
        let changed = |before: &[Member], after: &[Member]| {
            (before != after).then(|| member_rows(after)).transpose()
        };
        let party = changed(&before.party.own, &after.party.own)?;
        let forums_party = changed(&before.party.forums, &after.party.forums)?;
        let fight = match (&before.fight, &after.fight) {
            (None, None) => FightWrite::Unchanged,
            (Some(old), Some(new)) if Arc::ptr_eq(old, new) => FightWrite::Unchanged,
            (_, Some(fight)) => FightWrite::Saved(FightRow::new(fight)?),
            (Some(_), None) => FightWrite::Ended,
        };
        if party.is_none()
            && forums_party.is_none()
            && matches!(fight, FightWrite::Unchanged)
            && before.session == after.session
        {
            return Ok(None);
        }
        let mut after = after.clone();
        after.revision = next_revision(before.revision);
        if forums_party.is_some() {
            after.forum_revision = next_revision(before.forum_revision);
        }
        Ok(Some(Self {
            before: Arc::clone(before),
            after,
            party,
            forums_party,
            fight,
        }))
    }

    /// False if the table is no longer as it was read.
    pub async fn write(&self, connection: &mut AnyConnection, place: Place) -> sqlx::Result<bool> {
        if !advance(connection, place, self.before.revision, self.after.revision).await? {
            return Ok(false);
        }
        if let Some(party) = &self.forums_party {
            let forum = place.without_post();
            if !advance(
                connection,
                forum,
                self.before.forum_revision,
                self.after.forum_revision,
            )
            .await?
            {
                return Ok(false);
            }
            save_party(connection, forum, party).await?;
        }
        if let Some(party) = &self.party {
            save_party(connection, place, party).await?;
        }
        match &self.fight {
            FightWrite::Unchanged => {}
            FightWrite::Saved(row) => row.save(connection, place.own(), place.guild).await?,
            FightWrite::Ended => {
                let delete = sqlx::query("DELETE FROM fights WHERE channel_id = $1");
                delete.bind(place.own()).execute(&mut *connection).await?;
            }
        }
        save_session(connection, place, self.before.session, self.after.session).await
    }

    pub fn is_of_party(&self) -> bool {
        self.party.is_some() || self.forums_party.is_some()
    }
}
