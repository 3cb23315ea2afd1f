//! Buttons that say too much for Discord's ids, which then hold only a key to them.

use super::database::{Lock, Pooled, Transaction};
use super::error::RequestError;
use super::handle::Store;
use super::json::{decoded, encoded};
use crate::request::now;
use crate::request::{Id, Place};

impl Store {
    /// All those of one message.
    pub async fn save_long_buttons(
        &self,
        key: Id,
        user: Id,
        place: Place,
        buttons: &[String],
    ) -> Result<(), RequestError> {
        self.require_room(user, place.guild, buttons.iter().map(String::len).sum())
            .await?;
        let write = async |mut transaction: Transaction| {
            sqlx::query("INSERT INTO long_buttons (id, user_id, guild_id, made_at, buttons) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
                .bind(key)
                .bind(user)
                .bind(place.guild)
                .bind(now())
                .bind(encoded(&buttons)?)
                .execute(&mut *transaction)
                .await?;
            Ok(transaction.commit().await?)
        };
        self.database.write(&[Lock::User(user)], write).await
    }

    /// Empty once they have expired. `reader` is whoever pressed one.
    pub async fn long_buttons(&self, key: Id, reader: Id) -> Result<Vec<String>, RequestError> {
        let read = async |mut connection: Pooled| {
            let query = sqlx::query_scalar("SELECT buttons FROM long_buttons WHERE id = $1");
            let json: Option<String> = query.bind(key).fetch_optional(&mut *connection).await?;
            decoded(json.as_deref().unwrap_or("[]"))
        };
        self.database.read_in_turn(Lock::User(reader), read).await
    }
}
