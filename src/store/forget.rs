//! Erasing all that is stored about a user or a server.

use super::database::Lock;
use super::{Id, Store, StoreError};

impl Store {
    pub async fn forget_user(&self, user: Id) -> Result<(), StoreError> {
        let statements = [
            "DELETE FROM characters WHERE user_id = $1",
            "DELETE FROM characters_in_use WHERE user_id = $1",
            "DELETE FROM presets WHERE user_id = $1",
            "DELETE FROM variables WHERE user_id = $1",
            "DELETE FROM party_members WHERE user_id = $1",
            "DELETE FROM settings WHERE user_id = $1",
        ];
        let result = self.erase(&statements, user).await;
        self.libraries.outdate(&user);
        self.rosters.outdate(&user);
        self.characters.outdate_where(|(owner, _)| *owner == user);
        self.settings.outdate_where(|place| place.guild.is_none());
        result
    }

    pub async fn forget_server(&self, guild: Id) -> Result<(), StoreError> {
        let statements = [
            "DELETE FROM characters_in_use WHERE guild_id = $1",
            "DELETE FROM party_members WHERE guild_id = $1",
            "DELETE FROM settings WHERE guild_id = $1",
        ];
        let result = self.erase(&statements, guild).await;
        self.rosters.outdate_all();
        self.settings
            .outdate_where(|place| place.guild == Some(guild));
        result
    }

    async fn erase(&self, statements: &[&'static str], id: Id) -> Result<(), StoreError> {
        let written = self
            .database
            .write(Lock::Erasure(id), |mut transaction| async move {
                for &statement in statements {
                    sqlx::query(statement)
                        .bind(id)
                        .execute(&mut *transaction)
                        .await?;
                }
                transaction.commit().await
            });
        let result = written.await;

        self.database.empty_log().await;
        result
    }
}
