//! Running a whole transaction on a SQLite file in one call.
//!
//! sqlx hands each statement to the connection's thread and waits for it, which costs more than the statement does.
//! Play writes at every press, so it has a connection of its own that needs no such thread.

use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::{Connection, Error, ErrorCode, TransactionBehavior, ffi};
use tokio::task::spawn_blocking;

use super::group_sync::GroupSync;
use super::pool::SQLITE_SETUP;
use super::statement::{Committed, Parameter, Statement};

pub struct SqliteFile {
    /// `None` once it is closed. While it is open, SQLite keeps the file's write-ahead log in place.
    writer: Arc<Mutex<Option<Connection>>>,
    pub group_sync: GroupSync,
}

/// Whether SQLite says that its file is corrupt, or is no database at all.
pub fn is_damage(error: &ffi::Error) -> bool {
    matches!(
        error.code,
        ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase
    )
}

/// A rehearsal leaves an empty file, which is no database yet.
pub fn has_data(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0)
}

fn execute(statement: &Statement, connection: &Connection) -> Result<u64, Error> {
    let mut prepared = connection.prepare_cached(&statement.sql)?;
    for (number, parameter) in (1..).zip(&statement.parameters) {
        // To SQLite `$1` is a name, whose position is where it first appears.
        let name = format!("${number}");
        match parameter {
            Parameter::Number(value) => prepared.raw_bind_parameter(name.as_str(), value)?,
            Parameter::Text(value) => prepared.raw_bind_parameter(name.as_str(), value)?,
        }
    }
    Ok(prepared.raw_execute()? as u64)
}

fn connect(path: &str) -> Result<Connection, Error> {
    let connection = Connection::open(path)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.execute_batch(SQLITE_SETUP)?;
    connection.execute_batch("PRAGMA foreign_keys = ON")?;
    // A first read opens the log.
    connection.query_row("SELECT COUNT(*) FROM sqlite_master", [], |_| Ok(()))?;
    Ok(connection)
}

fn commit(statements: &[Statement], connection: &mut Connection) -> Result<Committed, Error> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for statement in statements {
        if statement.is_conflict(execute(statement, &transaction)?) {
            return Ok(Committed::Conflict);
        }
    }
    transaction.commit()?;
    Ok(Committed::Yes)
}

impl SqliteFile {
    pub fn open(path: &str) -> io::Result<Self> {
        let connection = connect(path).map_err(io::Error::other)?;
        Ok(Self {
            writer: Arc::new(Mutex::new(Some(connection))),
            group_sync: GroupSync::new(path)?,
        })
    }

    pub async fn commit(
        &self,
        statements: Vec<Statement>,
        commit_sent: &AtomicBool,
    ) -> io::Result<Committed> {
        let writer = Arc::clone(&self.writer);
        let write = move || match &mut *writer.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(connection) => commit(&statements, connection).map_err(io::Error::other),
            None => Err(io::ErrorKind::NotConnected.into()),
        };
        // It goes on even if nobody waits for it any more.
        commit_sent.store(true, SeqCst);
        let result = spawn_blocking(write).await?;
        commit_sent.store(matches!(result, Ok(Committed::Yes)), SeqCst);
        result
    }

    pub async fn close(&self) {
        let writer = Arc::clone(&self.writer);
        let close = move || drop(writer.lock().unwrap_or_else(PoisonError::into_inner).take());
        drop(spawn_blocking(close).await);
    }
}
