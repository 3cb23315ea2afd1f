//! Connecting to Discord, and leaving it.

use super::api::ApiError;
use super::dispatch::Dispatcher;
use super::{Bot, Shards, registration};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use reqwest::StatusCode;
use serenity::all::{ApplicationId, GatewayError, GatewayIntents, ShardManager, ShardManagerOptions};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::timeout;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "Discord refused the token. Reset it on the Bot page of https://discord.com/developers/applications and set DISCORD_TOKEN to the new one."
    )]
    BadToken,
    #[error("Discord allows no more connections today; try again in {minutes} minutes")]
    NoSessionsLeft { minutes: u64 },
    #[error("Discord closed the connection for good: {0}")]
    Closed(String),
    #[error(transparent)]
    Api(ApiError),
}

impl From<ApiError> for StartError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::BadToken,
            error => Self::Api(error),
        }
    }
}

/// Replies to interactions need no permissions.
pub fn invite_link(application: ApplicationId) -> String {
    format!("https://discord.com/oauth2/authorize?client_id={application}")
}

pub struct Gateway {
    manager: Arc<ShardManager>,
    endings: BoxStream<'static, Result<(), GatewayError>>,
    dispatcher: Arc<Dispatcher>,
    shards: Arc<Shards>,
}

impl Gateway {
    /// Registers the commands first, so that the bot is never online and mute. serenity's `Client` is
    /// not used: when it can't ask for the gateway's address, it falls back to Discord's own.
    pub async fn connect(
        bot: &Arc<Bot>,
        shards: &Arc<Shards>,
        count: Option<u32>,
        range: Option<RangeInclusive<u32>>,
    ) -> Result<Self, StartError> {
        let (application, gateway) = (bot.api.application().await?, bot.api.gateway().await?);
        let total = count.unwrap_or(gateway.shards).max(1);
        let range = range.unwrap_or(0..=total - 1);
        let (first, ours, limit) =
            (*range.start(), range.end() - range.start() + 1, gateway.session_start_limit);
        if limit.remaining < ours.into() {
            return Err(StartError::NoSessionsLeft { minutes: limit.reset_after.div_ceil(60_000) });
        }
        let dispatcher = Arc::new(Dispatcher::new(Arc::clone(bot), Arc::clone(shards)));
        registration::register(&bot.api, application, dispatcher.commands()).await?;
        tracing::info!("invite the bot, or add it to your own account: {}", invite_link(application));

        shards.expect(range);
        let (manager, endings) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![dispatcher.clone()],
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: first,
            shard_init: ours,
            shard_total: total,
            ws_url: Arc::new(gateway.url.into()),
            http: Arc::new(bot.api.serenity_http()),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        dispatcher.attach(Arc::clone(&manager));
        manager.initialize().map_err(|error| StartError::Closed(error.to_string()))?;
        Ok(Self { manager, endings: endings.boxed(), dispatcher, shards: Arc::clone(shards) })
    }

    /// Waits for what reconnecting can't mend.
    pub async fn fault(&mut self) -> StartError {
        tokio::select! {
            meaning = self.shards.final_close() => StartError::Closed(meaning.to_owned()),
            ending = self.endings.next() => match ending {
                Some(Err(GatewayError::InvalidAuthentication)) => StartError::BadToken,
                Some(Err(error)) => StartError::Closed(error.to_string()),
                _ => StartError::Closed("every shard has stopped".to_owned()),
            },
        }
    }

    /// Takes no more interactions, and finishes those in flight: all within a container's ten seconds of grace.
    pub async fn close(self) {
        let _ = timeout(Duration::from_secs(1), self.manager.shutdown_all()).await;
        let _ = timeout(Duration::from_secs(6), self.dispatcher.finished()).await;
    }
}
