//! Making SQLite's commits durable, many at a time.
//!
//! SQLite has one writer, and with `synchronous = FULL` every commit would hold that place while the disk works.
//! So it commits without waiting, and each write then waits here for a sync of the log, before anyone is told.

use std::fs::OpenOptions;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

pub struct GroupSync {
    /// The write-ahead log. SQLite holds no lock on it, which closing it here would release.
    log: PathBuf,
    commits: AtomicU64,
    /// How many of them are on the disk.
    synced: tokio::sync::Mutex<u64>,
}

impl GroupSync {
    pub fn new(database_file: &str) -> Self {
        Self {
            log: format!("{database_file}-wal").into(),
            commits: 0.into(),
            synced: 0.into(),
        }
    }

    /// For a commit that has just been made.
    pub async fn wait(&self) -> io::Result<()> {
        let own = self.commits.fetch_add(1, SeqCst) + 1;
        let mut synced = self.synced.lock().await;
        if *synced < own {
            let (so_far, log) = (self.commits.load(SeqCst), self.log.clone());
            let sync = move || match OpenOptions::new().write(true).open(log) {
                // SQLite removes the log only once all of it is safe in the database.
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                opened => opened?.sync_data(),
            };
            tokio::task::spawn_blocking(sync).await??;
            *synced = so_far;
        }
        Ok(())
    }
}
