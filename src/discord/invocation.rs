//! One interaction: who asks, where and in which language, and the way back to them.

use super::Bot;
use super::api::{Address, ApiError};
use super::bot::WorkError;
use super::card::Card;
use crate::answer::{Refusal, Text};
use crate::notation::{Library, Mistake, may_use_variables};
use crate::odds::Game;
use crate::render::Language;
use crate::store::{Id, Place, ReplyLanguage, Settings, StoreError};
use serde_json::{Value as Json, json};
use serenity::all::{ChannelType, Interaction, Permissions};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Work that hasn't begun by then couldn't be delivered within Discord's three seconds.
const LATEST_START: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    TooFast,
    Busy,
    NotRead,
    NotSaved,
    NotConfirmed,
    /// Discord didn't take the reply.
    Undelivered(ApiError),
    Internal(String),
}

impl Failure {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Refused(_) => "refused",
            Self::TooFast => "rate_limited",
            Self::Busy => "busy",
            Self::NotRead | Self::NotSaved | Self::NotConfirmed => "database_failed",
            Self::Undelivered(_) => "undelivered",
            Self::Internal(_) => "internal_error",
        }
    }

    /// The store has logged the cause.
    pub fn not_read(_: StoreError) -> Self {
        Self::NotRead
    }

    pub fn not_saved(error: StoreError) -> Self {
        if let StoreError::Unconfirmed = error {
            Self::NotConfirmed
        } else {
            Self::NotSaved
        }
    }
}

/// poise asks for this. It is never shown.
impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

impl std::error::Error for Failure {}

impl<R: Into<Refusal>> From<R> for Failure {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Public,
    Private,
    /// In place of the message that was clicked.
    Update,
}

impl Delivery {
    pub fn new(private: bool) -> Self {
        if private { Self::Private } else { Self::Public }
    }
}

/// Discord's kinds of interaction response.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Deferred = 5,
    Update = 7,
    Dialog = 9,
}

pub struct Invocation {
    pub bot: Arc<Bot>,
    pub address: Address,
    pub kind: &'static str,
    pub user: Id,
    pub user_name: String,
    pub place: Place,
    pub language: Language,
    pub settings: Settings,
    /// `None` outside servers.
    permissions: Option<Permissions>,
    deferred: AtomicBool,
}

impl Invocation {
    pub fn of(bot: &Arc<Bot>, interaction: &Interaction) -> Option<Self> {
        macro_rules! invocation {
            ($kind:literal, $it:ident) => {{
                let in_thread = |kind| {
                    matches!(
                        kind,
                        ChannelType::PublicThread
                            | ChannelType::PrivateThread
                            | ChannelType::NewsThread
                    )
                };
                let parent = $it
                    .channel
                    .as_ref()
                    .filter(|channel| in_thread(channel.kind))
                    .and_then(|thread| thread.parent_id);
                let (member, token) = ($it.member.as_ref(), $it.token.clone());
                Self {
                    bot: Arc::clone(bot),
                    address: Address {
                        application: $it.application_id,
                        interaction: $it.id,
                        token,
                        received: Instant::now(),
                    },
                    kind: $kind,
                    user: $it.user.id.into(),
                    user_name: member
                        .and_then(|member| member.nick.as_deref())
                        .unwrap_or($it.user.display_name())
                        .to_owned(),
                    place: Place {
                        guild: $it.guild_id.map(Id::from),
                        channel: parent.unwrap_or($it.channel_id).into(),
                    },
                    language: Language::of_locale(&$it.locale),
                    settings: Settings::default(),
                    permissions: $it.guild_id.map(|_| {
                        member
                            .and_then(|member| member.permissions)
                            .unwrap_or_default()
                    }),
                    deferred: false.into(),
                }
            }};
        }
        Some(match interaction {
            Interaction::Command(it) => invocation!("command", it),
            Interaction::Autocomplete(it) => invocation!("autocomplete", it),
            Interaction::Component(it) => invocation!("button", it),
            Interaction::Modal(it) => invocation!("dialog", it),
            _ => return None,
        })
    }

    /// Without a database, the defaults hold.
    pub async fn load_settings(&mut self) {
        self.settings = self
            .bot
            .store
            .settings(self.place)
            .await
            .unwrap_or_default();
        match self.settings.language {
            Some(ReplyLanguage::Japanese) => self.language = Language::Ja,
            Some(ReplyLanguage::English) => self.language = Language::En,
            Some(ReplyLanguage::Askers) | None => {}
        }
    }

