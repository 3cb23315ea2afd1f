//! Erasing all that is stored about a user or a server.

use super::database::Lock;
use super::{Id, Store, StoreError};

impl Store {
    pub async fn forget_user(&self, user: Id) -> Result<(), StoreError> {
        let statements = [
            "DELETE FROM presets WHERE user_id = $1",
            "DELETE FROM variables WHERE user_id = $1",
            "DELETE FROM party_members WHERE user_id = $1",
            "DELETE FROM settings WHERE user_id = $1",
        ];
        self.erase(&statements, user).await
    }

    pub async fn forget_server(&self, guild: Id) -> Result<(), StoreError> {
        self.erase(
            &[
                "DELETE FROM party_members WHERE guild_id = $1",
                "DELETE FROM settings WHERE guild_id = $1",
            ],
            guild,
        )
        .await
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
        self.libraries.outdate(&id);
        self.settings.outdate_all();
        self.database.empty_log().await;
        result
    }
}
