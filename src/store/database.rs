//! Migrations, and reads and writes with deadlines that leave time to reply within Discord's three seconds.

mod file_lock;
mod format_3;
mod group_sync;
mod keyed_mutex;
mod migrations;
mod pool;
mod sqlite_file;
mod statement;
mod store_error;
mod transaction;
mod urls;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

pub use file_lock::{FileLock, beside, real_path};
pub use keyed_mutex::{KeyedMutex, Turn};
use migrations::wipe_free_pages;
pub use migrations::{MIGRATIONS, bring_up_to_date};
use pool::CONNECT_TIME;
pub use pool::IN_MEMORY;
use sqlite_file::SqliteFile;
pub use sqlite_file::{has_data, is_damage};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};
pub use statement::{Committed, Parameter, Statement, placeholders};
pub use store_error::StoreError;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::timeout;
pub use transaction::{Lock, Transaction};
use urls::{creating_the_file, verifying_the_server};
pub use urls::{resolve_url, sqlite_path};

use super::error::RequestError;

pub type Pooled = PoolConnection<Any>;

const READ_TIME: Duration = Duration::from_millis(700);
/// Fourteen round trips to a server 150 ms away. A statement takes one, or two where it isn't prepared yet.
const WRITE_TIME: Duration = Duration::from_millis(2200);

const REHEARSAL_TIME: Duration = Duration::from_secs(20);
const CLOSE_TIME: Duration = Duration::from_millis(1500);
/// Two round trips to a distant server.
const PROBE_TIME: Duration = Duration::from_millis(400);
/// Once the database has stopped answering, replies don't wait for it for this long.
const PAUSE: Duration = Duration::from_secs(2);

pub struct Database {
    url: String,
    pool: AnyPool,
    sqlite: bool,
    migrated: AtomicBool,
    paused_until: Mutex<Instant>,
    read_turns: KeyedMutex<Lock>,
    write_turns: KeyedMutex<Lock>,
    /// A fair queue, with at most one place for each lock. It leaves connections for the readers.
    writers: Semaphore,
    log_emptier: Arc<tokio::sync::Mutex<()>>,
    /// Once it is migrated.
    sqlite_file: OnceLock<SqliteFile>,
    file_lock: OnceLock<FileLock>,
}

/// Outside the pool, so that its closing releases PostgreSQL's migration lock whatever happens.
pub async fn connect(url: &str) -> Result<AnyConnection, StoreError> {
    sqlx::any::install_default_drivers();
    let connected = timeout(
        CONNECT_TIME,
        AnyConnection::connect(&verifying_the_server(url)),
    )
    .await
    .map_err(|_| StoreError::Unavailable)?;
    connected.map_err(|error| match error {
        sqlx::Error::Configuration(_) => StoreError::BadUrl,
        sqlx::Error::Tls(cause) => StoreError::Unverified(cause.to_string()),
        // rustls tells of a certificate that it refuses as invalid data.
        sqlx::Error::Io(cause) if cause.kind() == std::io::ErrorKind::InvalidData => {
            StoreError::Unverified(cause.to_string())
        }
        error => error.into(),
    })
}

impl Database {
    pub fn new(url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let sqlite = url.starts_with("sqlite:");
        let url = if sqlite {
            creating_the_file(url)
        } else {
            verifying_the_server(url)
        };
        let writers = if sqlite {
            1
        } else {
            pool::POSTGRES_CONNECTIONS as usize / 2
        };
        Ok(Self {
            pool: pool::new(&url, sqlite).map_err(|_| StoreError::BadUrl)?,
            url,
            sqlite,
            migrated: AtomicBool::new(false),
            paused_until: Mutex::new(Instant::now()),
            read_turns: KeyedMutex::new(),
            write_turns: KeyedMutex::new(),
            writers: Semaphore::new(writers),
            log_emptier: Arc::default(),
            sqlite_file: OnceLock::new(),
            file_lock: OnceLock::new(),
        })
    }

