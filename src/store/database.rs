//! Migrations, and reads and writes with deadlines that leave time to reply within Discord's three seconds.

mod pool;
mod transaction;
mod turns;

#[cfg(test)]
mod tests;

pub use transaction::{Lock, Transaction};
pub use turns::Turns;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::Semaphore;
use tokio::time::timeout;

pub type Pooled = PoolConnection<Any>;

static MIGRATIONS: Migrator = sqlx::migrate!();

const READ_TIME: Duration = Duration::from_millis(700);
/// Fourteen round trips to a server 150 ms away. A statement takes one, or two where it isn't prepared yet.
const WRITE_TIME: Duration = Duration::from_millis(2200);
const CONNECT_TIME: Duration = Duration::from_secs(5);
const REHEARSAL_TIME: Duration = Duration::from_secs(20);
const CLOSE_TIME: Duration = Duration::from_millis(1500);
/// After a read has timed out, replies don't wait for the database for this long.
const PAUSE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("setting `database_url` (DATABASE_URL) is not a usable URL")]
    BadUrl,
    #[error(
        "the database was written by another, newer version of Saiyomi and is left untouched: upgrade Saiyomi, or restore a backup"
    )]
    Newer,
    #[error("the database does not answer")]
    Unavailable,
    /// The commit may have been on its way.
    #[error("the database did not confirm a write in time")]
    Unconfirmed,
    #[error("the database failed: {0}")]
    Failed(#[from] sqlx::Error),
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) | MigrateError::VersionMismatch(_) => Self::Newer,
            error => sqlx::Error::from(error).into(),
        }
    }
}

pub struct Database {
    url: String,
    pool: AnyPool,
    sqlite: bool,
    migrated: AtomicBool,
    paused_until: Mutex<Instant>,
    read_turns: Turns<Lock>,
    write_turns: Turns<Lock>,
    /// A fair queue, with at most one place for each lock. It leaves connections for the readers.
    writers: Semaphore,
}

/// SQLite makes a missing file only when asked to.
fn creating_the_file(url: &str) -> String {
    if url.contains("mode=") {
        url.to_owned()
    } else if url.contains('?') {
        format!("{url}&mode=rwc")
    } else {
        format!("{url}?mode=rwc")
    }
}

impl Database {
    pub fn new(url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let sqlite = url.starts_with("sqlite:");
        let url = if sqlite {
            creating_the_file(url)
        } else {
            url.to_owned()
        };
        let writers = if sqlite {
            1
        } else {
            pool::POSTGRES_CONNECTIONS as usize / 2
        };
        Ok(Self {
            pool: pool::new(&url, sqlite)?,
            url,
            sqlite,
            migrated: AtomicBool::new(false),
            paused_until: Mutex::new(Instant::now()),
            read_turns: Turns::new(),
            write_turns: Turns::new(),
            writers: Semaphore::new(writers),
        })
    }

    /// Outside the pool, so that its closing releases PostgreSQL's migration lock whatever happens.
    async fn own_connection(&self) -> Result<AnyConnection, StoreError> {
        let connected = timeout(CONNECT_TIME, AnyConnection::connect(&self.url))
            .await
            .map_err(|_| StoreError::Unavailable)?;
        connected.map_err(|error| match error {
            sqlx::Error::Configuration(_) => StoreError::BadUrl,
            error => error.into(),
        })
    }

    pub async fn rehearse(&self) -> Result<(), StoreError> {
        let mut connection = self.own_connection().await?;
        let rehearsal = async {
            let mut transaction = connection.begin().await?;
            MIGRATIONS.run(&mut *transaction).await?;
            transaction
                .execute("INSERT INTO settings (guild_id, channel_id) VALUES (-1, -1)")
                .await?;
            Ok(transaction.rollback().await?)
        };
        let result = timeout(REHEARSAL_TIME, rehearsal)
            .await
            .unwrap_or(Err(StoreError::Unavailable));
        drop(timeout(CONNECT_TIME, connection.close()).await);
        result
    }

    pub async fn migrate(&self) -> Result<(), StoreError> {
        let mut connection = self.own_connection().await?;
        let migration = async {
            MIGRATIONS.run(&mut connection).await?;
            // Only now, since it rewrites the file's header.
            if self.sqlite {
                connection.execute("PRAGMA journal_mode = WAL").await?;
            }
            Ok::<_, StoreError>(())
        };
        let result = migration.await;
        drop(connection.close().await);
        result?;
        if !self.sqlite {
            pool::fill(&self.pool).await;
            tokio::spawn(pool::keep_warm(self.pool.clone()));
        }
        self.migrated.store(true, SeqCst);
        Ok(())
    }

    fn paused_until(&self) -> MutexGuard<'_, Instant> {
        self.paused_until
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn is_ready(&self) -> bool {
        self.migrated.load(SeqCst) && Instant::now() >= *self.paused_until()
    }

    /// For what is cached, within `Cache::get_or_read`.
    pub async fn read<T, F>(&self, work: impl FnOnce(Pooled) -> F) -> Result<T, StoreError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        if !self.is_ready() {
            return Err(StoreError::Unavailable);
        }
        let reading = async { work(self.pool.acquire().await?).await };
        match timeout(READ_TIME, reading).await {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(error)) => Err(logged(error.into())),
            Err(_) => {
                *self.paused_until() = Instant::now() + PAUSE;
                Err(logged(StoreError::Unavailable))
            }
        }
    }

    /// For what isn't cached: a flood of reads with one key takes one connection.
    pub async fn read_in_turn<T, F>(
        &self,
        key: Lock,
        work: impl FnOnce(Pooled) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let Ok(_turn) = timeout(READ_TIME, self.read_turns.take(key)).await else {
            return Err(logged(StoreError::Unavailable));
        };
        self.read(work).await
    }

    /// Gives `work` a transaction to commit. What it reads of the lock's rows stays true until then.
    pub async fn write<T, F>(
        &self,
        lock: Lock,
        work: impl FnOnce(Transaction) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        if !self.is_ready() {
            return Err(StoreError::Unavailable);
        }
        let commit_sent = Arc::new(AtomicBool::new(false));
        let writing = async {
            let _turn = self.write_turns.take(lock).await;
            let _place = self.writers.acquire().await;
            let transaction =
                Transaction::begin(&self.pool, self.sqlite, lock, Arc::clone(&commit_sent)).await?;
            work(transaction).await
        };
        let error = match timeout(WRITE_TIME, writing).await {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(refusal @ sqlx::Error::Database(_))) => refusal.into(),
            _ if commit_sent.load(SeqCst) => StoreError::Unconfirmed,
            Ok(Err(error)) => error.into(),
            Err(_) => StoreError::Unavailable,
        };
        Err(logged(error))
    }

    /// SQLite's log holds old pages until it is written over.
    pub async fn empty_log(&self) {
        if self.sqlite {
            let _ = timeout(
                READ_TIME,
                self.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)"),
            )
            .await;
        }
    }

    pub async fn close(&self) {
        let _ = timeout(CLOSE_TIME, self.pool.close()).await;
    }
}

fn logged(error: StoreError) -> StoreError {
    metrics::counter!("saiyomi_database_errors_total").increment(1);
    tracing::warn!("{error}");
    error
}
