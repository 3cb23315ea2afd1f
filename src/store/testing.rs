//! Databases for tests: SQLite and, where `TEST_POSTGRES_URL` names a server, PostgreSQL.

use super::Store;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

/// Runs each `async fn(url: &str)` as a test on a new database of each kind.
macro_rules! on_both {
    ($($test:ident),*) => {
        mod sqlite {
            $(#[tokio::test] async fn $test() {
                let folder = tempfile::TempDir::new().unwrap();
                super::$test(&format!("sqlite:{}?mode=rwc", folder.path().join("test.db").display())).await;
            })*
        }
        mod postgres {
            $(#[tokio::test] #[ignore = "needs TEST_POSTGRES_URL"] async fn $test() {
                super::$test(&$crate::store::testing::new_postgres_database().await).await;
            })*
        }
    };
}
pub(crate) use on_both;

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

pub async fn run(url: &str, sql: &str) {
    connect(url)
        .await
        .execute(AssertSqlSafe(sql))
        .await
        .unwrap();
}

pub async fn count(url: &str, table: &str) -> i64 {
    let query = AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
    sqlx::query_scalar(query)
        .fetch_one(&mut connect(url).await)
        .await
        .unwrap()
}

pub async fn new_postgres_database() -> String {
    let server = std::env::var("TEST_POSTGRES_URL").unwrap();
    let name = format!("saiyomi_test_{}", rand::random::<u64>());
    run(
        &format!("{server}/postgres"),
        &format!("CREATE DATABASE {name}"),
    )
    .await;
    format!("{server}/{name}")
}

pub async fn open(url: &str) -> Store {
    let store = Store::new(url).unwrap();
    store.migrate().await.unwrap();
    store
}
