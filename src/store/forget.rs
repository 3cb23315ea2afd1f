//! Erasing all that is stored about a user or a server.

use std::time::Duration;

use super::database::{Lock, Transaction};
use super::{Id, RequestError, Store, fights};

enum Whose {
    User,
    Server,
}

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
            "DELETE FROM session_entries WHERE user_id = $1",
            "DELETE FROM private_replies WHERE user_id = $1",
            "DELETE FROM sessions WHERE user_id = $1 AND guild_id IS NULL",
            "UPDATE sessions SET user_id = NULL WHERE user_id = $1",
            "DELETE FROM panels WHERE users LIKE '%,' || CAST($1 AS TEXT) || ',%'",
        ];
        let result = self.erase(&statements, Whose::User, user).await;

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
            "DELETE FROM panels WHERE guild_id = $1",
            "DELETE FROM private_replies WHERE guild_id = $1",
            "DELETE FROM sessions WHERE guild_id = $1",
        ];
        let result = self.erase(&statements, Whose::Server, guild).await;
        self.rosters.outdate_all();
        self.settings
            .outdate_where(|place| place.guild == Some(guild));
        result
    }

    async fn erase(
        &self,
        statements: &[&'static str],
        whose: Whose,
        id: Id,
    ) -> Result<(), RequestError> {
        let write = async move |mut transaction: Transaction| {
            for &statement in statements {
                sqlx::query(statement)
                    .bind(id)
                    .execute(&mut *transaction)
                    .await?;
            }
            match whose {
                Whose::User => fights::forget_user(&mut transaction, id).await?,
                Whose::Server => fights::forget_server(&mut transaction, id).await?,
            }
            Ok(transaction.commit().await?)
        };
        let result = self.database.write(&[Lock::Erasure(id)], write).await;
        self.fights.outdate_all();
        self.sessions.outdate_all();
        self.decoded.outdate_all();
        if let Some(emptying) = self.database.empty_log() {
            // Unless another process is reading, the log is empty before the user is told.
            drop(tokio::time::timeout(Duration::from_millis(500), emptying).await);
        }
        result
    }
}
