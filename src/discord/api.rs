//! Discord's REST API, with timeouts and bounded retries.
//!
//! serenity builds the requests, but its client hides a 429's wait, and its rate limiter ignores
//! the proxy and keeps a bucket for every interaction for ever.

use reqwest::{StatusCode, Url};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use serenity::all::{
    ApplicationId, BotGateway, CreateAttachment, Http, HttpBuilder, InteractionId,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use std::error::Error;
use std::time::{Duration, Instant};

const REQUEST_TIME: Duration = Duration::from_secs(10);
const MOST_TRIES: u32 = 3;
const PAUSE_AFTER_FAULT: Duration = Duration::from_millis(200);
/// How long start-up and edits may wait on a rate limit.
const PATIENCE: Duration = Duration::from_secs(60);
/// Discord forgets an interaction that isn't answered in this time.
const REPLY_TIME: Duration = Duration::from_secs(3);

/// Holds no URL, since an interaction's URL holds its token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} (code {code}{fields})")]
    Refused {
        status: StatusCode,
        code: i64,
        fields: String,
    },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("a request or its answer was malformed")]
    Malformed,
}

impl ApiError {
    /// Whether Discord refused what was sent, so that something plainer could still get through.
    pub fn is_about_content(&self) -> bool {
        const ALREADY_ANSWERED: i64 = 40060;
        matches!(self, Self::Refused { status, code, .. } if matches!(status.as_u16(), 400 | 403 | 413) && *code != ALREADY_ANSWERED)
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let root =
            std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        Self::Unreachable(root.map(ToString::to_string).unwrap_or_default())
    }
}

/// What a reply needs to find its interaction.
pub struct Address {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub token: String,
    pub received: Instant,
}

pub struct Api {
    client: reqwest::Client,
    authorization: String,
    proxy: Option<String>,
}

impl Api {
    pub fn new(token: &str, proxy: Option<&Url>) -> Result<Self, ApiError> {
        let client = reqwest::Client::builder()
            .timeout(REQUEST_TIME)
            .pool_max_idle_per_host(16);
        let client = if proxy.is_some() {
            client.no_proxy()
        } else {
            client
        }
        .build()?;
        Ok(Self {
            client,
            authorization: format!("Bot {token}"),
            proxy: proxy.map(ToString::to_string),
        })
    }

    /// For serenity's gateway and poise's autocomplete.
    pub fn serenity_http(&self) -> Http {
        let builder = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.proxy.iter().fold(builder, HttpBuilder::proxy).build()
    }

    async fn send(&self, request: Request<'_>, give_up: Instant) -> Result<Vec<u8>, ApiError> {
        let mut tries = 0;
        loop {
            tries += 1;
            let built =
                request
                    .clone()
                    .build(&self.client, &self.authorization, self.proxy.as_deref());
            let response = built.map_err(|_| ApiError::Malformed)?.send().await?;
            let (status, body) = (response.status(), response.bytes().await?);
            if status.is_success() {
                return Ok(body.into());
            }
            let details: Json = serde_json::from_slice(&body).unwrap_or_default();
            let wait = match status {
                StatusCode::TOO_MANY_REQUESTS => details["retry_after"]
                    .as_f64()
                    .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
                _ => status.is_server_error().then_some(PAUSE_AFTER_FAULT),
            };
            match wait.filter(|&wait| {
                tries < MOST_TRIES && wait < give_up.saturating_duration_since(Instant::now())
            }) {
                Some(wait) => tokio::time::sleep(wait).await,
                None => {
                    return Err(ApiError::Refused {
                        status,
                        code: details["code"].as_i64().unwrap_or(0),
                        fields: faulty_fields(&details["errors"], ", at "),
                    });
                }
            }
        }
    }

    async fn fetch<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        serde_json::from_slice(&self.send(request, Instant::now() + PATIENCE).await?)
            .map_err(|_| ApiError::Malformed)
    }

    pub async fn application(&self) -> Result<ApplicationId, ApiError> {
        let application: Json = self
            .fetch(Request::new(
                Route::Oauth2ApplicationCurrent,
                LightMethod::Get,
            ))
            .await?;
        serde_json::from_value(application["id"].clone()).map_err(|_| ApiError::Malformed)
    }

    pub async fn gateway(&self) -> Result<BotGateway, ApiError> {
        self.fetch(Request::new(Route::GatewayBot, LightMethod::Get))
            .await
    }

    pub async fn commands(&self, application_id: ApplicationId) -> Result<Json, ApiError> {
        let request = Request::new(Route::Commands { application_id }, LightMethod::Get);
        self.fetch(request.params(Some(vec![("with_localizations", "true".to_owned())])))
            .await
    }

    pub async fn set_commands(
        &self,
        application_id: ApplicationId,
        commands: &Json,
    ) -> Result<(), ApiError> {
        let request = carrying(
            Request::new(Route::Commands { application_id }, LightMethod::Put),
            commands,
            None,
        );
        self.send(request, Instant::now() + PATIENCE)
            .await
            .map(drop)
    }

    pub async fn respond(
        &self,
        to: &Address,
        response: &Json,
        file: Option<CreateAttachment>,
    ) -> Result<(), ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: to.interaction,
            token: &to.token,
        };
        self.send(
            carrying(Request::new(route, LightMethod::Post), response, file),
            to.received + REPLY_TIME,
        )
        .await
        .map(drop)
    }

    /// Fills in a deferred reply.
    pub async fn edit_response(
        &self,
        to: &Address,
        message: &Json,
        file: Option<CreateAttachment>,
    ) -> Result<(), ApiError> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: to.application,
            token: &to.token,
        };
        self.send(
            carrying(Request::new(route, LightMethod::Patch), message, file),
            Instant::now() + PATIENCE,
        )
        .await
        .map(drop)
    }

    /// A user's attachment, up to just past `most` bytes.
    pub async fn download(&self, url: &str, most: usize) -> Result<Vec<u8>, ApiError> {
        let (mut response, mut file) = (
            self.client.get(url).send().await?.error_for_status()?,
            Vec::new(),
        );
        while file.len() <= most
            && let Some(chunk) = response.chunk().await?
        {
            file.extend(chunk);
        }
        Ok(file)
    }
}

/// The paths in Discord's tree of errors. Its messages are left out: they may quote a user.
fn faulty_fields(errors: &Json, path: &str) -> String {
    let inner = |(key, errors): (&String, &Json)| match key.as_str() {
        "_errors" => path.trim_end_matches('.').to_owned(),
        _ => faulty_fields(errors, &format!("{path}{key}.")),
    };
    errors
        .as_object()
        .into_iter()
        .flatten()
        .map(inner)
        .collect()
}

fn carrying<'a>(
    request: Request<'a>,
    payload: &Json,
    file: Option<CreateAttachment>,
) -> Request<'a> {
    let payload = payload.to_string();
    match file {
        None => request.body(Some(payload.into_bytes())),
        Some(file) => {
            let upload = MultipartUpload::Attachments(vec![file]);
            request.multipart(Some(Multipart {
                upload,
                fields: Vec::new(),
                payload_json: Some(payload),
            }))
        }
    }
}
