//! Why a database can't be used.

use std::path::PathBuf;

use sqlx::error::DatabaseError;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteError;

use super::sqlite_file::is_damage;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("setting `database_url` (DATABASE_URL) is not a usable URL")]
    BadUrl,
    #[error(
        "the database was written by another, newer version of Saiyomi and is left untouched: upgrade Saiyomi, or restore a backup"
    )]
    Newer,
    #[error("another bot is using {}", .0.display())]
    InUse(PathBuf),
    #[error("the database's server could not be verified: {0}")]
    Unverified(String),
    #[error("the database does not answer")]
    Unavailable,

    #[error("the database failed: {0}")]
    Failed(#[from] sqlx::Error),
}

impl StoreError {
    pub fn is_damage(&self) -> bool {
        let mut cause = std::error::Error::source(self);
        while let Some(error) = cause {
            if let Some(sqlx::Error::Database(refusal)) = error.downcast_ref() {
                let code = refusal
                    .try_downcast_ref::<SqliteError>()
                    .and_then(|error| error.code()?.parse().ok());
                return code.is_some_and(|code| is_damage(&rusqlite::ffi::Error::new(code)));
            }
            cause = error.source();
        }
        false
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) | MigrateError::VersionMismatch(_) => Self::Newer,
            error => sqlx::Error::from(error).into(),
        }
    }
}
