//! The running bot: start-up, staying up, and shutting down.

mod check;
mod database;
mod logs;
mod monitor;
mod signals;

pub use check::{Finding, check};
pub use monitor::ask_health;

use crate::answer::Language;
use crate::answer::Text;
use crate::bcdice::BcdiceApi;
use crate::config::Config;
use crate::discord::{Api, Application, Bot, Health, Online, SheetSites};
use crate::play::{DiceFile, Play};
use crate::store::{Store, StoreError};
use database::Preparation;
use std::sync::Arc;

/// Who is told how to invite the bot.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    Log,
    /// Someone at a terminal, whom this welcomes once the bot has connected.
    Host(&'a dyn Fn(&Application)),
}

/// Runs until it is stopped, or fails with what the host should mend. `language` is the host's.
pub async fn serve(
    config: &Config,
    token: &str,
    audience: Audience<'_>,
    language: Language,
) -> Result<(), Text> {
    let stop =
        signals::stop().map_err(|error| text!("host-no-signals", detail = error.to_string()))?;
    let mut stop = std::pin::pin!(stop);
    let _logs = logs::start(config);

    let api = Api::new(token, config.api_proxy.as_ref()).map_err(|error| error.explain())?;
    let store = Store::new(&config.database_url).map_err(|error| database::explain(&error))?;
    let sheet_sites = SheetSites::new(config.sheet_origins.clone())
        .map_err(|error| text!("host-no-web-client", detail = error.to_string()))?;
    let mut play = Play::new(store);
    play.scripted_dice = config.dice_file.clone().map(DiceFile::shared);
    let bcdice = config.bcdice_api.clone().map(BcdiceApi::new).transpose();
    play.bcdice = bcdice
        .map_err(|error| text!("host-no-web-client", detail = error.to_string()))?
        .map(Arc::new);
    let bot = Arc::new(Bot::new(api.clone(), play, sheet_sites, config));
    // A second copy is told of the first, and not only of its port. The preparation meets any other error again.
    if let Err(in_use @ StoreError::InUse(_)) = bot.play.store.claim() {
        return Err(database::explain(&in_use));
    }
    let health = Arc::new(Health::default());
    if let Some(address) = config.http_listen {
        let listening = monitor::listen(address, &health).await;
        listening.map_err(|error| text!("host-cannot-listen", detail = error.to_string()))?;
    }

    let mut preparation = tokio::select! {
        preparation = Preparation::start(&bot.play.store, language) => preparation?,
        () = &mut stop => return Ok(()),
    };
    let going_online = async {
        let fetched = Application::fetch(&api).await;
        let application = fetched.map_err(|error| error.explain())?;
        let online = Online::start(&bot, &application, config, &health, language).await?;
        Ok::<_, Text>((application, online))
    };
    let (application, mut online) = tokio::select! {
        started = going_online => started?,
        fault = preparation.fault() => return Err(fault),
        () = &mut stop => return Ok(()),
    };
    // It then waits for ever, since it must not end the wait below.
    let greeting = async {
        match audience {
            Audience::Log => log_invitations(&application, language),
            Audience::Host(welcome) => {
                health.first_connection().await;
                welcome(&application);
            }
        }
        std::future::pending().await
    };
    let result = tokio::select! {
        never = greeting => never,
        () = stop => Ok(()),
        fault = online.fault() => Err(fault),
        fault = preparation.fault() => Err(fault),
    };
    tracing::info!("shutting down");
    online.stop().await;
    bot.play.store.close().await;
    result
}

fn log_invitations(application: &Application, language: Language) {
    let wording = language.plain();
    for advice in application.advice() {
        tracing::warn!("{}", wording.say(&advice));
    }
    tracing::info!("{}", wording.say(&application.invitation()));
    tracing::info!("{}", wording.say(&application.about_chat()));
}