    pub fn claim(&self) -> Result<(), StoreError> {
        let Some(path) = sqlite_path(&self.url) else {
            return Ok(());
        };
        if self.file_lock.get().is_none() {
            let taken = FileLock::take(&path).map_err(sqlx::Error::Io)?;
            let lock = taken.ok_or(StoreError::InUse(path))?;
            self.file_lock.get_or_init(|| lock);
        }
        Ok(())
    }

    pub async fn rehearse(&self) -> Result<(), StoreError> {
        let mut connection = connect(&self.url).await?;
        let rehearsal = async {
            let mut transaction = connection.begin().await?;
            bring_up_to_date(&mut transaction).await?;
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
        if self.url.starts_with(pool::IN_MEMORY) {
            // Each connection would be a database of its own.
            bring_up_to_date(&mut *self.pool.acquire().await?).await?;
            self.migrated.store(true, SeqCst);
            return Ok(());
        }
        let mut connection = connect(&self.url).await?;
        let migration = async {
            if self.sqlite {
                connection.execute("PRAGMA secure_delete = ON").await?;
            }
            bring_up_to_date(&mut connection).await?;
            // Only now, since it rewrites the file's header.
            if self.sqlite {
                if let Err(error) = wipe_free_pages(&mut connection).await {
                    tracing::warn!(
                        "the database's free pages were not wiped, and will be at the next start: {error}"
                    );
                }
                connection.execute("PRAGMA journal_mode = WAL").await?;
                let file: String =
                    sqlx::query_scalar("SELECT file FROM pragma_database_list WHERE name = 'main'")
                        .fetch_one(&mut connection)
                        .await?;
                let opened = SqliteFile::open(&file).map_err(sqlx::Error::Io)?;
                self.sqlite_file.get_or_init(|| opened);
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
    pub async fn read<T, F>(&self, work: impl FnOnce(Pooled) -> F) -> Result<T, RequestError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        self.read_within(READ_TIME, work).await
    }

    /// The same for megabytes, which are seldom read.
    pub async fn read_much<T, F>(&self, work: impl FnOnce(Pooled) -> F) -> Result<T, RequestError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        self.read_within(2 * READ_TIME, work).await
    }

    async fn read_within<T, F>(
        &self,
        time: Duration,
        work: impl FnOnce(Pooled) -> F,
    ) -> Result<T, RequestError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        if !self.is_ready() {
            return Err(RequestError::NotRead);
        }
        let reading = async { work(self.pool.acquire().await?).await };
        match timeout(time, reading).await {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(error)) => log(error.into()),
            Err(_) => {
                log(StoreError::Unavailable);
                if !self.answers().await {
                    *self.paused_until() = Instant::now() + PAUSE;
                }
            }
        }
        Err(RequestError::NotRead)
    }

    /// Tells a database that is away from one slow query, which must pause nobody else.
    async fn answers(&self) -> bool {
        let probe = sqlx::query("SELECT 1 FROM settings LIMIT 1").execute(&self.pool);
        matches!(timeout(PROBE_TIME, probe).await, Ok(Ok(_)))
    }

