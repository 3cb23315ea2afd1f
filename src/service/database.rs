//! Getting the database ready. One that is only out of reach doesn't stop the bot: odds and rolls don't need it.

use crate::answer::Language;
use crate::answer::Text;
use crate::store::{Store, StoreError};
use futures_util::future::LocalBoxFuture;
use std::time::Duration;

const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// How long a slow or locked database may keep the bot offline.
/// Making every table on a server 150 ms away takes over half of it.
const FIRST_TRY: Duration = Duration::from_secs(20);

/// Migration, which goes on beside the running bot for as long as it takes, and then the expiry of events.
pub struct Preparation<'a>(LocalBoxFuture<'a, Text>);

impl<'a> Preparation<'a> {
    /// Waits only for the first try.
    pub async fn start(store: &'a Store, language: Language) -> Result<Self, Text> {
        let mut first_try = Box::pin(try_migrating(store, language));
        let result_in_time = tokio::time::timeout(FIRST_TRY, &mut first_try).await.ok();
        let migrated_in_time = result_in_time.transpose()?;
        let finish = async move {
            let migrated = match migrated_in_time {
                Some(migrated) => migrated,
                None => first_try.await?,
            };
            if migrated {
                Ok(())
            } else {
                keep_trying(store, language).await
            }
        };
        Ok(Self(Box::pin(async move {
            match finish.await {
                Ok(()) => keep_expiring(store).await,
                Err(fault) => fault,
            }
        })))
    }

    /// Carries on, and ends only on what trying again can't mend.
    pub async fn fault(&mut self) -> Text {
        self.0.as_mut().await
    }
}

async fn keep_expiring(store: &Store) -> ! {
    loop {
        // The store has logged any failure.
        drop(store.expire().await);
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

async fn keep_trying(store: &Store, language: Language) -> Result<(), Text> {
    let mut pause = Duration::ZERO;
    loop {
        pause = LONGEST_PAUSE.min(pause + Duration::from_secs(1));
        tokio::time::sleep(pause).await;
        if try_migrating(store, language).await? {
            tracing::info!("the database is ready");
            return Ok(());
        }
    }
}

async fn try_migrating(store: &Store, language: Language) -> Result<bool, Text> {
    let migration = async {
        store.claim()?;
        store.migrate().await
    };
    match migration.await {
        Ok(()) => Ok(true),
        Err(fatal @ (StoreError::Newer | StoreError::BadUrl | StoreError::InUse(_))) => {
            Err(explain(&fatal))
        }
        Err(error) if error.is_damage() => Err(explain(&error)),
        Err(error) => {
            let warning = text!("host-database-postponed", cause = explain(&error));
            tracing::warn!("{}", language.plain().say(&warning));
            Ok(false)
        }
    }
}

pub fn explain(error: &StoreError) -> Text {
    match error {
        StoreError::BadUrl => text!("host-database-bad-url"),
        StoreError::Newer => text!("host-database-newer"),
        StoreError::InUse(path) => text!("host-database-in-use", path = path.display().to_string()),
        StoreError::Unverified(cause) => text!("host-database-unverified", detail = cause.as_str()),
        StoreError::Unavailable => text!("host-database-silent"),
        StoreError::Failed(_) if error.is_damage() => text!("host-database-damaged"),
        StoreError::Failed(cause) => text!("host-database-failed", detail = cause.to_string()),
    }
}
