//! The rows of a rulebook's table that a group has given.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::database::{Transaction, placeholders};
use super::error::RequestError;
use super::group::{Giver, Group};
use super::handle::Store;
use super::json::{decoded, encoded};
use crate::answer::Value;
use crate::notation::{BookRow, BookRows};
use crate::request::{Id, Place};

/// Each row's number and values, and whoever gave it unless they have been forgotten.
async fn given(
    connection: &mut AnyConnection,
    group: Group,
) -> sqlx::Result<Vec<(i64, String, Option<Id>)>> {
    let sql = "SELECT number, numbers, user_id FROM book_rows WHERE guild_id = $1 AND channel_id = $2 ORDER BY number";
    let query = sqlx::query_as(sql).bind(group.guild).bind(group.channel);
    query.fetch_all(connection).await
}

async fn save(
    connection: &mut AnyConnection,
    group: Group,
    user: Id,
    rows: BookRows,
) -> sqlx::Result<()> {
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO book_rows (guild_id, channel_id, number, user_id, numbers) VALUES {}
        ON CONFLICT (guild_id, channel_id, number) DO UPDATE SET user_id = excluded.user_id, numbers = excluded.numbers",
        placeholders(rows.0.len(), 5, 1)
    )));
    for (number, row) in rows.0 {
        query = query
            .bind(group.guild)
            .bind(group.channel)
            .bind(i64::from(number))
            .bind(user)
            .bind(encoded(&row)?);
    }
    query.execute(connection).await.map(drop)
}

impl Store {
    /// Saves all of them, or none if one would replace a row that the giver may not. A row that is there
    /// already, with the same values, stays its first giver's.
    pub async fn give_rows(
        &self,
        place: Place,
        giver: Giver,
        mut rows: BookRows,
    ) -> Result<(), RequestError> {
        let group = Group::from(place);
        let write = async move |mut transaction: Transaction| {
            let mut theirs = Vec::new();
            for (number, values, user) in given(&mut transaction, group).await? {
                let number = number as i32;
                match rows.0.get(&number) {
                    Some(row) if *row == decoded::<BookRow>(&values)? => {
                        rows.0.remove(&number);
                    }
                    Some(_) if user != Some(giver.user) && !giver.is_manager => theirs.push(number),
                    _ => {}
                }
            }
            if !theirs.is_empty() {
                return Err(text!("rows-not-yours", numbers = Value::list(theirs)).into());
            }
            if !rows.0.is_empty() {
                save(&mut transaction, group, giver.user, rows).await?;
            }
            Ok(transaction.commit().await?)
        };
        let result = self.database.write(&[group.lock()], write).await;
        self.libraries.outdate(&group);
        result
    }
}
