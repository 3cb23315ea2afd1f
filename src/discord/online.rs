//! Going online and leaving, in the right order.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::dispatch::Dispatcher;
use super::gateway::{Gateway, Health, Sharding};
use super::registration::Registration;
use super::{Application, Bot, commands};
use crate::answer::Language;
use crate::answer::Text;
use crate::config::Config;

/// With the gateway's goodbye and the database's, this fits a container's ten seconds of grace, and the five that
/// Windows gives a window that is closed.
const FINISHING_TIME: Duration = Duration::from_secs(if cfg!(windows) { 2 } else { 6 });

pub struct Online {
    gateway: Gateway,
    dispatcher: Arc<Dispatcher>,
}

impl Online {
    /// Connects last, so that the bot is never online and mute. `language` is the host's.
    pub async fn start(
        bot: &Arc<Bot>,
        application: &Application,
        config: &Config,
        health: &Arc<Health>,
        language: Language,
    ) -> Result<Self, Text> {
        let api = &bot.api;
        if let Some(fault) = application.fault() {
            return Err(fault);
        }
        let sharding =
            Sharding::decide(api, config.shard_count, config.shard_range.clone()).await?;
        let dispatcher = Dispatcher::new(Arc::clone(bot), language)
            .await
            .map_err(|error| text!("host-no-loopback", detail = error.to_string()))?;
        let dispatcher = Arc::new(dispatcher);

        let registration = Registration {
            api: api.clone(),
            wanted: commands::registration(dispatcher.commands()),
            language,
        };
        registration.start(application).await?;
        bot.reads_content
            .store(application.may_read_content(), Relaxed);
        let listening = Arc::clone(&dispatcher);
        let gateway = Gateway::open(
            api,
            sharding,
            health,
            &bot.reads_content,
            Box::new(move |incoming| listening.take(incoming)),
        );
        Ok(Self {
            gateway,
            dispatcher,
        })
    }

    /// Waits for what reconnecting can't mend.
    pub async fn fault(&mut self) -> Text {
        self.gateway.fault().await
    }

    /// Takes no more interactions, and finishes those in flight.
    pub async fn stop(self) {
        self.gateway.close().await;
        let _ = tokio::time::timeout(FINISHING_TIME, self.dispatcher.finished()).await;
    }
}
