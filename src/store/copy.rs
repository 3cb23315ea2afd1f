//! Copying a SQLite database into an empty PostgreSQL one: all of it, or nothing.
//!
//! The source is only read. The target is brought to the source's format, filled, and then migrated the rest of
//! the way, so a file of any release can be copied. Tables and columns are found, not listed, so none is left out.

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::database::{MIGRATIONS, StoreError, bring_up_to_date, connect, placeholders};

/// In one statement. Characters are the largest rows, and so many of the largest are a few tens of megabytes.
const BATCH: usize = 100;

#[derive(Debug)]
pub enum CopyError {
    SourceNotSqlite,
    TargetNotPostgres,
    /// It is missing, or is no database of the bot's.
    SourceUnreadable(StoreError),
    /// Holds a table that is in the way.
    TargetNotEmpty(String),
    Miscounted(String),
    Database(StoreError),
}

impl<E: Into<StoreError>> From<E> for CopyError {
    fn from(error: E) -> Self {
        Self::Database(error.into())
    }
}

pub struct Progress<'a> {
    pub table: &'a str,
    pub done: i64,
    pub rows: i64,
}

/// The schema has only these two types.
struct Column {
    name: String,
    is_text: bool,
}

/// For a name that was read from a database.
fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

async fn count(connection: &mut AnyConnection, table: &str) -> sqlx::Result<i64> {
    sqlx::query_scalar(AssertSqlSafe(format!(
        "SELECT COUNT(*) FROM {}",
        quoted(table)
    )))
    .fetch_one(connection)
    .await
}

async fn format_of(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations")
        .fetch_one(connection)
        .await
}

/// Tables that the bot made, and never used, count as empty.
async fn require_empty(target: &mut AnyConnection, format: i64) -> Result<(), CopyError> {
    let query = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename DESC";
    let tables: Vec<String> = sqlx::query_scalar(query).fetch_all(&mut *target).await?;
    let is_ours = tables.iter().any(|table| table == "_sqlx_migrations")
        && format_of(target).await? <= format;
    for table in tables
        .into_iter()
        .filter(|table| table != "_sqlx_migrations")
    {
        if !is_ours || count(target, &table).await? > 0 {
            return Err(CopyError::TargetNotEmpty(table));
        }
    }
    Ok(())
}

async fn insert(
    target: &mut AnyConnection,
    table: &str,
    columns: &[Column],
    rows: &[AnyRow],
) -> sqlx::Result<()> {
    let names: Vec<_> = columns.iter().map(|column| quoted(&column.name)).collect();
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO {} ({}) VALUES {}",
        quoted(table),
        names.join(", "),
        placeholders(rows.len(), columns.len(), 1)
    )));
    for row in rows {
        for column in columns {
            let name = column.name.as_str();
            query = if column.is_text {
                query.bind(row.try_get::<Option<String>, _>(name)?)
            } else {
                query.bind(row.try_get::<Option<i64>, _>(name)?)
            };
        }
    }
    query.execute(target).await?;
    Ok(())
}

/// Gives the number of rows.
async fn copy_table(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
    report: &mut impl FnMut(Progress),
) -> Result<i64, CopyError> {
    let listed: Vec<(String, String)> =
        sqlx::query_as("SELECT name, type FROM pragma_table_info($1)")
            .bind(table.to_owned())
            .fetch_all(&mut *source)
            .await?;
    let columns: Vec<_> = listed
        .into_iter()
        .map(|(name, kind)| Column {
            name,
            is_text: kind == "TEXT",
        })
        .collect();
    let rows = count(source, table).await?;
    let mut done = 0;
    let mut batches = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {}", quoted(table))))
        .fetch(source)
        .try_chunks(BATCH);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        insert(target, table, &columns, &batch).await?;
        done += batch.len() as i64;
        report(Progress { table, done, rows });
    }
    if count(target, table).await? == rows {
        Ok(rows)
    } else {
        Err(CopyError::Miscounted(table.to_owned()))
    }
}

/// Gives the number of rows in all.
pub async fn copy_to_postgres(
    source: &str,
    target: &str,
    mut report: impl FnMut(Progress),
) -> Result<i64, CopyError> {
    if !source.starts_with("sqlite:") {
        return Err(CopyError::SourceNotSqlite);
    }
    if !target.starts_with("postgres") {
        return Err(CopyError::TargetNotPostgres);
    }
    let path = source.split('?').next().unwrap_or(source);
    let mut source = connect(&format!("{path}?mode=ro"))
        .await
        .map_err(CopyError::SourceUnreadable)?;
    // One transaction, so that every table is read as it stood at one moment.
    let mut source = source.begin().await?;
    let format = format_of(&mut source)
        .await
        .map_err(|error| CopyError::SourceUnreadable(error.into()))?;
    if !MIGRATIONS.version_exists(format) {
        return Err(StoreError::Newer.into());
    }

    let mut target = connect(target).await?;
    let mut target = target.begin().await?;
    require_empty(&mut target, format).await?;
    MIGRATIONS.run_to(format, &mut *target).await?;
    // Those that refer to another table come last.
    let query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT LIKE 'sqlite%' ORDER BY sql LIKE '%REFERENCES%', name";
    let tables: Vec<String> = sqlx::query_scalar(query).fetch_all(&mut *source).await?;
    let mut rows = 0;
    for table in tables {
        rows += copy_table(&mut source, &mut target, &table, &mut report).await?;
    }
    bring_up_to_date(&mut target).await?;
    target.commit().await?;
    Ok(rows)
}
