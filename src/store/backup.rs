//! Copying a SQLite file as it stands at one moment, while a bot may be writing to it.

use std::fs::OpenOptions;
use std::io;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no database")]
    NoSource,
    #[error("the copy's name is taken")]
    TargetExists,
    #[error("the copy's folder is missing")]
    NoFolder,
    /// Without the name of the temporary file, which means nothing to the host.
    #[error("{0}")]
    Unwritten(io::ErrorKind),
    #[error("{0}")]
    Database(#[from] rusqlite::Error),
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

/// The copy is one file, for its owner alone. It gets its name only once it is whole, and replaces nothing.
pub fn back_up(source: &Path, target: &Path) -> Result<(), BackupError> {
    if !source.is_file() {
        return Err(BackupError::NoSource);
    }
    if target.exists() {
        return Err(BackupError::TargetExists);
    }
    let target = std::path::absolute(target)?;
    let folder = target.parent().ok_or(BackupError::NoFolder)?;
    let draft = NamedTempFile::new_in(folder)?.into_temp_path();

    // A connection that may only read would leave the log's files behind.
    let database = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    database.execute("VACUUM INTO ?1", [draft.to_string_lossy()])?;
    OpenOptions::new().write(true).open(&draft)?.sync_all()?;
    Ok(draft.persist_noclobber(target).map_err(io::Error::from)?)
}
