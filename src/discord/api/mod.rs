//! Discord's REST API, with timeouts and bounded retries.
//!
//! serenity builds the requests, but its client hides a 429's wait, and its rate limiter ignores
//! the proxy and keeps a bucket for every interaction for ever.

mod error;
mod retries;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

pub use error::ApiError;
use reqwest::header::{CONTENT_LENGTH, DATE};
use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, Response, Url};
use retries::with_retries;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use serenity::all::{
    ApplicationId, BotGateway, ChannelId, CreateAttachment, CreateAutocompleteResponse,
    CreateInteractionResponse, GuildId, Http, HttpBuilder, InteractionId, MessageId,
};
use serenity::http::{LightMethod, Request, Route};

use crate::request::Id;

const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long start-up and edits may wait on a rate limit.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Discord forgets an interaction that isn't answered in this time.
const REPLY_TIME: Duration = Duration::from_secs(3);

/// What a reply needs to find its interaction.
#[derive(Clone)]
pub struct Address {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub token: String,
    pub received: Instant,
}

pub struct Receipt {
    pub message: Option<Id>,
    /// Whatever was asked.
    pub is_private: bool,
}

fn message_id(json: &Json) -> Option<Id> {
    json.as_str()?.parse().ok()
}

/// The id of the message that a body describes.
fn id_of_message(body: &[u8]) -> Option<Id> {
    message_id(&serde_json::from_slice::<Json>(body).ok()?["id"])
}

#[derive(Clone, Copy)]
struct Payload<'a> {
    json: &'a Json,
    files: &'a [CreateAttachment],
}

#[derive(Clone)]
pub struct Api {
    client: reqwest::Client,
    token: String,
    proxy: Option<String>,
    /// The seconds that this machine's clock is ahead of Discord's, as its last response told.
    clock_lead: Arc<AtomicI64>,
}

