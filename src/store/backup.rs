//! Copying a SQLite file as it stands at one moment, and putting such a copy back. Neither destroys anything.

use std::fs::OpenOptions;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::{NamedTempFile, TempPath};

use super::database::FileLock;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no file to copy")]
    NoSource,
    #[error("the file is damaged, or is no database of the bot's")]
    Damaged,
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
        match error.kind() {
            io::ErrorKind::AlreadyExists => Self::TargetExists,
            io::ErrorKind::NotFound => Self::NoFolder,
            kind => Self::Unwritten(kind),
        }
    }
}

impl From<rusqlite::Error> for BackupError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Database(error),
        }
    }
}

/// A whole copy beside `target`, which only its owner can read, and which is deleted unless it is given a name.
fn draft_of(source: &Path, target: &Path) -> Result<TempPath, BackupError> {
    if !source.is_file() {
        return Err(BackupError::NoSource);
    }
    // A connection that may only read would leave the log's files behind.
    let database = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if !database.table_exists(None, "_sqlx_migrations")? {
        return Err(BackupError::Damaged);
    }
    let target = std::path::absolute(target)?;
    let folder = target.parent().ok_or(BackupError::NoFolder)?;
    let draft = NamedTempFile::new_in(folder)?.into_temp_path();
    database.execute("VACUUM INTO ?1", [draft.to_string_lossy()])?;
    OpenOptions::new().write(true).open(&draft)?.sync_all()?;
    Ok(draft)
}

/// `stem-1.db`, or the first after it that the folder doesn't have.
fn unused_name(folder: &Path, stem: &str) -> PathBuf {
    let mut number = 1;
    loop {
        let path = folder.join(format!("{stem}-{number}.db"));
        if !path.exists() {
            return path;
        }
        number += 1;
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A bot may be writing meanwhile. `target` is a new file, or a folder to make one in. Gives the copy's path.
pub fn back_up(database: &Path, target: &Path) -> Result<PathBuf, BackupError> {
    let target = if target.is_dir() {
        unused_name(target, "saiyomi-backup")
    } else {
        target.to_owned()
    };
    let draft = draft_of(database, &target)?;
    draft.persist_noclobber(&target).map_err(io::Error::from)?;
    Ok(target)
}

/// Gives the new path of the database that was there, if one was.
pub fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>, BackupError> {
    let _lock = FileLock::take(database)?.ok_or(BackupError::InUse)?;
    // Through a link, the log is beside the real file.
    let database = database.canonicalize().unwrap_or(database.to_owned());
    let draft = draft_of(backup, &database)?;

    let had_one = database.exists();
    let folder = database.parent().ok_or(BackupError::NoFolder)?;
    let kept = unused_name(folder, "saiyomi-replaced");
    // After a crash the log holds the newest saves, and SQLite would play them onto the backup.
    for suffix in ["", "-wal", "-shm", "-journal"] {
        let file = with_suffix(&database, suffix);
        if file.exists() {
            std::fs::rename(file, with_suffix(&kept, suffix))?;
        }
    }
    draft
        .persist_noclobber(&database)
        .map_err(io::Error::from)?;
    Ok(had_one.then_some(kept))
}
