//! A write's transaction, and what it locks.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe};

use super::statement::{Committed, Statement};
use crate::request::Id;

/// PostgreSQL's advisory lock on all that belongs to channels and servers.
const PLACES: Id = 3143;

/// Whose rows a write changes. Writes with the same lock run one at a time, over all processes.
/// A write takes its locks in this order: a channel's, and then its users' by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lock {
    /// A user's or a server's rows, in whatever channels they are. It also waits for every channel and server.
    Erasure(Id),
    Server(Id),
    Channel(Id),
    User(Id),
}

fn own(id: Id) -> String {
    format!("; SELECT pg_advisory_xact_lock({id})")
}

/// One statement, so one round trip. Only numbers are put into it.
fn begin_on_postgres(locks: &BTreeSet<Lock>) -> String {
    let mut statement = "BEGIN".to_owned();
    for &lock in locks {
        statement += &match lock {
            Lock::Erasure(id) => own(PLACES) + &own(id),
            Lock::Server(id) | Lock::Channel(id) => {
                format!("; SELECT pg_advisory_xact_lock_shared({PLACES}){}", own(id))
            }
            Lock::User(id) => own(id),
        };
    }
    statement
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
        locks: &BTreeSet<Lock>,
        commit_sent: Arc<AtomicBool>,
    ) -> sqlx::Result<Self> {
        let inner = if sqlite {
            pool.begin_with("BEGIN IMMEDIATE").await?
        } else {
            pool.begin_with(AssertSqlSafe(begin_on_postgres(locks)))
                .await?
        };
        Ok(Self { inner, commit_sent })
    }

    pub(super) async fn commit_all(mut self, statements: &[Statement]) -> sqlx::Result<Committed> {
        for statement in statements {
            if !statement.run(&mut self).await? {
                return Ok(Committed::Conflict);
            }
        }
        self.commit().await?;
        Ok(Committed::Yes)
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
