//! Going online, staying there, and leaving.

use super::api::ApiError;
mod connection;
mod shards;

pub use shards::Shards;

use super::dispatch::Dispatcher;
use super::{Bot, registration};
use connection::{Connection, Plan};
use reqwest::StatusCode;
use serenity::all::ApplicationId;
use shards::Alarm;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Discord takes one identify in five seconds.
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// Identifies left unspent: going over the day's allowance resets the token.
const RESERVE: u64 = 10;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "Discord refused the token. Reset it on the Bot page of https://discord.com/developers/applications and set DISCORD_TOKEN to the new one."
    )]
    BadToken,
    #[error("Discord allows no more connections today; try again in {minutes} minutes")]
    NoSessionsLeft { minutes: u64 },
    #[error("Discord closed the connection for good: {0}")]
    Closed(&'static str),
    #[error("cannot register the commands: {0}")]
    Registration(ApiError),
    #[error("cannot start the gateway: {0}")]
    Runtime(#[from] std::io::Error),
    #[error(transparent)]
    Api(ApiError),
}

impl From<ApiError> for StartError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused {
                status: StatusCode::UNAUTHORIZED,
                ..
            } => Self::BadToken,
            error => Self::Api(error),
        }
    }
}

/// Replies to interactions need no permissions.
pub fn invitation(application: ApplicationId) -> String {
    let link = format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=applications.commands"
    );
    format!(
        "add the bot to a server with {link} or to your own account with {link}&integration_type=1"
    )
}

pub struct Gateway {
    bot: Arc<Bot>,
    shards: Arc<Shards>,
    dispatcher: Arc<Dispatcher>,
    count: Option<u32>,
    range: Option<RangeInclusive<u32>>,
    connection: Option<Connection>,
}

impl Gateway {
    /// Registers the commands first, so that the bot is never online and mute.
    pub async fn start(
        bot: &Arc<Bot>,
        shards: &Arc<Shards>,
        count: Option<u32>,
        range: Option<RangeInclusive<u32>>,
    ) -> Result<Self, StartError> {
        let dispatcher = Arc::new(Dispatcher::new(Arc::clone(bot)));
        let mut gateway = Self {
            bot: Arc::clone(bot),
            shards: Arc::clone(shards),
            dispatcher,
            count,
            range,
            connection: None,
        };
        let (application, plan) = (bot.api.application().await?, gateway.plan().await?);
        registration::register(&bot.api, application, gateway.dispatcher.commands())
            .await
            .map_err(StartError::Registration)?;
        tracing::info!("{}", invitation(application));
        gateway.open(plan)?;
        Ok(gateway)
    }

    async fn plan(&mut self) -> Result<Plan, StartError> {
        let advice = self.bot.api.gateway().await?;
        let (total, limit) = (
            self.count.unwrap_or(advice.shards).max(1),
            advice.session_start_limit,
        );
        let range = self.range.clone().unwrap_or(0..=total - 1);
        if limit.remaining < range.clone().count() as u64 + RESERVE {
            return Err(StartError::NoSessionsLeft {
                minutes: limit.reset_after.div_ceil(60_000),
            });
        }
        Ok(Plan {
            url: advice.url,
            total,
            range,
        })
    }

    fn open(&mut self, plan: Plan) -> Result<(), StartError> {
        self.connection = Some(Connection::open(
            plan,
            self.bot.api.serenity_http(),
            &self.dispatcher,
            &self.shards,
        )?);
        Ok(())
    }

    /// Starts a stuck connection afresh, with longer and longer pauses. Ends only on what that can't mend.
    pub async fn stay_up(&mut self) -> StartError {
        let mut pause = SHORTEST_PAUSE;
        loop {
            if let Some(connection) = &mut self.connection {
                let opened = Instant::now();
                let cause = match connection.alarm().await {
                    Alarm::Final(meaning) => return StartError::Closed(meaning),
                    Alarm::Stuck(cause) => cause,
                };
                self.connection = None;
                if opened.elapsed() > 2 * LONGEST_PAUSE {
                    pause = SHORTEST_PAUSE;
                }
                tracing::warn!("{cause}; starting afresh in {} s", pause.as_secs());
            }
            tokio::time::sleep(pause).await;
            pause = LONGEST_PAUSE.min(2 * pause);
            match self.plan().await.and_then(|plan| self.open(plan)) {
                Err(StartError::BadToken) => return StartError::BadToken,
                Err(error) => tracing::warn!("{error}"),
                Ok(()) => {}
            }
        }
    }

    /// Takes no more interactions, and finishes those in flight: all within a container's ten seconds of grace.
    pub async fn close(self) {
        if let Some(connection) = self.connection {
            connection.close().await;
        }
        let _ = tokio::time::timeout(Duration::from_secs(6), self.dispatcher.finished()).await;
    }
}
