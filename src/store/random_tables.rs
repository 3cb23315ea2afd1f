//! A group's own random tables, and the library that they make with its rows.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::book_rows;
use super::cache::Weighed;
use super::database::{Pooled, Transaction};
use super::error::RequestError;
use super::group::{Giver, Group, KnownLibrary};
use super::handle::Store;
use super::json::{decoded, encoded};
use crate::answer::Value;
use crate::notation::name_key;
use crate::notation::random_tables::{RandomTable, RandomTables};
use crate::odds::limits::Limit;
use crate::request::{Id, Library, Place};

const TABLES: Limit = Limit::new("tables", 0, 500);
/// Of one group's tables, and of all that one user has written.
const KILOBYTES: Limit = Limit::new("tables-size", 0, 2000);

async fn load(connection: &mut AnyConnection, group: Group) -> sqlx::Result<RandomTables> {
    let sql = "SELECT body FROM random_tables WHERE guild_id = $1 AND channel_id = $2";
    let query = sqlx::query_scalar(sql)
        .bind(group.guild)
        .bind(group.channel);
    let bodies: Vec<String> = query.fetch_all(connection).await?;
    bodies
        .iter()
        .map(|body| decoded::<RandomTable>(body))
        .collect()
}

struct Totals {
    count: i64,
    stamps: i64,
    bytes: i64,
}

async fn totals(connection: &mut AnyConnection, group: Group) -> sqlx::Result<Totals> {
    let sql = "SELECT COUNT(*), CAST(COALESCE(SUM(stamp), 0) AS BIGINT), CAST(COALESCE(SUM(bytes), 0) AS BIGINT)
        FROM random_tables WHERE guild_id = $1 AND channel_id = $2";
    let query = sqlx::query_as(sql).bind(group.guild).bind(group.channel);
    let (count, stamps, bytes) = query.fetch_one(connection).await?;
    Ok(Totals {
        count,
        stamps,
        bytes,
    })
}

async fn bytes_by(connection: &mut AnyConnection, user: Id) -> sqlx::Result<i64> {
    let sql =
        "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM random_tables WHERE user_id = $1";
    sqlx::query_scalar(sql)
        .bind(user)
        .fetch_one(connection)
        .await
}

/// Gives the table of that name, if there was one. The transaction is not to be committed after a refusal.
async fn take_out(
    connection: &mut AnyConnection,
    group: Group,
    giver: Giver,
    name: &str,
) -> Result<Option<RandomTable>, RequestError> {
    let sql = "DELETE FROM random_tables WHERE guild_id = $1 AND channel_id = $2 AND name_key = $3 RETURNING user_id, body";
    let query = sqlx::query_as(sql)
        .bind(group.guild)
        .bind(group.channel)
        .bind(name_key(name));
    let found: Option<(Id, String)> = query.fetch_optional(connection).await?;
    match found {
        Some((author, _)) if author != giver.user && !giver.is_manager => {
            Err(text!("table-not-yours", name = Value::clipped(name, 50)).into())
        }
        Some((_, body)) => Ok(Some(decoded(&body)?)),
        None => Ok(None),
    }
}

async fn insert(
    connection: &mut AnyConnection,
    group: Group,
    author: Id,
    table: &RandomTable,
) -> sqlx::Result<()> {
    let sql =
        "INSERT INTO random_tables (guild_id, channel_id, name_key, user_id, stamp, bytes, body)
        VALUES ($1, $2, $3, $4, $5, $6, $7)";
    sqlx::query(sql)
        .bind(group.guild)
        .bind(group.channel)
        .bind(name_key(&table.name))
        .bind(author)
        .bind(rand::random_range(1..1_i64 << 50))
        .bind(table.bytes() as i64)
        .bind(encoded(table)?)
        .execute(connection)
        .await
        .map(drop)
}

impl Store {
    pub(super) async fn library(&self, place: Place) -> Result<Library, RequestError> {
        let group = Group::from(place);
        let known = self.libraries.get_or_read(group, self.read_library(group));
        Ok(known.await?.library)
    }

    /// Tables are large and seldom change, so those in memory are kept while their stamps are the same.
    pub(super) async fn read_library(
        &self,
        group: Group,
    ) -> Result<Weighed<KnownLibrary>, RequestError> {
        let mut known = self.libraries.known(&group).unwrap_or_default();
        let read = async move |mut connection: Pooled| {
            known.library.rows = Arc::new(book_rows::load(&mut connection, group).await?);
            let Totals { stamps, bytes, .. } = totals(&mut connection, group).await?;
            if stamps != known.stamps {
                known.library.tables = Arc::new(load(&mut connection, group).await?);
                (known.stamps, known.bytes) = (stamps, bytes as usize);
            }
            Ok(known)
        };
        let value = self.database.read(read).await?;
        let bytes = value.bytes + 100 * value.library.rows.0.len();
        Ok(Weighed { value, bytes })
    }

    /// Saves all of them or none, and gives those that they replaced.
    pub async fn add_tables(
        &self,
        place: Place,
        giver: Giver,
        tables: Vec<RandomTable>,
    ) -> Result<Vec<RandomTable>, RequestError> {
        TABLES.check_count(tables.len())?;
        let group = Group::from(place);
        let write = async move |mut transaction: Transaction| {
            let mut replaced = Vec::new();
            for table in &tables {
                replaced.extend(take_out(&mut transaction, group, giver, &table.name).await?);
                insert(&mut transaction, group, giver.user, table).await?;
            }
            let Totals { count, bytes, .. } = totals(&mut transaction, group).await?;
            TABLES.check_count(count as usize)?;
            let most = bytes.max(bytes_by(&mut transaction, giver.user).await?);
            KILOBYTES.check_count(most as usize / 1000)?;
            transaction.commit().await?;
            Ok(replaced)
        };
        let result = self.database.write(&[group.lock()], write).await;
        self.libraries.outdate(&group);
        result
    }

    pub async fn remove_table(
        &self,
        place: Place,
        giver: Giver,
        name: &str,
    ) -> Result<RandomTable, RequestError> {
        let group = Group::from(place);
        let write = async move |mut transaction: Transaction| {
            let removed = take_out(&mut transaction, group, giver, name).await?;
            transaction.commit().await?;
            Ok(removed.ok_or_else(|| text!("table-unknown", name = Value::clipped(name, 50)))?)
        };
        let result = self.database.write(&[group.lock()], write).await;
        self.libraries.outdate(&group);
        result
    }
}
