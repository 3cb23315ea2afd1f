//! Adding and removing a group's own random tables.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::database::{Transaction, placeholders};
use super::error::RequestError;
use super::group::{Giver, Group};
use super::handle::Store;
use super::json::{decoded, encoded};
use crate::answer::Value;
use crate::notation::name_key;
use crate::notation::random_tables::RandomTable;
use crate::odds::limits::Limit;
use crate::request::{Id, Place};

const TABLES: Limit = Limit::new("tables", 1, 500);
/// Of one group's tables, and of all that one user has written.
const KILOBYTES: Limit = Limit::new("tables-size", 0, 2000);

/// Gives the tables of these names that there were. The transaction is not to be committed after a refusal.
async fn take_out(
    connection: &mut AnyConnection,
    group: Group,
    giver: Giver,
    names: &[&str],
) -> Result<Vec<RandomTable>, RequestError> {
    let sql = format!(
        "DELETE FROM random_tables WHERE guild_id = $1 AND channel_id = $2 AND name_key IN {} RETURNING user_id, body",
        placeholders(1, names.len(), 3)
    );
    let mut query = sqlx::query_as(AssertSqlSafe(sql))
        .bind(group.guild)
        .bind(group.channel);
    for name in names {
        query = query.bind(name_key(name));
    }
    let found: Vec<(Id, String)> = query.fetch_all(connection).await?;
    let mut tables = Vec::new();
    for (author, body) in found {
        let table: RandomTable = decoded(&body)?;
        if author != giver.user && !giver.is_manager {
            return Err(text!("table-not-yours", name = table.name).into());
        }
        tables.push(table);
    }
    Ok(tables)
}

async fn insert(
    connection: &mut AnyConnection,
    group: Group,
    author: Id,
    tables: &[RandomTable],
) -> sqlx::Result<()> {
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO random_tables (guild_id, channel_id, name_key, user_id, stamp, bytes, body) VALUES {}",
        placeholders(tables.len(), 7, 1)
    )));
    for table in tables {
        query = query
            .bind(group.guild)
            .bind(group.channel)
            .bind(name_key(&table.name))
            .bind(author)
            .bind(rand::random_range(1..1_i64 << 50))
            .bind(table.bytes() as i64)
            .bind(encoded(table)?);
    }
    query.execute(connection).await.map(drop)
}

async fn require_room(
    connection: &mut AnyConnection,
    group: Group,
    author: Id,
) -> Result<(), RequestError> {
    let sql = "SELECT COUNT(*), CAST(SUM(bytes) AS BIGINT), (SELECT CAST(SUM(bytes) AS BIGINT) FROM random_tables WHERE user_id = $3)
        FROM random_tables WHERE guild_id = $1 AND channel_id = $2";
    let query = sqlx::query_as(sql)
        .bind(group.guild)
        .bind(group.channel)
        .bind(author);
    let (count, of_group, of_author): (i64, i64, i64) = query.fetch_one(connection).await?;
    TABLES.check_count(count as usize)?;
    KILOBYTES.check_count(of_group.max(of_author) as usize / 1000)?;
    Ok(())
}

impl Store {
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
            let names: Vec<_> = tables.iter().map(|table| table.name.as_str()).collect();
            let replaced = take_out(&mut transaction, group, giver, &names).await?;
            insert(&mut transaction, group, giver.user, &tables).await?;
            require_room(&mut transaction, group, giver.user).await?;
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
            let removed = take_out(&mut transaction, group, giver, &[name])
                .await?
                .pop();
            transaction.commit().await?;
            Ok(removed.ok_or_else(|| text!("table-unknown", name = Value::clipped(name, 50)))?)
        };
        let result = self.database.write(&[group.lock()], write).await;
        self.libraries.outdate(&group);
        result
    }
}