    /// For what isn't cached: a flood of reads with one key takes one connection.
    pub async fn read_in_turn<T, F>(
        &self,
        key: Lock,
        work: impl FnOnce(Pooled) -> F,
    ) -> Result<T, RequestError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let Ok(_turn) = timeout(READ_TIME, self.read_turns.take(key)).await else {
            log(StoreError::Unavailable);
            return Err(RequestError::NotRead);
        };
        self.read(work).await
    }

    /// Runs the statements as one transaction. `then` is called if that is committed, while the locks are still held.
    pub async fn commit(
        &self,
        locks: &[Lock],
        statements: Vec<Statement>,
        then: impl FnOnce(),
    ) -> Result<Committed, RequestError> {
        let write = async |commit_sent: Arc<AtomicBool>| {
            let committed = match self.sqlite_file.get() {
                Some(file) => file
                    .commit(statements, &commit_sent)
                    .await
                    .map_err(sqlx::Error::Io)?,
                None => {
                    self.begin(locks, commit_sent)
                        .await?
                        .commit_all(&statements)
                        .await?
                }
            };
            if committed == Committed::Yes {
                then();
            }
            Ok(committed)
        };
        self.write_in_turn(locks, write).await
    }

    /// Gives `work` a transaction to commit, for a write that has to read too.
    pub async fn write<T, F>(
        &self,
        locks: &[Lock],
        work: impl FnOnce(Transaction) -> F,
    ) -> Result<T, RequestError>
    where
        F: Future<Output = Result<T, RequestError>>,
    {
        let write = async |commit_sent| work(self.begin(locks, commit_sent).await?).await;
        self.write_in_turn(locks, write).await
    }

    async fn begin(
        &self,
        locks: &[Lock],
        commit_sent: Arc<AtomicBool>,
    ) -> sqlx::Result<Transaction> {
        let locks = locks.iter().copied().collect();
        Transaction::begin(&self.pool, self.sqlite, &locks, commit_sent).await
    }

    /// Locks are always taken in their own order, so no two writes wait for each other. `work` sets its flag once it
    /// may have committed.
    async fn write_in_turn<T, F>(
        &self,
        locks: &[Lock],
        work: impl FnOnce(Arc<AtomicBool>) -> F,
    ) -> Result<T, RequestError>
    where
        F: Future<Output = Result<T, RequestError>>,
    {
        let has_lost_writes = self
            .sqlite_file
            .get()
            .is_some_and(|file| file.group_sync.has_failed());
        if !self.is_ready() || has_lost_writes {
            return Err(RequestError::NotSaved);
        }
        let locks: BTreeSet<_> = locks.iter().copied().collect();
        let commit_sent = Arc::new(AtomicBool::new(false));
        let writing = async {
            let mut turns = Vec::new();
            for &lock in &locks {
                turns.push(self.write_turns.take(lock).await);
            }
            let _place = self.writers.acquire().await;
            work(Arc::clone(&commit_sent)).await
        };
        let durable = async {
            let result = writing.await;
            if let Some(file) = self.sqlite_file.get()
                && result.is_ok()
                && commit_sent.load(SeqCst)
            {
                file.group_sync.wait().await.map_err(sqlx::Error::Io)?;
            }
            result
        };
        let error = match timeout(WRITE_TIME, durable).await {
            Ok(Err(RequestError::Database(error))) => error.into(),
            Ok(result) => return result,
            Err(_) => StoreError::Unavailable,
        };
        let is_in_doubt = commit_sent.load(SeqCst)
            && !matches!(error, StoreError::Failed(sqlx::Error::Database(_)));
        log(error);
        Err(if is_in_doubt {
            RequestError::NotConfirmed
        } else {
            RequestError::NotSaved
        })
    }

    /// SQLite's log holds deleted rows until it is emptied, which has to wait until no process is reading it.
    pub fn empty_log(&self) -> Option<JoinHandle<()>> {
        if !self.sqlite || !self.is_ready() {
            return None;
        }
        let (url, emptier) = (self.url.clone(), Arc::clone(&self.log_emptier));
        Some(tokio::spawn(async move {
            let _only_one = emptier.lock().await;
            while try_emptying_log(&url).await.is_ok_and(|is_empty| !is_empty) {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }))
    }

    pub async fn close(&self) {
        let closing = async {
            if let Some(file) = self.sqlite_file.get() {
                file.close().await;
            }
            self.pool.close().await;
        };
        let _ = timeout(CLOSE_TIME, closing).await;
    }
}

/// It doesn't wait for a reader, since every writer would wait with it.
async fn try_emptying_log(url: &str) -> sqlx::Result<bool> {
    let mut connection = AnyConnection::connect(url).await?;
    connection.execute("PRAGMA busy_timeout = 0").await?;
    let is_blocked: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)")
        .fetch_one(&mut connection)
        .await?;
    connection.close().await?;
    Ok(is_blocked == 0)
}

fn log(error: StoreError) {
    metrics::counter!("saiyomi_database_errors_total").increment(1);
    tracing::warn!("{error}");
}
