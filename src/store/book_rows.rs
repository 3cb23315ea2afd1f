//! The rows of a rulebook's table that a group has given.

use sqlx::AnyConnection;

use super::database::Transaction;
use super::error::RequestError;
use super::group::{Giver, Group};
use super::handle::Store;
use super::json::{decoded, encoded};
use crate::answer::Value;
use crate::notation::BookRows;
use crate::request::{Id, Place};

pub(super) async fn load(connection: &mut AnyConnection, group: Group) -> sqlx::Result<BookRows> {
    let Group { guild, channel } = group;
    let sql = "SELECT number, numbers FROM book_rows WHERE guild_id = $1 AND channel_id = $2";
    let found: Vec<(i64, String)> = sqlx::query_as(sql)
        .bind(guild)
        .bind(channel)
        .fetch_all(connection)
        .await?;
    let mut rows = BookRows::default();
    for (number, values) in found {
        rows.0.insert(number as i32, decoded(&values)?);
    }
    Ok(rows)
}

/// The numbers of the rows that `user` didn't give.
async fn given_by_others(
    connection: &mut AnyConnection,
    group: Group,
    user: Id,
) -> sqlx::Result<Vec<i64>> {
    let sql = "SELECT number FROM book_rows WHERE guild_id = $1 AND channel_id = $2 AND (user_id IS NULL OR user_id <> $3)";
    sqlx::query_scalar(sql)
        .bind(group.guild)
        .bind(group.channel)
        .bind(user)
        .fetch_all(connection)
        .await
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
            let known = load(&mut transaction, group).await?;
            rows.0
                .retain(|number, row| known.0.get(number) != Some(row));
            let mut theirs = given_by_others(&mut transaction, group, giver.user).await?;
            theirs.retain(|&number| !giver.is_manager && rows.0.contains_key(&(number as i32)));
            if !theirs.is_empty() {
                let numbers = Value::List(theirs.into_iter().map(Value::Int).collect());
                return Err(text!("rows-not-yours", numbers = numbers).into());
            }
            for (number, row) in rows.0 {
                let sql = "INSERT INTO book_rows (guild_id, channel_id, number, user_id, numbers) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (guild_id, channel_id, number) DO UPDATE SET user_id = $4, numbers = $5";
                let query = sqlx::query(sql)
                    .bind(group.guild)
                    .bind(group.channel)
                    .bind(i64::from(number));
                query
                    .bind(giver.user)
                    .bind(encoded(&row)?)
                    .execute(&mut *transaction)
                    .await?;
            }
            Ok(transaction.commit().await?)
        };
        let result = self.database.write(&[group.lock()], write).await;
        self.libraries.outdate(&group);
        result
    }
}
