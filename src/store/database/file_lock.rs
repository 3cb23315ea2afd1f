//! Keeping a second bot off a SQLite file. SQLite itself would let both in, and every command would be played twice.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

/// The system lets go of it when the process ends, however that happens, so its file is never stale.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// `None` if another process has it. The lock is on a file of its own, since SQLite locks the database's.
    pub fn take(database: &Path) -> io::Result<Option<Self>> {
        // A link to the database has to lead to the same lock.
        let database = database.canonicalize().unwrap_or(database.to_owned());
        let mut name = database.into_os_string();
        name.push("-lock");
        let file = OpenOptions::new()
            .write(true)
            .create(true)
            .truncate(false)
            .open(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}
