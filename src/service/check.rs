//! Trying the database and the token, without going online.

use crate::config::Config;
use crate::discord::{Api, StartError, invitation};
use crate::store::{Store, StoreError};

/// What was found, or what to mend.
type Finding = Result<String, String>;

pub async fn check(config: &Config) -> [(&'static str, Finding); 2] {
    [
        ("database", database(config).await),
        ("token", token(config).await),
    ]
}

async fn database(config: &Config) -> Finding {
    let attempt = async {
        Store::new(&config.database_url)?.rehearse().await?;
        Ok("writable, and of a format that this version opens".to_owned())
    };
    attempt.await.map_err(|error| match error {
        StoreError::Newer | StoreError::BadUrl => error.to_string(),
        _ => format!("{error}. Check `database_url`: a SQLite file's folder must exist and be writable, and a PostgreSQL database must exist."),
    })
}

async fn token(config: &Config) -> Finding {
    let token = config.token.as_deref().ok_or("none is set. Copy one from the Bot page of https://discord.com/developers/applications into DISCORD_TOKEN.")?;
    let attempt = async {
        Api::new(token, config.api_proxy.as_ref())?
            .application()
            .await
    };
    match attempt.await {
        Ok(application) => Ok(format!("accepted; {}", invitation(application))),
        Err(error) => Err(StartError::from(error).to_string()),
    }
}
