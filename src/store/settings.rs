//! A server's and a channel's settings.

use super::database::Lock;
use super::{Id, Place, Store, StoreError};

use sqlx::AnyConnection;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyLanguage {
    Askers,
    Japanese,
    English,
}

impl ReplyLanguage {
    /// These are stored, so they never change.
    pub const NAMES: [(Self, &str); 3] = [
        (Self::Askers, "auto"),
        (Self::Japanese, "ja"),
        (Self::English, "en"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

/// `None` is left to the server, and then to the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<ReplyLanguage>,
    pub compact: Option<bool>,
    /// By name.
    pub game: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(Id),
    Channel(Place),
}

impl Scope {
    fn key(self) -> (Id, Id) {
        match self {
            Self::Server(guild) => (guild, 0),
            Self::Channel(place) => (place.guild.unwrap_or(0), place.channel),
        }
    }
}

/// The settings of exactly one key, and those of its server.
async fn load(
    connection: &mut AnyConnection,
    (guild, channel): (Id, Id),
) -> sqlx::Result<(Settings, Settings)> {
    type Stored = (Id, Option<String>, Option<i64>, Option<String>);
    let query = "SELECT channel_id, language, compact, game FROM settings WHERE guild_id = $1 AND channel_id IN (0, $2)";
    let rows: Vec<Stored> = sqlx::query_as(query)
        .bind(guild)
        .bind(channel)
        .fetch_all(connection)
        .await?;
    let read = |(_, language, compact, game): &Stored| Settings {
        language: ReplyLanguage::NAMES
            .iter()
            .find(|entry| Some(entry.1) == language.as_deref())
            .map(|entry| entry.0),
        compact: compact.map(|compact| compact != 0),
        game: game.clone(),
    };
    let of = |channel: Id| {
        rows.iter()
            .find(|row| row.0 == channel)
            .map(read)
            .unwrap_or_default()
    };
    Ok((of(channel), of(0)))
}

impl Store {
    /// What is in force in a channel.
    pub async fn settings(&self, place: Place) -> Result<Settings, StoreError> {
        let _turn = self.settings.turn(place).await;
        if let Some(settings) = self.settings.get(&place) {
            return Ok(settings);
        }
        let stamp = self.settings.stamp();
        let (own, server) = self
            .database
            .read(|mut connection| async move {
                load(&mut connection, Scope::Channel(place).key()).await
            })
            .await?;
        let settings = Settings {
            language: own.language.or(server.language),
            compact: own.compact.or(server.compact),
            game: own.game.or(server.game),
        };
        self.settings.put(place, stamp, settings.clone(), 0);
        Ok(settings)
    }

    /// Gives the scope's settings as they now stand. `user` is only kept for a direct message.
    pub async fn edit_settings(
        &self,
        scope: Scope,
        user: Id,
        edit: impl FnOnce(&mut Settings),
    ) -> Result<Settings, StoreError> {
        let (guild, channel) = scope.key();
        let lock = match scope {
            Scope::Server(guild) => Lock::Server(guild),
            Scope::Channel(place) => Lock::Channel(place.channel),
        };
        let written = self.database.write(lock, |mut transaction| async move {
            let (mut settings, _) = load(&mut transaction, (guild, channel)).await?;
            edit(&mut settings);
            let delete = sqlx::query("DELETE FROM settings WHERE guild_id = $1 AND channel_id = $2");
            delete.bind(guild).bind(channel).execute(&mut *transaction).await?;
            if settings != Settings::default() {
                let insert = "INSERT INTO settings (guild_id, channel_id, user_id, language, compact, game) VALUES ($1, $2, $3, $4, $5, $6)";
                let query = sqlx::query(insert).bind(guild).bind(channel).bind((guild == 0).then_some(user));
                let query = query.bind(settings.language.map(ReplyLanguage::name)).bind(settings.compact.map(i64::from));
                query.bind(settings.game.as_deref()).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| settings)
        });
        let result = written.await;
        match scope {
            Scope::Server(_) => self.settings.outdate_all(),
            Scope::Channel(place) => self.settings.outdate(&place),
        }
        result
    }
}
