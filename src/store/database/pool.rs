//! Connections. PostgreSQL's are opened ahead of need, since opening a distant one takes longer than a read may.

use std::time::Duration;

use futures_util::future::join_all;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Connection, Executor};
use tokio::time::{sleep, timeout};

/// The URL of a database that lasts as long as its store.
pub const IN_MEMORY: &str = "sqlite::memory:";
pub const CONNECT_TIME: Duration = Duration::from_secs(5);
/// `GroupSync` does what `synchronous = FULL` would.
pub const SQLITE_SETUP: &str =
    "PRAGMA busy_timeout = 1000; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";
const SQLITE_CONNECTIONS: u32 = 2;
pub const POSTGRES_CONNECTIONS: u32 = 8;

/// A connection that worked this recently is used without a round trip to test it.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
const PING_TIME: Duration = Duration::from_secs(1);
const UPKEEP_PERIOD: Duration = Duration::from_secs(2);

/// Connects to nothing yet.
pub fn new(url: &str, sqlite: bool) -> sqlx::Result<AnyPool> {
    let setup = if sqlite {
        SQLITE_SETUP
    } else {
        "SET statement_timeout = 2000; SET idle_in_transaction_session_timeout = 5000"
    };
    AnyPoolOptions::new()
        .max_connections(if url.starts_with(IN_MEMORY) {
            1
        } else if sqlite {
            SQLITE_CONNECTIONS
        } else {
            POSTGRES_CONNECTIONS
        })
        .acquire_timeout(CONNECT_TIME)
        .idle_timeout(None)
        .max_lifetime(None)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                connection.execute(setup).await?;
                Ok(())
            })
        })
        .test_before_acquire(false)
        .before_acquire(move |connection, history| {
            Box::pin(async move {
                if !sqlite && history.idle_for > TRUSTED_FOR {
                    let ping = timeout(PING_TIME, connection.ping()).await;
                    ping.map_err(|_| sqlx::Error::PoolTimedOut)??;
                }
                Ok(true)
            })
        })
        .connect_lazy(url)
}

/// Opens PostgreSQL's missing connections, all at once.
pub async fn fill(pool: &AnyPool) {
    let missing = POSTGRES_CONNECTIONS.saturating_sub(pool.size());
    if missing == 0 {
        return;
    }
    // The pool opens a connection only when it has no idle one, so those are borrowed until the openings have begun.
    let mut idle = Vec::new();
    while let Some(connection) = pool.try_acquire() {
        idle.push(connection);
    }
    let open = async |_| drop(pool.acquire().await);
    let give_back = async {
        tokio::task::yield_now().await;
        drop(idle);
    };
    tokio::join!(join_all((0..missing).map(open)), give_back);
}

/// Tests the connections in rotation, which also keeps a router from forgetting them, and replaces the lost.
pub async fn keep_warm(pool: AnyPool) {
    while !pool.is_closed() {
        sleep(UPKEEP_PERIOD).await;
        if pool.num_idle() > 0 {
            drop(pool.acquire().await);
        }
        fill(&pool).await;
    }
}
