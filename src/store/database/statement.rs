//! A write as data, so that it can be made ready before the database is held, and run by either driver.

use std::borrow::Cow;

use sqlx::{AnyConnection, AssertSqlSafe};

/// A null has its type too, which PostgreSQL asks for.
#[derive(Clone)]
pub enum Parameter {
    Number(Option<i64>),
    Text(Option<String>),
}

impl From<i64> for Parameter {
    fn from(number: i64) -> Self {
        Self::Number(Some(number))
    }
}

impl From<Option<i64>> for Parameter {
    fn from(number: Option<i64>) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Parameter {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<&str> for Parameter {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Option<String>> for Parameter {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

pub struct Statement {
    pub(super) sql: Cow<'static, str>,
    /// `$1` and so on.
    pub(super) parameters: Vec<Parameter>,
    is_guard: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Committed {
    Yes,
    /// Something that it would overwrite has changed since it was read, or its key is taken. Nothing was written.
    Conflict,
}

/// `($1, $2), ($3, $4)` for two rows of two columns, counted from `first`.
pub fn placeholders(rows: usize, columns: usize, first: usize) -> String {
    let tuple = |row: usize| {
        let numbers = (0..columns).map(|column| format!("${}", first + row * columns + column));
        format!("({})", numbers.collect::<Vec<_>>().join(", "))
    };
    (0..rows).map(tuple).collect::<Vec<_>>().join(", ")
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self {
            sql: sql.into(),
            parameters: Vec::new(),
            is_guard: false,
        }
    }

    /// One that must change exactly one row. If it doesn't, its whole transaction is a conflict.
    pub fn guard(sql: &'static str) -> Self {
        Self {
            is_guard: true,
            ..Self::new(sql)
        }
    }

    /// Many rows in one statement, since each statement is a round trip. They stand for `{rows}` in the SQL, and
    /// their parameters follow those that are bound already.
    pub fn with_rows<const N: usize>(
        mut self,
        rows: impl IntoIterator<Item = [Parameter; N]>,
    ) -> Self {
        let bound = self.parameters.len();
        self.parameters.extend(rows.into_iter().flatten());
        let tuples = placeholders((self.parameters.len() - bound) / N, N, bound + 1);
        self.sql = self.sql.replace("{rows}", &tuples).into();
        self
    }

    pub fn bind(mut self, value: impl Into<Parameter>) -> Self {
        self.parameters.push(value.into());
        self
    }

    /// About what it adds to the database, if it adds all that it holds.
    pub fn bytes(&self) -> usize {
        let bytes = |parameter: &Parameter| match parameter {
            Parameter::Text(Some(text)) => text.len(),
            Parameter::Text(None) | Parameter::Number(_) => 100,
        };
        self.parameters.iter().map(bytes).sum()
    }

    pub(super) fn is_conflict(&self, changed_rows: u64) -> bool {
        self.is_guard && changed_rows != 1
    }

    /// False for a conflict.
    pub async fn run(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let mut query = sqlx::query(AssertSqlSafe(&*self.sql));
        for parameter in self.parameters.iter().cloned() {
            query = match parameter {
                Parameter::Number(number) => query.bind(number),
                Parameter::Text(text) => query.bind(text),
            };
        }
        Ok(!self.is_conflict(query.execute(connection).await?.rows_affected()))
    }
}
