//! BCDice-API's version 2, with a bound on the time and the size of each reply.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, StatusCode, Url};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

/// Discord waits 3 s for a reply, which has yet to be sent after this.
pub const PATIENCE: Duration = Duration::from_millis(2000);
/// The largest true reply is the list of systems, at about 40 kB.
const MOST_BYTES: usize = 256 << 10;
const MOST_AT_ONCE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiFault {
    /// It is down, slow or busy.
    Silent,
    /// What it answered is not BCDice-API's: a redirect, a web page, or far too much.
    Nonsense,
    /// It has no such system, or can't read the command.
    Unsupported,
}

pub struct Http {
    base: Url,
    client: Client,
    turns: Semaphore,
}

#[derive(serde::Deserialize)]
struct Refused {
    ok: bool,
}

impl Http {
    pub fn new(base: Url) -> reqwest::Result<Self> {
        // A redirect would take a player's command to a host that nobody has named.
        let client = Client::builder()
            .redirect(Policy::none())
            .user_agent(concat!("Saiyomi/", env!("CARGO_PKG_VERSION")))
            .build()?;
        Ok(Self {
            base,
            client,
            turns: Semaphore::new(MOST_AT_ONCE),
        })
    }

    fn url(&self, path: &[&str]) -> Url {
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments
                .pop_if_empty()
                .extend(["v2", "game_system"])
                .extend(path);
        }
        url
    }

    /// `path` is below `/v2/game_system`.
    pub async fn get<T: DeserializeOwned>(&self, path: &[&str]) -> Result<T, ApiFault> {
        self.send(self.client.get(self.url(path))).await
    }

    /// It takes a form and never JSON. The form escapes a `+`, which would otherwise be a space.
    pub async fn roll<T: DeserializeOwned>(
        &self,
        system: &str,
        command: &str,
    ) -> Result<T, ApiFault> {
        let request = self.client.post(self.url(&[system, "roll"]));
        self.send(request.form(&[("command", command)])).await
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ApiFault> {
        let in_turn = async {
            let _turn = self.turns.acquire().await;
            read(request).await
        };
        let result = tokio::time::timeout(PATIENCE, in_turn)
            .await
            .unwrap_or(Err(ApiFault::Silent));
        if let Err(fault @ (ApiFault::Silent | ApiFault::Nonsense)) = result {
            tracing::warn!(?fault, "BCDice-API gave no answer");
        }
        result
    }
}

async fn read<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, ApiFault> {
    let mut response = request.send().await.map_err(|_| ApiFault::Silent)?;
    let status = response.status();
    if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS {
        return Err(ApiFault::Silent);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| ApiFault::Silent)? {
        if bytes.len() + chunk.len() > MOST_BYTES {
            return Err(ApiFault::Nonsense);
        }
        bytes.extend_from_slice(&chunk);
    }
    match status {
        StatusCode::OK => serde_json::from_slice(&bytes).map_err(|_| ApiFault::Nonsense),
        StatusCode::BAD_REQUEST
            if matches!(serde_json::from_slice(&bytes), Ok(Refused { ok: false })) =>
        {
            Err(ApiFault::Unsupported)
        }
        _ => Err(ApiFault::Nonsense),
    }
}
