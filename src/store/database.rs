//! Connections, migrations, and deadlines that leave time to reply within Discord's three seconds.

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use tokio::time::timeout;

static MIGRATIONS: Migrator = sqlx::migrate!();

const READ_TIME: Duration = Duration::from_millis(700);
const WRITE_TIME: Duration = Duration::from_millis(1500);
const CONNECT_TIME: Duration = Duration::from_secs(3);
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
    /// Writers queue here, so that they can't take every connection from the readers.
    writer: tokio::sync::Mutex<()>,
}

impl Database {
    pub fn new(url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let sqlite = url.starts_with("sqlite:");
        let url = match (sqlite && !url.contains("mode="), url.contains('?')) {
            (true, false) => format!("{url}?mode=rwc"),
            (true, true) => format!("{url}&mode=rwc"),
            (false, _) => url.to_owned(),
        };
        let setup = match sqlite {
            true => {
                "PRAGMA busy_timeout = 1000; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
            }
            false => "SET statement_timeout = 2000; SET idle_in_transaction_session_timeout = 5000",
        };
        let pool = AnyPoolOptions::new()
            .max_connections(if sqlite { 3 } else { 8 })
            .acquire_timeout(CONNECT_TIME)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(setup).await.map(drop) })
            })
            .connect_lazy(&url)
            .map_err(|_| StoreError::BadUrl)?;
        Ok(Self {
            url,
            pool,
            sqlite,
            migrated: false.into(),
            paused_until: Instant::now().into(),
            writer: ().into(),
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
        let result = timeout(2 * CONNECT_TIME, rehearsal)
            .await
            .unwrap_or(Err(StoreError::Unavailable));
        drop(timeout(CONNECT_TIME, connection.close()).await);
        result
    }

    pub async fn migrate(&self) -> Result<(), StoreError> {
        let mut connection = self.own_connection().await?;
        let mut result = MIGRATIONS
            .run(&mut connection)
            .await
            .map_err(StoreError::from);
        // Only now, since it rewrites the file's header.
        if result.is_ok() && self.sqlite {
            result = connection
                .execute("PRAGMA journal_mode = WAL")
                .await
                .map(drop)
                .map_err(StoreError::from);
        }
        drop(connection.close().await);
        self.migrated.store(result.is_ok(), SeqCst);
        result
    }

    pub async fn read<T, F>(
        &self,
        work: impl FnOnce(PoolConnection<Any>) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let paused_until = || {
            self.paused_until
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if !self.migrated.load(SeqCst) || Instant::now() < *paused_until() {
            return Err(StoreError::Unavailable);
        }
        let result = timeout(READ_TIME, async { work(self.pool.acquire().await?).await }).await;
        if result.is_err() {
            *paused_until() = Instant::now() + PAUSE;
        }
        logged(result.map_or(Err(StoreError::Unavailable), |result| Ok(result?)))
    }

    /// Gives `work` a transaction to commit. One runs at a time over all processes, so what it reads stays true.
    pub async fn write<T, F>(
        &self,
        work: impl FnOnce(Transaction<'static, Any>) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        if !self.migrated.load(SeqCst) {
            return Err(StoreError::Unavailable);
        }
        let turn = async {
            let _only_writer = self.writer.lock().await;
            let mut transaction = self
                .pool
                .begin_with(if self.sqlite {
                    "BEGIN IMMEDIATE"
                } else {
                    "BEGIN"
                })
                .await?;
            if !self.sqlite {
                transaction
                    .execute("SELECT 1 FROM pg_advisory_xact_lock(3143)")
                    .await?;
            }
            work(transaction).await
        };
        logged(
            timeout(WRITE_TIME, turn)
                .await
                .map_or(Err(StoreError::Unconfirmed), |result| Ok(result?)),
        )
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
        let _ = timeout(WRITE_TIME, self.pool.close()).await;
    }
}

fn logged<T>(result: Result<T, StoreError>) -> Result<T, StoreError> {
    result.inspect_err(|error| {
        metrics::counter!("saiyomi_database_errors_total").increment(1);
        tracing::warn!("{error}");
    })
}
