//! Who waits for whom, and what a write that runs out of time reports.

use super::*;
use futures_util::FutureExt;
use futures_util::future::join_all;
use std::future::pending;
use tempfile::TempDir;
use tokio::sync::{Notify, oneshot};

async fn open(url: &str) -> Database {
    let database = Database::new(url).unwrap();
    database.migrate().await.unwrap();
    database
}

async fn open_sqlite(folder: &TempDir) -> Database {
    open(&format!(
        "sqlite:{}",
        folder.path().join("test.db").display()
    ))
    .await
}

#[tokio::test]
async fn a_write_that_runs_out_of_time_before_its_commit_is_not_saved() {
    let folder = TempDir::new().unwrap();
    let database = open_sqlite(&folder).await;
    let stuck = |transaction| async move {
        let _open = transaction;
        pending::<Result<(), RequestError>>().await
    };
    let (begun, queued) = tokio::join!(
        database.write(&[Lock::User(1)], stuck),
        database.write(&[Lock::User(2)], stuck)
    );
    assert!(matches!(begun, Err(RequestError::NotSaved)));
    assert!(matches!(queued, Err(RequestError::NotSaved)));

    let unanswered = |transaction: Transaction| async {
        transaction.commit().await?;
        pending::<Result<(), RequestError>>().await
    };
    let result = database.write(&[Lock::User(1)], unanswered).await;
    assert!(matches!(result, Err(RequestError::NotConfirmed)));
}

#[tokio::test]
async fn a_flood_of_writes_has_one_place_in_the_queue() {
    let folder = TempDir::new().unwrap();
    let database = open_sqlite(&folder).await;
    let order = Mutex::new(Vec::new());
    let write = async |user| {
        let note = async |transaction: Transaction| {
            order.lock().unwrap().push(user);
            Ok(transaction.commit().await?)
        };
        database.write(&[Lock::User(user)], note).await
    };
    join_all([1, 1, 1, 1, 2].map(write)).await;
    assert_eq!(*order.lock().unwrap(), [1, 2, 1, 1, 1]);
}

#[tokio::test]
async fn a_flood_of_reads_takes_one_connection() {
    let folder = TempDir::new().unwrap();
    let database = open_sqlite(&folder).await;
    let stuck = |connection| async move {
        let _held = connection;
        pending::<sqlx::Result<()>>().await
    };
    let flood = join_all((0..10).map(|_| database.read_in_turn(Lock::Channel(1), stuck)));
    let other = database.read_in_turn(Lock::Channel(2), |_| async { Ok(()) });
    tokio::select! {
        biased;
        _ = flood => panic!("the other read waited for the flood"),
        result = other => result.unwrap(),
    }
}

/// Whether a write with `second` has to wait for one with `first` that is under way in another process.
async fn waits(url: &str, first: Lock, second: Lock) -> bool {
    let holder = open(url).await;
    let waiter = open(url).await;
    let (begin, begun) = oneshot::channel();
    let release = Notify::new();
    let (first, second) = ([first], [second]);
    let hold = holder.write(&first, |transaction| async {
        begin.send(()).unwrap();
        release.notified().await;
        Ok(transaction.commit().await?)
    });
    let blocked = async {
        let query = "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database
                     WHERE NOT granted AND datname = current_database()";
        while holder.pool.fetch_all(query).await.unwrap().is_empty() {}
        true
    };
    let follow = async {
        begun.await.unwrap();
        let written = waiter
            .write(&second, async |transaction: Transaction| {
                Ok(transaction.commit().await?)
            })
            .map(|result| result.is_err());
        let waited = tokio::select! {
            waited = written => waited,
            waited = blocked => waited,
        };
        release.notify_one();
        waited
    };
    let (held, waited) = tokio::join!(hold, follow);
    held.unwrap();
    holder.close().await;
    waiter.close().await;
    waited
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn postgres_writes_wait_only_for_those_that_share_their_rows() {
    let url = crate::store::testing::new_postgres_database().await;
    assert!(waits(&url, Lock::User(1), Lock::User(1)).await);
    assert!(!waits(&url, Lock::User(1), Lock::User(2)).await);
    assert!(waits(&url, Lock::Channel(3), Lock::Channel(3)).await);
    assert!(!waits(&url, Lock::Channel(3), Lock::Channel(4)).await);
    assert!(waits(&url, Lock::Channel(3), Lock::Erasure(1)).await);
    assert!(waits(&url, Lock::User(1), Lock::Erasure(1)).await);
    assert!(!waits(&url, Lock::Erasure(1), Lock::User(2)).await);
}

#[cfg(unix)]
#[tokio::test]
async fn after_a_failed_sync_no_write_is_acknowledged() {
    let folder = TempDir::new().unwrap();
    let mut database = open_sqlite(&folder).await;
    // A pipe can't be synced.
    let (_reader, writer) = std::io::pipe().unwrap();
    let failing = std::fs::File::from(std::os::fd::OwnedFd::from(writer));
    database.sqlite_file.get_mut().unwrap().group_sync = group_sync::GroupSync::of(failing);

    let commit = |transaction: Transaction| async { Ok(transaction.commit().await?) };
    let first = database.write(&[Lock::User(1)], commit).await;
    assert!(matches!(first, Err(RequestError::NotConfirmed)));
    let later = database.write(&[Lock::User(2)], commit).await;
    assert!(matches!(later, Err(RequestError::NotSaved)));
}
