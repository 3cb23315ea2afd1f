//! One use of the bot: who asks, where, and in which language.

mod failure;
mod playing;
mod reading;
mod responding;

pub use failure::Failure;
pub use responding::{Callback, Delivery};

use super::Bot;
use super::api::Address;
use super::bot::WorkError;
use crate::character::{Playing, fingerprint};
use crate::odds::Meter;
use crate::render::Language;
use crate::store::{Id, Place, ReplyLanguage, Settings};
use serenity::all::{ChannelType, Interaction, PartialChannel, Permissions};

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Work that hasn't begun by then couldn't be delivered within Discord's three seconds.
const LATEST_START: Duration = Duration::from_secs(2);

const EXPIRY: Duration = Duration::from_secs(3);

pub struct Invocation {
    pub bot: Arc<Bot>,
    pub address: Address,
    /// Its label in logs and metrics.
    pub kind: &'static str,
    pub is_click: bool,
    pub user: Id,
    pub user_name: String,
    pub place: Place,
    pub language: Language,
    pub settings: Settings,
    /// The character that the user has in use here.
    pub playing: Option<Arc<Playing>>,
    /// The same for every repeat of one command or one click.
    pub occasion: String,
    /// `None` outside servers.
    permissions: Option<Permissions>,
    deferred: AtomicBool,
    /// The work that each of its jobs may do.
    budget: u64,
}

/// A thread's parent is its channel. Any other channel's is only its category.
fn channel_above(channel: &PartialChannel) -> Option<Id> {
    match channel.kind {
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
            channel.parent_id.map(Id::from)
        }
        _ => None,
    }
}

/// Each click is an interaction of its own, so a click is known by its message and its button.
fn occasion_of(interaction: &Interaction) -> String {
    let Interaction::Component(click) = interaction else {
        return interaction.id().to_string();
    };
    let mut button = click.data.custom_id.clone();
    // A message that has been updated is another offer.
    for embed in &click.message.embeds {
        button.extend(
            embed
                .title
                .iter()
                .chain(&embed.description)
                .map(String::as_str),
        );
    }
    format!("{}:{:x}", click.message.id, fingerprint(&button))
}

impl Invocation {
    pub fn of(bot: &Arc<Bot>, interaction: &Interaction, in_forum_post: bool) -> Option<Self> {
        let budget = match interaction {
            Interaction::Autocomplete(_) => Meter::AUTOCOMPLETE,
            _ => Meter::QUESTION,
        };
        // serenity's kinds of interaction have the same fields, but no trait in common.
        macro_rules! from_fields {
            ($kind:literal, $it:ident) => {{
                let member = $it.member.as_ref();
                let nickname = member.and_then(|member| member.nick.as_deref());
                let held = member.and_then(|member| member.permissions);
                let above = $it.channel.as_ref().and_then(channel_above);
                Self {
                    bot: Arc::clone(bot),
                    address: Address {
                        application: $it.application_id,
                        interaction: $it.id,
                        token: $it.token.clone(),
                        received: Instant::now(),
                    },
                    kind: $kind,
                    is_click: matches!(interaction, Interaction::Component(_)),
                    user: $it.user.id.into(),
                    user_name: nickname.unwrap_or($it.user.display_name()).to_owned(),
                    place: Place {
                        guild: $it.guild_id.map(Id::from),
                        channel: above.unwrap_or($it.channel_id.into()),
                        post: in_forum_post.then(|| $it.channel_id.into()),
                    },
                    language: Language::of_locale(&$it.locale),
                    settings: Settings::default(),
                    playing: None,
                    occasion: occasion_of(interaction),
                    permissions: $it.guild_id.map(|_| held.unwrap_or_default()),
                    deferred: false.into(),
                    budget,
                }
            }};
        }
        Some(match interaction {
            Interaction::Command(it) => from_fields!("command", it),
            Interaction::Autocomplete(it) => from_fields!("autocomplete", it),
            Interaction::Component(it) => from_fields!("button", it),
            Interaction::Modal(it) => from_fields!("dialog", it),
            _ => return None,
        })
    }

    /// Without a database, the defaults hold and there is no character.
    pub async fn load_settings_and_character(&mut self) {
        let (settings, playing) =
            tokio::join!(self.bot.store.settings(self.place), self.character_in_use());
        self.settings = settings.unwrap_or_default();
        self.playing = playing
            .unwrap_or(None)
            .map(|who| who.remembering(&self.settings.options));
        match self.settings.language {
            Some(ReplyLanguage::Japanese) => self.language = Language::Ja,
            Some(ReplyLanguage::English) => self.language = Language::En,
            Some(ReplyLanguage::Askers) | None => {}
        }
    }

    /// Those in a direct message manage it together.
    pub fn may(&self, needed: Permissions) -> bool {
        self.permissions
            .is_none_or(|held| held.administrator() || held.contains(needed))
    }

    /// Runs `job` on a worker, with a meter that stops it once Discord has stopped waiting.
    pub async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.work_within(LATEST_START, job).await
    }

    /// The same for the reply to something that is stored already, which is worth a try until the last moment.
    pub async fn finish<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.work_within(EXPIRY, job).await
    }

    async fn work_within<T: Send + 'static>(
        &self,
        latest_start: Duration,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let since = if self.deferred.load(Relaxed) {
            Instant::now()
        } else {
            self.address.received
        };
        let meter = Meter::new(self.budget).until(since + EXPIRY);
        self.bot
            .work(self.user, since + latest_start, move || job(&meter))
            .await
            .map_err(|error| match error {
                WorkError::TooLate => Failure::Busy,
                WorkError::Panicked => {
                    Failure::Internal(format!("the work for a {} panicked", self.kind))
                }
            })
    }
}
