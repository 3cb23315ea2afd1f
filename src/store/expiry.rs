//! Deleting what has outlived its days.

use super::clock::now;
use super::database::Transaction;
use super::error::RequestError;
use super::handle::Store;
use crate::request::LIFETIME_DAYS;

/// Each takes a few at a time, so that play goes on.
const STATEMENTS: [&str; 5] = [
    "DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, id FROM events WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM panels WHERE (channel_id, id) IN (SELECT channel_id, id FROM panels WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM private_replies WHERE id IN (SELECT id FROM private_replies WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM long_buttons WHERE id IN (SELECT id FROM long_buttons WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM sessions WHERE (channel_id, number) IN (SELECT channel_id, number FROM sessions WHERE status = 'ended' AND changed_at < $1 LIMIT 1)",
];

impl Store {
    pub async fn expire(&self) -> Result<(), RequestError> {
        let cutoff = now() - LIFETIME_DAYS * 24 * 60 * 60;
        for statement in STATEMENTS {
            let delete_some = async |mut transaction: Transaction| {
                let deleted = sqlx::query(statement)
                    .bind(cutoff)
                    .execute(&mut *transaction)
                    .await?;
                transaction.commit().await?;
                Ok(deleted.rows_affected())
            };
            while self.database.write(&[], delete_some).await? > 0 {}
        }
        self.database.empty_log();
        Ok(())
    }
}
