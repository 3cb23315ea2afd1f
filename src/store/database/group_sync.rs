//! Making SQLite's commits durable, many at a time.
//!
//! SQLite has one writer, and with `synchronous = FULL` every commit would hold that place while the disk works.
//! So it commits without waiting, and each write then waits here for a sync of the log, before anyone is told.

use std::fs::{File, OpenOptions};
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

pub struct GroupSync {
    /// The write-ahead log. SQLite holds no lock on it, which closing it here would release.
    log: Arc<File>,
    commits: AtomicU64,
    /// How many of them are on the disk.
    synced: tokio::sync::Mutex<u64>,
}

impl GroupSync {
    /// A connection must stay open from now on, or SQLite would remove the log and later make another.
    pub fn new(database_file: &str) -> io::Result<Self> {
        let log = OpenOptions::new()
            .write(true)
            .open(format!("{database_file}-wal"))?;
        Ok(Self {
            log: Arc::new(log),
            commits: 0.into(),
            synced: 0.into(),
        })
    }

    /// For a commit that has just been made.
    pub async fn wait(&self) -> io::Result<()> {
        let own = self.commits.fetch_add(1, SeqCst) + 1;
        let mut synced = self.synced.lock().await;
        if *synced < own {
            let (so_far, log) = (self.commits.load(SeqCst), self.log.clone());
            tokio::task::spawn_blocking(move || log.sync_data()).await??;
            *synced = so_far;
        }
        Ok(())
    }
}