impl Api {
    pub fn new(token: &str, proxy: Option<&Url>) -> Result<Self, ApiError> {
        let mut client = reqwest::Client::builder()
            .timeout(REQUEST_TIME)
            .pool_max_idle_per_host(16);
        if proxy.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            token: token.to_owned(),
            proxy: proxy.map(ToString::to_string),
            clock_lead: Arc::default(),
        })
    }

    pub(super) fn token(&self) -> &str {
        &self.token
    }

    /// Whether Discord has stopped waiting for it, going by the time in its id. A gateway that resumes
    /// replays what was missed, however old.
    pub(super) fn is_expired(&self, interaction: InteractionId) -> bool {
        self.is_older_than(interaction.get(), REPLY_TIME)
    }

    /// Going by the time in an id, and Discord's clock.
    pub(super) fn is_older_than(&self, id: u64, age: Duration) -> bool {
        const DISCORD_EPOCH: u64 = 1_420_070_400_000;
        let made = UNIX_EPOCH + Duration::from_millis(DISCORD_EPOCH + (id >> 22));
        seconds_since(made) - self.clock_lead.load(Relaxed) as f64 > age.as_secs_f64()
    }

    /// A `Date` is cut to its second, so a lead within two is taken for none.
    fn note_time(&self, response: &Response) {
        let date = response
            .headers()
            .get(DATE)
            .and_then(|date| httpdate::parse_http_date(date.to_str().ok()?).ok());
        if let Some(lead) = date.map(seconds_since) {
            self.clock_lead.store(
                if (-1.0..2.0).contains(&lead) {
                    0
                } else {
                    lead.ceil() as i64
                },
                Relaxed,
            );
        }
    }

    pub(super) fn has_proxy(&self) -> bool {
        self.proxy.is_some()
    }

    /// For poise, which asks for one. serenity heeds the proxy only with its rate limiter off.
    pub fn serenity_http(&self) -> Http {
        let mut builder = HttpBuilder::new(&self.token)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        if let Some(proxy) = &self.proxy {
            builder = builder.proxy(proxy);
        }
        builder.build()
    }

    /// serenity gives every file the same id, so only the route and the headers are its own.
    fn build(
        &self,
        request: &Request<'_>,
        payload: Option<Payload>,
    ) -> Result<RequestBuilder, ApiError> {
        let built = request.clone().build(
            &self.client,
            &format!("Bot {}", self.token),
            self.proxy.as_deref(),
        );
        let mut built = built.map_err(|_| ApiError::Malformed)?.build()?;
        built.headers_mut().remove(CONTENT_LENGTH);
        let builder = RequestBuilder::from_parts(self.client.clone(), built);
        let Some(Payload { json, files }) = payload else {
            return Ok(builder);
        };
        if files.is_empty() {
            return Ok(builder.json(json));
        }
        let mut form = Form::new();
        for (id, file) in files.iter().enumerate() {
            form = form.part(
                format!("files[{id}]"),
                Part::bytes(file.data.clone())
                    .file_name(file.filename.clone())
                    .mime_str("application/octet-stream")?,
            );
        }
        Ok(builder.multipart(form.text("payload_json", json.to_string())))
    }

    async fn send(
        &self,
        request: Request<'_>,
        payload: Option<Payload<'_>>,
        give_up: Instant,
    ) -> Result<Vec<u8>, ApiError> {
        with_retries(
            || self.build(&request, payload),
            |response| self.note_time(response),
            usize::MAX,
            give_up,
        )
        .await
    }

    async fn fetch<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        patience: Duration,
    ) -> Result<T, ApiError> {
        let body = self.send(request, None, Instant::now() + patience).await?;
        serde_json::from_slice(&body).map_err(|_| ApiError::Malformed)
    }

    pub async fn application(&self) -> Result<Json, ApiError> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        self.fetch(request, PATIENCE).await
    }

    pub async fn gateway(&self) -> Result<BotGateway, ApiError> {
        let request = Request::new(Route::GatewayBot, LightMethod::Get);
        self.fetch(request, PATIENCE).await
    }

    pub async fn commands(
        &self,
        application_id: ApplicationId,
        patience: Duration,
    ) -> Result<Vec<Json>, ApiError> {
        let query = vec![("with_localizations", "true".to_owned())];
        let request = Request::new(Route::Commands { application_id }, LightMethod::Get);
        self.fetch(request.params(Some(query)), patience).await
    }

    pub async fn set_commands(
        &self,
        application_id: ApplicationId,
        commands: &Json,
        patience: Duration,
    ) -> Result<(), ApiError> {
        let request = Request::new(Route::Commands { application_id }, LightMethod::Put);
        self.send(
            request,
            Some(Payload {
                json: commands,
                files: &[],
            }),
            Instant::now() + patience,
        )
        .await?;
        Ok(())
    }

    pub async fn respond(
        &self,
        to: &Address,
        response: &Json,
        files: &[CreateAttachment],
    ) -> Result<(), ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: to.interaction,
            token: &to.token,
        };
        self.send(
            Request::new(route, LightMethod::Post),
            Some(Payload {
                json: response,
                files,
            }),
            to.received + REPLY_TIME,
        )
        .await?;
        Ok(())
    }

    /// As `respond`, and gives what Discord made of it.
    pub async fn respond_and_ask(
        &self,
        to: &Address,
        response: &Json,
        files: &[CreateAttachment],
    ) -> Result<Receipt, ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: to.interaction,
            token: &to.token,
        };
        let query = vec![("with_response", "true".to_owned())];
        let request = Request::new(route, LightMethod::Post).params(Some(query));
        let payload = Payload {
            json: response,
            files,
        };
        let body = self
            .send(request, Some(payload), to.received + REPLY_TIME)
            .await?;
        let receipt: Json = serde_json::from_slice(&body).unwrap_or_default();
        Ok(Receipt {
            message: message_id(&receipt["interaction"]["response_message_id"]),
            is_private: receipt["interaction"]["response_message_ephemeral"] == true,
        })
    }

    /// Answers an autocomplete.
    pub async fn suggest(
        &self,
        to: &Address,
        choices: CreateAutocompleteResponse,
    ) -> Result<(), ApiError> {
        let response = json!(CreateInteractionResponse::Autocomplete(choices));
        self.respond(to, &response, &[]).await
    }

    /// Fills in a deferred reply, or edits the message whose press was acknowledged.
    pub async fn edit_response(
        &self,
        to: &Address,
        message: &Json,
        files: &[CreateAttachment],
    ) -> Result<(), ApiError> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: to.application,
            token: &to.token,
        };
        self.send(
            Request::new(route, LightMethod::Patch),
            Some(Payload {
                json: message,
                files,
            }),
            Instant::now() + PATIENCE,
        )
        .await?;
        Ok(())
    }

    /// A new message, for an interaction that has been acknowledged. A repeat would show it twice, so it has one try.
    pub async fn follow_up(
        &self,
        to: &Address,
        message: &Json,
        files: &[CreateAttachment],
    ) -> Result<Option<Id>, ApiError> {
        let route = Route::WebhookFollowupMessages {
            application_id: to.application,
            token: &to.token,
        };
        let payload = Payload {
            json: message,
            files,
        };
        let request = Request::new(route, LightMethod::Post);
        Ok(id_of_message(
            &self.send(request, Some(payload), Instant::now()).await?,
        ))
    }

    pub async fn edit_follow_up(
        &self,
        to: &Address,
        id: Id,
        message: &Json,
    ) -> Result<(), ApiError> {
        let message_id = MessageId::new(id as u64);
        self.edit(
            Route::WebhookFollowupMessage {
                application_id: to.application,
                token: &to.token,
                message_id,
            },
            message,
        )
        .await
    }

    pub async fn edit_post(&self, channel: Id, id: Id, message: &Json) -> Result<(), ApiError> {
        let (channel_id, message_id) = (ChannelId::new(channel as u64), MessageId::new(id as u64));
        self.edit(
            Route::ChannelMessage {
                channel_id,
                message_id,
            },
            message,
        )
        .await
    }

    async fn edit(&self, route: Route<'_>, json: &Json) -> Result<(), ApiError> {
        let (request, payload) = (
            Request::new(route, LightMethod::Patch),
            Payload { json, files: &[] },
        );
        self.send(request, Some(payload), Instant::now() + REPLY_TIME)
            .await
            .map(drop)
    }

    pub async fn channel(&self, channel_id: ChannelId) -> Result<Json, ApiError> {
        self.fetch(
            Request::new(Route::Channel { channel_id }, LightMethod::Get),
            REPLY_TIME,
        )
        .await
    }

    pub async fn roles(&self, guild_id: GuildId) -> Result<Vec<Json>, ApiError> {
        self.fetch(
            Request::new(Route::GuildRoles { guild_id }, LightMethod::Get),
            REPLY_TIME,
        )
        .await
    }

    /// `message` must enforce a nonce, since it may be sent again. `inspect` sees every response.
    pub async fn post(
        &self,
        channel_id: ChannelId,
        message: &Json,
        files: &[CreateAttachment],
        give_up: Instant,
        inspect: impl Fn(&Response),
    ) -> Result<Option<Id>, ApiError> {
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Post);
        let body = with_retries(
            || {
                self.build(
                    &request,
                    Some(Payload {
                        json: message,
                        files,
                    }),
                )
            },
            inspect,
            usize::MAX,
            give_up,
        )
        .await?;
        Ok(id_of_message(&body))
    }

    /// A user's attachment, up to just past `most` bytes.
    pub async fn download(&self, url: &str, most: usize) -> Result<Vec<u8>, ApiError> {
        with_retries(
            || Ok(self.client.get(url)),
            |_| {},
            most,
            Instant::now() + REQUEST_TIME,
        )
        .await
    }
}

/// Negative for a time that is still to come.
fn seconds_since(time: SystemTime) -> f64 {
    match time.elapsed() {
        Ok(since) => since.as_secs_f64(),
        Err(ahead) => -ahead.duration().as_secs_f64(),
    }
}
