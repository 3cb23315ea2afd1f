//! Each channel's party.

use super::database::{Lock, Pooled, Transaction};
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
    /// A character of the user's, who then has no fixed check.
    pub character: Option<Id>,
}

/// A post's own party, and its forum's.
#[derive(Default)]
struct Parties {
    own: Vec<Member>,
    forums: Vec<Member>,
}

/// Which party a change in a forum's post is made to.
#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    Own,
    /// The forum's, if the post has none.
    Shown,
}

async fn load(connection: &mut AnyConnection, place: Place) -> sqlx::Result<Parties> {
    type Row = (Id, Id, String, String, Option<Id>);
    let query = "SELECT channel_id, user_id, name, formula, character_id FROM party_members
        WHERE channel_id IN ($1, $2) ORDER BY slot";
    let rows: Vec<Row> = sqlx::query_as(query)
        .bind(place.own())
        .bind(place.channel)
        .fetch_all(connection)
        .await?;
    let mut parties = Parties::default();
    for (channel, user, name, check, character) in rows {
        let party = if channel == place.own() {
            &mut parties.own
        } else {
            &mut parties.forums
        };
        party.push(Member {
            user,
            name,
            check,
            character,
        });
    }
    Ok(parties)
}

async fn save(connection: &mut AnyConnection, place: Place, party: &[Member]) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM party_members WHERE channel_id = $1")
        .bind(place.own())
        .execute(&mut *connection)
        .await?;
    let mut rows = Vec::new();
    for (slot, member) in (0_i64..).zip(party) {
        rows.push(vec![
            place.own().into(),
            slot.into(),
            Field::Number(place.guild),
            member.user.into(),
            member.name.as_str().into(),
            member.check.as_str().into(),
            Field::Number(member.character),
        ]);
    }
    let statement = "INSERT INTO party_members (channel_id, slot, guild_id, user_id, name, formula, character_id) VALUES";
    insert(connection, statement, rows).await
}

impl Store {
    pub async fn party(&self, place: Place) -> Result<Vec<Member>, StoreError> {
        let read = async move |mut connection: Pooled| load(&mut connection, place).await;
        let Parties { own, forums } = self
            .database
            .read_in_turn(Lock::Channel(place.channel), read)
            .await?;
        Ok(if own.is_empty() { forums } else { own })
    }

    /// Stores all that `edit` does, or nothing if it refuses.
    pub async fn edit_party<T, E>(
        &self,
        place: Place,
        which: Which,
        edit: impl FnOnce(&mut Vec<Member>) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let write = async move |mut transaction: Transaction| {
            let Parties { own, forums } = load(&mut transaction, place).await?;
            let is_forums = which == Which::Shown && own.is_empty();
            let mut party = if is_forums { forums } else { own };
            let result = edit(&mut party);
            if result.is_ok() {
                save(
                    &mut transaction,
                    if is_forums {
                        place.without_post()
                    } else {
                        place
                    },
                    &party,
                )
                .await?;
                transaction.commit().await?;
            }
            Ok(result)
        };
        self.database
            .write(Lock::Channel(place.channel), write)
            .await
    }
}
