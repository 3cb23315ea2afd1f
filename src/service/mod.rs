//! The running bot: start-up, staying up, and shutting down.

mod check;
mod logs;
mod monitor;

pub use check::check;
pub use monitor::ask_health;

use crate::config::Config;
use crate::discord::{self, Api, Bot, Gateway, Shards};
use crate::store::{Store, StoreError};
use std::sync::Arc;
use std::time::Duration;

/// How long a slow or locked database may keep the bot offline.
const FIRST_TRY: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(transparent)]
    Discord(#[from] discord::StartError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot listen on `http_listen` (HTTP_LISTEN): {0}")]
    Listen(std::io::Error),
    #[error("cannot watch for signals: {0}")]
    Signals(std::io::Error),
}

pub async fn serve(config: &Config, token: &str) -> Result<(), ServeError> {
    let mut stopped = std::pin::pin!(stop_signal().map_err(ServeError::Signals)?);
    let shards = Arc::new(Shards::default());
    logs::start(config, &shards);
    let api = Api::new(token, config.api_proxy.as_ref()).map_err(discord::StartError::from)?;
    let bot = Arc::new(Bot::new(
        api,
        Store::new(&config.database_url)?,
        config.rate_limit_per_minute,
    ));
    if let Some(address) = config.http_listen {
        monitor::listen(address, Arc::clone(&shards))
            .await
            .map_err(ServeError::Listen)?;
    }
    let start = async {
        let migrated = tokio::time::timeout(FIRST_TRY, try_migrating(&bot.store))
            .await
            .unwrap_or(Ok(false))?;
        let gateway = Gateway::start(
            &bot,
            &shards,
            config.shard_count,
            config.shard_range.clone(),
        )
        .await?;
        Ok::<_, ServeError>((gateway, migrated))
    };
    let (mut gateway, migrated) = tokio::select! {
        started = start => started?,
        () = &mut stopped => return Ok(()),
    };
    let result = tokio::select! {
        () = stopped => Ok(()),
        fault = gateway.stay_up() => Err(fault.into()),
        fault = keep_migrating(&bot.store), if !migrated => Err(fault.into()),
    };
    tracing::info!("shutting down");
    gateway.close().await;
    bot.store.close().await;
    result
}

/// A database that is only out of reach doesn't stop the bot: odds and rolls don't need it.
async fn try_migrating(store: &Store) -> Result<bool, StoreError> {
    match store.migrate().await {
        Ok(()) => Ok(true),
        Err(fatal @ (StoreError::Newer | StoreError::BadUrl)) => Err(fatal),
        Err(error) => {
            tracing::warn!("{error}; presets, parties and settings are unavailable for now");
            Ok(false)
        }
    }
}

/// Ends only on a fault.
async fn keep_migrating(store: &Store) -> StoreError {
    for seconds in 1.. {
        tokio::time::sleep(Duration::from_secs(u64::min(seconds, 30))).await;
        match try_migrating(store).await {
            Ok(true) => break,
            Ok(false) => {}
            Err(fatal) => return fatal,
        }
    }
    tracing::info!("the database is ready");
    std::future::pending().await
}

/// Listens from the moment it is called, not from the first wait.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
