//! Deleting what has outlived its days.

use super::database::Transaction;
use super::error::RequestError;
use super::handle::Store;
use crate::request::{DAY, LIFETIME_DAYS, now};

/// After these, a session or a started fight that nobody has ended is deleted.
const IDLE_DAYS: i64 = 180;

/// For rows from before idle days were counted. In JSON a user's quotes are escaped, so no name can pass for a round.
const FIRST_SEEN: [&str; 2] = [
    "UPDATE sessions SET active_at = $1 WHERE active_at IS NULL",
    r#"UPDATE fights SET active_at = $1 WHERE active_at IS NULL AND state NOT LIKE '%"progress":{"round":0,%'"#,
];

/// Each takes a few at a time, so that play goes on.
const PAST_THEIR_LIFETIME: [&str; 5] = [
    "DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, id FROM events WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM panels WHERE (channel_id, id) IN (SELECT channel_id, id FROM panels WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM private_replies WHERE id IN (SELECT id FROM private_replies WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM long_buttons WHERE id IN (SELECT id FROM long_buttons WHERE made_at < $1 LIMIT 500)",
    "DELETE FROM sessions WHERE (channel_id, number) IN (SELECT channel_id, number FROM sessions WHERE status = 'ended' AND changed_at < $1 LIMIT 1)",
];

const IDLE: [&str; 2] = [
    "DELETE FROM sessions WHERE (channel_id, number) IN (SELECT channel_id, number FROM sessions WHERE status <> 'ended' AND active_at < $1 LIMIT 1)",
    "DELETE FROM fights WHERE channel_id IN (SELECT channel_id FROM fights WHERE active_at < $1 LIMIT 100)",
];

impl Store {
    pub async fn expire(&self) -> Result<(), RequestError> {
        self.expire_as_of(now()).await
    }

    pub async fn expire_as_of(&self, time: i64) -> Result<(), RequestError> {
        self.repeat_until_done(&FIRST_SEEN, time).await?;
        self.repeat_until_done(&PAST_THEIR_LIFETIME, time - LIFETIME_DAYS * DAY)
            .await?;
        self.repeat_until_done(&IDLE, time - IDLE_DAYS * DAY)
            .await?;
        self.tables.outdate_all();
        self.database.empty_log();
        Ok(())
    }

    async fn repeat_until_done(
        &self,
        statements: &[&'static str],
        time: i64,
    ) -> Result<(), RequestError> {
        for &statement in statements {
            let change_some = async |mut transaction: Transaction| {
                let changed = sqlx::query(statement)
                    .bind(time)
                    .execute(&mut *transaction)
                    .await?;
                transaction.commit().await?;
                Ok(changed.rows_affected())
            };
            while self.database.write(&[], change_some).await? > 0 {}
        }
        Ok(())
    }
}
