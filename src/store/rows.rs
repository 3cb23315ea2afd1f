//! Many rows in one statement: each statement is a round trip to the database.

use sqlx::{AnyConnection, AssertSqlSafe};

pub enum Field {
    Number(Option<i64>),
    Text(Option<String>),
}

impl From<i64> for Field {
    fn from(number: i64) -> Self {
        Self::Number(Some(number))
    }
}

impl From<&str> for Field {
    fn from(text: &str) -> Self {
        Self::Text(Some(text.to_owned()))
    }
}

/// Runs `statement`, which ends where a list belongs, with `(…),(…)` for the rows. Users' text only
/// ever goes into placeholders.
pub async fn execute_with_rows(
    connection: &mut AnyConnection,
    statement: &'static str,
    ending: &'static str,
    rows: Vec<Vec<Field>>,
) -> sqlx::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let mut numbers = 1..;
    let mut lists = Vec::new();
    for row in &rows {
        let placeholders: Vec<_> = numbers
            .by_ref()
            .take(row.len())
            .map(|number| format!("${number}"))
            .collect();
        lists.push(format!("({})", placeholders.join(",")));
    }
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "{statement} {}{ending}",
        lists.join(",")
    )));
    for field in rows.into_iter().flatten() {
        query = match field {
            Field::Number(number) => query.bind(number),
            Field::Text(text) => query.bind(text),
        };
    }
    query.persistent(false).execute(connection).await?;
    Ok(())
}

pub async fn insert(
    connection: &mut AnyConnection,
    statement: &'static str,
    rows: Vec<Vec<Field>>,
) -> sqlx::Result<()> {
    execute_with_rows(connection, statement, "", rows).await
}

/// For work that grows with what a user has stored, which must not hold up an async thread.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> sqlx::Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| sqlx::Error::WorkerCrashed)
}
