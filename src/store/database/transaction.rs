//! A write's transaction, and what it locks.

use crate::store::Id;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// PostgreSQL's advisory lock on all that belongs to channels and servers. Version 0.1 takes it for every write.
const PLACES: Id = 3143;

/// Whose rows a write changes. Writes with the same lock run one at a time, over all processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lock {
    User(Id),
    Channel(Id),
    Server(Id),
    /// A user's or a server's rows, in whatever channels they are. It also waits for every channel and server.
    Erasure(Id),
}

impl Lock {
    /// One statement, so one round trip. Only numbers are put into it.
    fn begin_on_postgres(self) -> String {
        let own = |id: Id| format!("SELECT pg_advisory_xact_lock({id})");
        match self {
            Self::User(id) => format!("BEGIN; {}", own(id)),
            Self::Channel(id) | Self::Server(id) => {
                format!(
                    "BEGIN; SELECT pg_advisory_xact_lock_shared({PLACES}); {}",
                    own(id)
                )
            }
            Self::Erasure(id) => format!("BEGIN; {}; {}", own(PLACES), own(id)),
        }
    }
}

/// Rolls back unless it is committed.
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    commit_sent: Arc<AtomicBool>,
}

impl Transaction {
    pub(super) async fn begin(
        pool: &AnyPool,
        sqlite: bool,
        lock: Lock,
        commit_sent: Arc<AtomicBool>,
    ) -> sqlx::Result<Self> {
        let inner = if sqlite {
            pool.begin_with("BEGIN IMMEDIATE").await?
        } else {
            pool.begin_with(AssertSqlSafe(lock.begin_on_postgres()))
                .await?
        };
        Ok(Self { inner, commit_sent })
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.commit_sent.store(true, SeqCst);
        self.inner.commit().await
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.inner
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}
