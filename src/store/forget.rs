//! Erasing all that is stored about a user or a server.

use super::database::{Lock, Transaction};
use super::{Id, RequestError, Store};
use std::time::Duration;

impl Store {
    pub async fn forget_user(&self, user: Id) -> Result<(), RequestError> {
        let statements = [
            "DELETE FROM characters WHERE user_id = $1",
            "DELETE FROM characters_in_use WHERE user_id = $1",
            "DELETE FROM events WHERE user_id = $1",
            // Another player's reply names the characters that it changed.
            "DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, event_id FROM effects WHERE owner_id = $1)",
            "DELETE FROM party_members WHERE user_id = $1",
            "DELETE FROM settings WHERE user_id = $1",
        ];
        let result = self.erase(&statements, user).await;

        self.rosters.outdate(&user);
        self.characters.outdate_where(|who| who.user == user);
        self.settings.outdate_where(|place| place.guild.is_none());
        result
    }

    pub async fn forget_server(&self, guild: Id) -> Result<(), RequestError> {
        let statements = [
            "DELETE FROM characters_in_use WHERE guild_id = $1",
            "DELETE FROM party_members WHERE guild_id = $1",
            "DELETE FROM settings WHERE guild_id = $1",
            "DELETE FROM events WHERE guild_id = $1",
        ];
        let result = self.erase(&statements, guild).await;
        self.rosters.outdate_all();
        self.settings
            .outdate_where(|place| place.guild == Some(guild));
        result
    }

    async fn erase(&self, statements: &[&'static str], id: Id) -> Result<(), RequestError> {
        let write = async move |mut transaction: Transaction| {
            for &statement in statements {
                sqlx::query(statement)
                    .bind(id)
                    .execute(&mut *transaction)
                    .await?;
            }
            Ok(transaction.commit().await?)
        };
        let result = self.database.write(&[Lock::Erasure(id)], write).await;
        if let Some(emptying) = self.database.empty_log() {
            // Unless another process is reading, the log is empty before the user is told.
            drop(tokio::time::timeout(Duration::from_millis(500), emptying).await);
        }
        result
    }
}
