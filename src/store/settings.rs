//! Reading and writing a server's and a channel's settings.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::database::{Lock, Pooled, Transaction};
use super::error::RequestError;
use super::handle::Store;
use super::json::encoded;
use crate::request::{Chat, Id, Place, ReplyLanguage, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(Id),
    Channel(Place),
}

/// What stands for no server, and for the whole of one.
const NONE: Id = 0;

#[derive(Clone, Copy)]
struct Key {
    guild: Id,
    channel: Id,
}

impl Scope {
    fn key(self) -> Key {
        match self {
            Self::Server(guild) => Key {
                guild,
                channel: NONE,
            },
            Self::Channel(place) => Key {
                guild: place.guild.unwrap_or(NONE),
                channel: place.own(),
            },
        }
    }
}

/// The rows of a key, of the channel `above` it and of its server, by channel.
async fn load(
    connection: &mut AnyConnection,
    key: Key,
    above: Id,
) -> sqlx::Result<BTreeMap<Id, Settings>> {
    type Row = (
        Id,
        Option<String>,
        Option<String>,
        Option<i64>,
        Option<String>,
        Option<String>,
    );
    let query = "SELECT channel_id, chat, language, compact, game, options FROM settings
        WHERE guild_id = $1 AND channel_id IN (0, $2, $3)";
    let rows: Vec<Row> = sqlx::query_as(query)
        .bind(key.guild)
        .bind(key.channel)
        .bind(above)
        .fetch_all(connection)
        .await?;
    let mut found = BTreeMap::new();
    for (channel, chat, language, compact, game, options) in rows {
        let options = serde_json::from_str(options.as_deref().unwrap_or("{}"))
            .map_err(sqlx::Error::decode)?;
        found.insert(
            channel,
            Settings {
                language: language.as_deref().and_then(ReplyLanguage::named),
                compact: compact.map(|compact| compact != 0),
                chat: chat.as_deref().map(Chat::named),
                game,
                options,
                ..Settings::default()
            },
        );
    }
    Ok(found)
}

async fn save(
    connection: &mut AnyConnection,
    key: Key,
    user: Id,
    settings: &Settings,
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM settings WHERE guild_id = $1 AND channel_id = $2");
    delete
        .bind(key.guild)
        .bind(key.channel)
        .execute(&mut *connection)
        .await?;
    if *settings == Settings::default() {
        return Ok(());
    }
    let in_direct_message = if key.guild == NONE { Some(user) } else { None };
    let insert = "INSERT INTO settings (guild_id, channel_id, user_id, language, compact, game, options, chat)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    sqlx::query(insert)
        .bind(key.guild)
        .bind(key.channel)
        .bind(in_direct_message)
        .bind(settings.language.map(ReplyLanguage::name))
        .bind(settings.compact.map(i64::from))
        .bind(settings.game.clone())
        .bind(encoded(&settings.options)?)
        .bind(settings.chat.map(Chat::name))
        .execute(connection)
        .await?;
    Ok(())
}

impl Store {
    /// What is in force in a channel.
    pub async fn settings(&self, place: Place) -> Result<Settings, RequestError> {
        let settings = self.settings.get_or_read(place, self.read_settings(place));
        let (settings, library) = tokio::try_join!(settings, self.library(place))?;
        Ok(Settings {
            library,
            ..settings
        })
    }

    async fn read_settings(&self, place: Place) -> Result<Weighed<Settings>, RequestError> {
        let key = Scope::Channel(place).key();
        let read =
            async move |mut connection: Pooled| load(&mut connection, key, place.channel).await;
        let mut rows = self.database.read(read).await?;
        let mut settings = Settings::default();
        for channel in [place.own(), place.channel, NONE] {
            settings = settings.inheriting(rows.remove(&channel).unwrap_or_default());
        }
        Ok(Weighed {
            value: settings,
            bytes: 0,
        })
    }

    /// Gives the scope's settings as they now stand. `user` is only kept for a direct message.
    pub async fn edit_settings(
        &self,
        scope: Scope,
        user: Id,
        edit: impl FnOnce(&mut Settings),
    ) -> Result<Settings, RequestError> {
        let key = scope.key();
        let lock = match scope {
            Scope::Server(guild) => Lock::Server(guild),
            Scope::Channel(place) => Lock::Channel(place.channel),
        };
        let write = async move |mut transaction: Transaction| {
            let mut rows = load(&mut transaction, key, NONE).await?;
            let mut settings = rows.remove(&key.channel).unwrap_or_default();
            edit(&mut settings);
            save(&mut transaction, key, user, &settings).await?;
            transaction.commit().await?;
            Ok(settings)
        };
        let result = self.database.write(&[lock], write).await;
        match scope {
            Scope::Server(guild) => self
                .settings
                .outdate_where(|place| place.guild == Some(guild)),
            Scope::Channel(changed) => self
                .settings
                .outdate_where(|place| place.channel == changed.channel),
        }
        result
    }
}
