//! Messages that many people press: called checks, attacks and opposed rolls.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::events::now;
use super::json::{decoded, encoded, user_list};
use super::{Id, Place, Writer};

impl Writer<'_> {
    pub async fn panel<T: DeserializeOwned>(
        &mut self,
        place: Place,
        id: Id,
    ) -> sqlx::Result<Option<T>> {
        let query =
            sqlx::query_scalar("SELECT state FROM panels WHERE id = $1 AND channel_id = $2")
                .bind(id)
                .bind(place.own());
        let state: Option<String> = query.fetch_optional(&mut *self.transaction).await?;
        state.as_deref().map(decoded).transpose()
    }

    /// It is deleted when any of `users` is forgotten.
    pub async fn save_panel(
        &mut self,
        place: Place,
        id: Id,
        users: Vec<Id>,
        panel: &impl Serialize,
    ) -> sqlx::Result<()> {
        let statement = "INSERT INTO panels (id, channel_id, guild_id, made_at, users, state) VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (id) DO UPDATE SET users = excluded.users, state = excluded.state";
        sqlx::query(statement)
            .bind(id)
            .bind(place.own())
            .bind(place.guild)
            .bind(now())
            .bind(user_list(users))
            .bind(encoded(panel)?)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}
