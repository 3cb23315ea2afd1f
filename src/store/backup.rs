//! Copying a SQLite file as it stands at one moment, and putting such a copy back. Neither destroys anything.

use std::fs::OpenOptions;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use tempfile::{NamedTempFile, TempPath};

use super::database::{FileLock, MIGRATIONS, beside, is_damage, real_path};

/// After a database's name, for itself and for SQLite's files beside it. After a crash, those hold its newest saves.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no file to copy")]
    NoSource,
    #[error("the file is damaged, or is no database of the bot's")]
    Damaged,
    #[error("a newer version wrote the backup")]
    Newer,
    #[error("the copy's name is taken")]
    TargetExists,
    #[error("the copy's folder is missing")]
    NoFolder,
    #[error("a bot is using the database")]
    InUse,
    /// Without the name of the temporary file, which means nothing to the host.
    #[error("{0}")]
    Unwritten(io::ErrorKind),
    #[error("{0}")]
    Database(rusqlite::Error),
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::Unwritten(error.kind())
    }
}

impl From<rusqlite::Error> for BackupError {
    fn from(error: rusqlite::Error) -> Self {
        if error.sqlite_error().is_some_and(is_damage) {
            Self::Damaged
        } else {
            Self::Database(error)
        }
    }
}

/// It may write, since a connection that may only read would leave the log's files behind.
fn open(database: &Path) -> Result<Connection, BackupError> {
    if !database.is_file() {
        return Err(BackupError::NoSource);
    }
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if !connection.table_exists(None, "_sqlx_migrations")? {
        return Err(BackupError::Damaged);
    }
    Ok(connection)
}

fn folder_of(file: &Path) -> Result<PathBuf, BackupError> {
    match std::path::absolute(file)?.parent() {
        Some(folder) if folder.is_dir() => Ok(folder.to_owned()),
        _ => Err(BackupError::NoFolder),
    }
}

/// A whole copy, which is deleted unless it is given a name. On Unix only its owner can read it.
fn draft_of(source: Connection, folder: &Path) -> Result<TempPath, BackupError> {
    let draft = NamedTempFile::new_in(folder)?.into_temp_path();
    source.execute("VACUUM INTO ?1", [draft.to_string_lossy()])?;
    OpenOptions::new().write(true).open(&draft)?.sync_all()?;
    Ok(draft)
}

/// `stem-1.db`, or the first after it of which the folder has no file.
fn unused_name(folder: &Path, stem: &str) -> PathBuf {
    let mut number = 1;
    loop {
        let path = folder.join(format!("{stem}-{number}.db"));
        if !SUFFIXES.iter().any(|suffix| beside(&path, suffix).exists()) {
            return path;
        }
        number += 1;
    }
}

fn move_database(from: &Path, to: &Path) -> io::Result<()> {
    for suffix in SUFFIXES {
        if beside(from, suffix).exists() {
            std::fs::rename(beside(from, suffix), beside(to, suffix))?;
        }
    }
    Ok(())
}

/// A bot may be writing meanwhile. `target` is a new file, or a folder to make one in. Gives the copy's path.
pub fn back_up(database: &Path, target: &Path) -> Result<PathBuf, BackupError> {
    let target = if target.is_dir() {
        unused_name(target, "saiyomi-backup")
    } else if target.exists() {
        return Err(BackupError::TargetExists);
    } else {
        target.to_owned()
    };
    let draft = draft_of(open(database)?, &folder_of(&target)?)?;
    draft.persist_noclobber(&target).map_err(io::Error::from)?;
    Ok(target)
}

/// Gives the new path of the database that was there, if one was.
pub fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>, BackupError> {
    let source = open(backup)?;
    let format = source.query_one("SELECT MAX(version) FROM _sqlx_migrations", [], |row| {
        row.get(0)
    })?;
    if !MIGRATIONS.version_exists(format) {
        return Err(BackupError::Newer);
    }
    let database = real_path(database);
    let folder = folder_of(&database)?;
    let _lock = FileLock::take(&database)?.ok_or(BackupError::InUse)?;
    let draft = draft_of(source, &folder)?;

    // Unless it is damaged, this folds its log into it, so that there is one file to move.
    drop(open(&database));
    let had_one = database.exists();
    let kept = unused_name(&folder, "saiyomi-replaced");
    let swapped =
        move_database(&database, &kept).and_then(|()| Ok(draft.persist_noclobber(&database)?));
    if let Err(error) = swapped {
        move_database(&kept, &database)?;
        return Err(error.into());
    }
    Ok(had_one.then_some(kept))
}
