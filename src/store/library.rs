//! Reading a group's rows and random tables, which every command of theirs is read with.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::database::Pooled;
use super::error::RequestError;
use super::group::{Group, KnownLibrary};
use super::handle::Store;
use super::json::decoded;
use crate::notation::BookRows;
use crate::notation::random_tables::{RandomTable, RandomTables};
use crate::request::{Library, Place};

/// The rows, and the sum of the tables' stamps. One statement is all that a read has time for on a distant server.
async fn rows_and_stamps(
    connection: &mut AnyConnection,
    group: Group,
) -> sqlx::Result<(BookRows, i64)> {
    let sql = "SELECT number, numbers FROM book_rows WHERE guild_id = $1 AND channel_id = $2
        UNION ALL SELECT CAST(COALESCE(SUM(stamp), 0) AS BIGINT), '' FROM random_tables WHERE guild_id = $1 AND channel_id = $2";
    let query = sqlx::query_as(sql).bind(group.guild).bind(group.channel);
    let found: Vec<(i64, String)> = query.fetch_all(connection).await?;
    let (mut rows, mut stamps) = (BookRows::default(), 0);
    for (number, values) in found {
        if values.is_empty() {
            stamps = number;
        } else {
            rows.0.insert(number as i32, decoded(&values)?);
        }
    }
    Ok((rows, stamps))
}

async fn tables(connection: &mut AnyConnection, group: Group) -> sqlx::Result<RandomTables> {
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
        let read =
            async move |mut connection: Pooled| rows_and_stamps(&mut connection, group).await;
        let (rows, stamps) = self.database.read(read).await?;
        known.library.rows = Arc::new(rows);
        if stamps != known.stamps {
            let read = async move |mut connection: Pooled| tables(&mut connection, group).await;
            // If they are too slow to come, the channel's settings still hold, and the next read tries again.
            if let Ok(tables) = self.database.read_much(read).await {
                known.bytes = tables.listed().into_iter().map(RandomTable::bytes).sum();
                (known.library.tables, known.stamps) = (Arc::new(tables), stamps);
            }
        }
        let bytes = known.bytes + 100 * known.library.rows.0.len();
        Ok(Weighed {
            value: known,
            bytes,
        })
    }
}
