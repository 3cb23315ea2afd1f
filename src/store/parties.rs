//! Each channel's party.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::database::{Lock, Pooled, Transaction};
use super::{Id, Place, RequestError, Store, Writer};
use crate::answer::Refusal;
use crate::character::Sheet;
use crate::games::CATALOG;
use crate::notation::{Line, Parsed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Who entered it.
    pub user: Id,
    pub name: String,
    /// In its stored form, or for one who was typed as a stat block, their sheet's JSON.
    pub check: String,
    /// A character of the user's, who then has no fixed check.
    pub character: Option<Id>,
}

impl Member {
    pub fn sheet(&self) -> Option<Sheet> {
        serde_json::from_str(&self.check).ok()
    }
    /// Their check, with their name as its comment.
    pub fn line(&self) -> Parsed<Line> {
        let line = Line::from_stored(&self.check, CATALOG.dialect(None))?;
        Ok(Line {
            comment: self.name.clone(),
            ..line
        })
    }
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
    if party.is_empty() {
        return Ok(());
    }
    // One statement, since each is a round trip to the database.
    let row = |row: usize| {
        format!(
            "($1, $2, {row}, ${}, ${}, ${}, ${})",
            4 * row + 3,
            4 * row + 4,
            4 * row + 5,
            4 * row + 6
        )
    };
    let rows: Vec<_> = (0..party.len()).map(row).collect();
    let statement = format!(
        "INSERT INTO party_members (channel_id, guild_id, slot, user_id, name, formula, character_id) VALUES {}",
        rows.join(",")
    );
    let mut query = sqlx::query(AssertSqlSafe(statement))
        .bind(place.own())
        .bind(place.guild);
    for member in party {
        query = query
            .bind(member.user)
            .bind(member.name.clone())
            .bind(member.check.clone())
            .bind(member.character);
    }
    query.execute(connection).await?;
    Ok(())
}

impl Writer<'_> {
    /// The party that is shown in a place.
    pub async fn party(&mut self, place: Place) -> sqlx::Result<Vec<Member>> {
        let Parties { own, forums } = load(&mut self.transaction, place).await?;
        Ok(if own.is_empty() { forums } else { own })
    }

    /// In a forum's post, it becomes the post's own.
    pub async fn save_party(&mut self, place: Place, party: &[Member]) -> sqlx::Result<()> {
        save(&mut self.transaction, place, party).await
    }
}

impl Store {
    pub async fn party(&self, place: Place) -> Result<Vec<Member>, RequestError> {
        let read = async move |mut connection: Pooled| load(&mut connection, place).await;
        let Parties { own, forums } = self
            .database
            .read_in_turn(Lock::Channel(place.channel), read)
            .await?;
        Ok(if own.is_empty() { forums } else { own })
    }

    /// Stores all that `edit` does, or nothing if it refuses.
    pub async fn edit_party<T>(
        &self,
        place: Place,
        which: Which,
        edit: impl FnOnce(&mut Vec<Member>) -> Result<T, Refusal>,
    ) -> Result<T, RequestError> {
        let write = async move |mut transaction: Transaction| {
            let Parties { own, forums } = load(&mut transaction, place).await?;
            let (place, mut party) = if which == Which::Shown && own.is_empty() {
                (place.without_post(), forums)
            } else {
                (place, own)
            };
            let told = edit(&mut party)?;
            save(&mut transaction, place, &party).await?;
            transaction.commit().await?;
            Ok(told)
        };
        self.database
            .write(&[Lock::Channel(place.channel)], write)
            .await
    }
}
