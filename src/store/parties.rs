//! Each channel's party.

use super::database::Lock;
use super::rows::{Field, insert};
use super::{Id, Place, Store, StoreError};

use sqlx::AnyConnection;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Who entered it.
    pub user: Id,
    pub name: String,
    /// In its stored form.
    pub check: String,
}

async fn load(connection: &mut AnyConnection, channel: Id) -> sqlx::Result<Vec<Member>> {
    let query =
        "SELECT user_id, name, formula FROM party_members WHERE channel_id = $1 ORDER BY slot";
    let rows: Vec<(Id, String, String)> = sqlx::query_as(query)
        .bind(channel)
        .fetch_all(connection)
        .await?;
    Ok(rows
        .into_iter()
        .map(|(user, name, check)| Member { user, name, check })
        .collect())
}

impl Store {
    pub async fn party(&self, place: Place) -> Result<Vec<Member>, StoreError> {
        self.database
            .read_in_turn(Lock::Channel(place.channel), |mut connection| async move {
                load(&mut connection, place.channel).await
            })
            .await
    }

    /// Stores all that `edit` does, or nothing if it refuses.
    pub async fn edit_party<T, E>(
        &self,
        place: Place,
        edit: impl FnOnce(&mut Vec<Member>) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let written = self.database.write(Lock::Channel(place.channel), |mut transaction| async move {
            let mut party = load(&mut transaction, place.channel).await?;
            let result = edit(&mut party);
            if result.is_ok() {
                sqlx::query("DELETE FROM party_members WHERE channel_id = $1").bind(place.channel).execute(&mut *transaction).await?;
                let mut rows = Vec::new();
for (slot, member) in (0_i64..).zip(party) { rows.push(vec![place.channel.into(), slot.into(), Field::Number(place.guild), member.user.into(), member.name.as_str().into(), member.check.as_str().into()]); }
insert(&mut transaction, "INSERT INTO party_members (channel_id, slot, guild_id, user_id, name, formula) VALUES", rows).await?;
}
            transaction.commit().await.map(|()| result)
        });
        written.await
    }
}
