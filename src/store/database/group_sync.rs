//! Making SQLite's commits durable, many at a time.
//!
//! SQLite has one writer, and with `synchronous = FULL` every commit would hold that place while the disk works.
//! So it commits without waiting, and each write then waits here for a sync of the log, before anyone is told.

use std::fs::{File, OpenOptions};
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};

pub struct GroupSync {
    /// The write-ahead log. SQLite holds no lock on it, which closing it here would release.
    log: Arc<File>,
    commits: AtomicU64,
    /// How many of them are on the disk.
    synced: tokio::sync::Mutex<u64>,
    /// After a failed sync the system may drop the unwritten pages, and report the next sync as a success.
    has_failed: Arc<AtomicBool>,
}

impl GroupSync {
    /// A connection must stay open from now on, or SQLite would remove the log and later make another.
    pub fn new(database_file: &str) -> io::Result<Self> {
        let log = OpenOptions::new()
            .write(true)
            .open(format!("{database_file}-wal"))?;
        Ok(Self::of(log))
    }

    pub(super) fn of(log: File) -> Self {
        Self {
            log: Arc::new(log),
            commits: 0.into(),
            synced: 0.into(),
            has_failed: Arc::default(),
        }
    }

    /// It stays so until the program is started again, and SQLite has recovered its log.
    pub fn has_failed(&self) -> bool {
        self.has_failed.load(SeqCst)
    }

    /// For a commit that has just been made.
    pub async fn wait(&self) -> io::Result<()> {
        let own = self.commits.fetch_add(1, SeqCst) + 1;
        let mut synced = self.synced.lock().await;
        if *synced < own {
            let (so_far, log) = (self.commits.load(SeqCst), Arc::clone(&self.log));
            let has_failed = Arc::clone(&self.has_failed);
            // The failure is noted on that thread, since this write may have stopped waiting by then.
            let sync = move || {
                if let Err(error) = log.sync_data() {
                    tracing::error!(
                        "the database's log was not written to the disk, so nothing is saved until a restart: {error}"
                    );
                    has_failed.store(true, SeqCst);
                }
            };
            tokio::task::spawn_blocking(sync).await?;
            *synced = so_far;
        }
        if self.has_failed() {
            return Err(io::Error::other("the log is not on the disk"));
        }
        Ok(())
    }
}
