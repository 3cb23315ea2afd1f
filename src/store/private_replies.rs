//! Private replies to chat. Discord shows such a reply only to an interaction, so each waits here for a button's.

use super::database::{Lock, Pooled, Transaction};
use super::error::RequestError;
use super::handle::Store;
use crate::request::now;
use crate::request::{Id, Place};

impl Store {
    /// The first with this id stays.
    pub async fn save_private_reply(
        &self,
        id: Id,
        user: Id,
        place: Place,
        message: String,
    ) -> Result<(), RequestError> {
        self.require_room(user, place.guild, message.len()).await?;
        let write = async move |mut transaction: Transaction| {
            sqlx::query("INSERT INTO private_replies (id, user_id, guild_id, made_at, message) VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO NOTHING")
                .bind(id).bind(user).bind(place.guild).bind(now()).bind(message).execute(&mut *transaction).await?;
            Ok(transaction.commit().await?)
        };
        self.database.write(&[Lock::User(user)], write).await
    }

    pub async fn private_reply(&self, id: Id, user: Id) -> Result<Option<String>, RequestError> {
        let read = async move |mut connection: Pooled| {
            sqlx::query_scalar("SELECT message FROM private_replies WHERE id = $1 AND user_id = $2")
                .bind(id)
                .bind(user)
                .fetch_optional(&mut *connection)
                .await
        };
        self.database.read_in_turn(Lock::User(user), read).await
    }
}
