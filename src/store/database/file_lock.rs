//! Keeping a second bot off a SQLite file. SQLite itself would let both in, and every command would be played twice.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// Where a link leads. Any other path stays as it is, since Windows would rewrite it as `\\?\C:\…`.
pub fn real_path(database: &Path) -> PathBuf {
    match database.canonicalize() {
        Ok(real) if database.is_symlink() => real,
        _ => database.to_owned(),
    }
}

/// The file beside a database that has this after its name, such as `-wal`. Through a link, it is beside the real one.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = real_path(database).into_os_string();
    name.push(suffix);
    name.into()
}

/// The system lets go of it when the process ends, however that happens, so its file is never stale.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// `None` if another process has it. The lock is on a file of its own, since SQLite locks the database's.
    pub fn take(database: &Path) -> io::Result<Option<Self>> {
        let path = beside(database, "-lock");
        // One that `sudo` left behind can't be written, and needn't be.
        let file = match File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)
        {
            Ok(file) => file,
            Err(unwritable) => File::open(&path).or(Err(unwritable))?,
        };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network drives have no such locks.
            Err(TryLockError::Error(error)) => {
                tracing::warn!("a second bot on this database would not be stopped: {error}");
            }
        }
        Ok(Some(Self { _file: file }))
    }
}
