//! Bringing a database of any release to the present format.

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, Connection, Executor};

use super::format_3;

pub static MIGRATIONS: Migrator = sqlx::migrate!();

/// The migrations in SQL, and then the steps that they have left for the program.
pub async fn bring_up_to_date(connection: &mut AnyConnection) -> Result<(), MigrateError> {
    MIGRATIONS.run(&mut *connection).await?;
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM pending_upgrades");
    let pending: i64 = count.fetch_one(&mut *connection).await?;
    if pending == 0 {
        return Ok(());
    }
    // Another process waits at this row until the step is committed, and then finds nothing to do.
    let mut transaction = connection.begin().await?;
    let claim = sqlx::query("DELETE FROM pending_upgrades WHERE from_format = 3");
    if claim.execute(&mut *transaction).await?.rows_affected() == 1 {
        format_3::upgrade(&mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// Earlier releases migrated a SQLite file without overwriting the rows that they dropped, which `/forget` then
/// couldn't reach. Rewriting the file once leaves none. `user_version` notes that it is done.
pub async fn wipe_free_pages(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let version: i64 = sqlx::query_scalar("PRAGMA user_version")
        .fetch_one(&mut *connection)
        .await?;
    if version == 0 {
        connection
            .execute("VACUUM; PRAGMA user_version = 1")
            .await?;
    }
    Ok(())
}