    pub fn game(&self) -> Game {
        self.settings.game.unwrap_or_default()
    }

    /// Those in a direct message manage it together.
    pub fn may(&self, needed: Permissions) -> bool {
        self.permissions
            .is_none_or(|held| held.administrator() || held.contains(needed))
    }

    pub async fn library(&self) -> Result<Arc<Library>, Failure> {
        self.bot
            .store
            .library(self.user)
            .await
            .map_err(Failure::not_read)
    }

    /// Reads typed text, and fetches the user's presets only if it needs them.
    pub async fn read<T>(
        &self,
        text: &str,
        read: impl Fn(&Library, &str, Game) -> Result<T, Mistake>,
    ) -> Result<T, Failure> {
        let alone = read(&Library::default(), text, self.game());
        if alone.is_ok() && !may_use_variables(text) {
            return Ok(alone?);
        }
        match self.library().await {
            Ok(library) => Ok(read(&library, text, self.game())?),
            Err(_) => alone.map_err(|mistake| {
                Refusal::from(mistake)
                    .with(text!("presets-unavailable"))
                    .into()
            }),
        }
    }

    pub async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let since = if self.deferred.load(Relaxed) {
            Instant::now()
        } else {
            self.address.received
        };
        self.bot
            .work(since + LATEST_START, job)
            .await
            .map_err(|error| match error {
                WorkError::TooLate => Failure::Busy,
                WorkError::Panicked => {
                    Failure::Internal(format!("the work for a {} panicked", self.kind))
                }
            })
    }

    pub async fn respond(&self, kind: Callback, data: Json) -> Result<(), Failure> {
        let response = json!({ "type": kind as u8, "data": data });
        self.bot
            .api
            .respond(&self.address, &response, None)
            .await
            .map_err(Failure::Undelivered)
    }

    /// Buys time for a private reply.
    pub async fn defer(&self) -> Result<(), Failure> {
        self.respond(Callback::Deferred, json!({ "flags": Card::PRIVATE }))
            .await?;
        self.deferred.store(true, Relaxed);
        Ok(())
    }

    /// If Discord refuses the chart, the answer goes without it.
    pub async fn send(&self, mut card: Card, delivery: Delivery) -> Result<(), Failure> {
        let mut sent = self.send_once(&card, delivery).await;
        if sent.as_ref().is_err_and(ApiError::is_about_content) && card.chart.take().is_some() {
            metrics::counter!("saiyomi_charts_dropped_total").increment(1);
            sent = self.send_once(&card, delivery).await;
        }
        sent.map_err(Failure::Undelivered)
    }

    async fn send_once(&self, card: &Card, delivery: Delivery) -> Result<(), ApiError> {
        let (mut message, file) = card.message();
        if self.deferred.load(Relaxed) {
            return self
                .bot
                .api
                .edit_response(&self.address, &message, file)
                .await;
        }
        if delivery == Delivery::Private {
            message["flags"] = Card::PRIVATE.into();
        }
        let kind = if delivery == Delivery::Update {
            Callback::Update
        } else {
            Callback::Message
        };
        self.bot
            .api
            .respond(
                &self.address,
                &json!({ "type": kind as u8, "data": message }),
                file,
            )
            .await
    }

    pub async fn tell(&self, lines: &[Text], delivery: Delivery) -> Result<(), Failure> {
        self.send(
            Card::notice(self.language.markdown().lines(lines)),
            delivery,
        )
        .await
    }

    pub async fn apologise(&self, failure: Failure) {
        let lines = match failure {
            Failure::Refused(Refusal(lines)) => lines,
            Failure::TooFast => vec![text!("too-fast")],
            Failure::Busy => vec![text!("busy")],
            Failure::NotRead => vec![text!("not-read")],
            Failure::NotSaved => vec![text!("not-saved")],
            Failure::NotConfirmed => vec![text!("not-confirmed")],
            Failure::Undelivered(error) => {
                tracing::warn!(kind = self.kind, "a reply was not delivered: {error}");
                if error.is_about_content() {
                    vec![text!("internal-error")]
                } else {
                    return;
                }
            }
            Failure::Internal(detail) => {
                tracing::error!("{detail}");
                vec![text!("internal-error")]
            }
        };
        if let Err(Failure::Undelivered(error)) = self.tell(&lines, Delivery::Private).await {
            tracing::warn!(kind = self.kind, "a refusal was not delivered: {error}");
        }
    }
}
