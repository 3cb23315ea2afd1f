//! One use of the bot: who asks, where, and in which language.

mod failure;

mod responding;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

pub use failure::Failure;
pub use responding::{Callback, Delivery};
use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, Interaction, PartialChannel, Permissions,
};

use super::Bot;
use super::api::Address;
use crate::answer::Refusal;
use crate::character::LoadedCharacter;
use crate::discord::posts::ChatLine;
use crate::odds::Meter;
use crate::play::{Caller, Play, Surroundings};
use crate::render::Language;
use crate::store::{Id, Place, ReplyLanguage, Store};

/// How long Discord waits for a reply.
const EXPIRY: Duration = Duration::from_secs(3);

pub enum ReplyTo {
    Interaction(Address),
    Chat(ChatLine),
}

pub struct Invocation {
    pub bot: Arc<Bot>,
    reply_to: ReplyTo,
    id: Id,
    pub received: Instant,
    /// Its label in logs and metrics.
    pub kind: &'static str,
    pub caller: Caller,

    /// The character that the user has in use here.
    pub character: Option<Arc<LoadedCharacter>>,
    /// Where a server denies Use External Apps, only its user sees what an installation on their account replies.
    pub is_forced_private: bool,
    /// `None` outside servers.
    permissions: Option<Permissions>,
    /// The bot's own, in this channel.
    pub bot_permissions: Permissions,
    deferred: AtomicBool,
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

/// Whether a command came through an installation on its user's account alone.
fn is_user_install(interaction: &Interaction) -> bool {
    let Interaction::Command(command) = interaction else {
        return false;
    };
    let owners = &command.authorizing_integration_owners.0;
    !owners.is_empty()
        && owners
            .iter()
            .all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)))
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
                let place = Place {
                    guild: $it.guild_id.map(Id::from),
                    channel: above.unwrap_or($it.channel_id.into()),
                    post: in_forum_post.then(|| $it.channel_id.into()),
                };
                Self {
                    bot: Arc::clone(bot),
                    reply_to: ReplyTo::Interaction(Address {
                        application: $it.application_id,
                        interaction: $it.id,
                        token: $it.token.clone(),
                        received: Instant::now(),
                    }),
                    id: $it.id.into(),
                    received: Instant::now(),
                    bot_permissions: $it.app_permissions.unwrap_or_default(),
                    kind: $kind,
                    is_forced_private: held
                        .is_some_and(|held| !held.administrator() && !held.use_external_apps())
                        && is_user_install(interaction),
                    caller: Caller {
                        name: nickname.unwrap_or($it.user.display_name()).to_owned(),
                        deadline: Instant::now() + EXPIRY,
                        budget,
                        ..Caller::new($it.user.id.into(), place, Language::of_locale(&$it.locale))
                    },
                    character: None,
                    permissions: $it.guild_id.map(|_| held.unwrap_or_default()),
                    deferred: false.into(),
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

    /// A message doesn't say what its writer may do, so in a server they manage nothing. `id` tells the line from its message's others.
    pub fn of_chat(bot: &Arc<Bot>, line: ChatLine, id: Id, caller: Caller) -> Self {
        Self {
            bot: Arc::clone(bot),
            reply_to: ReplyTo::Chat(line),
            id,
            received: Instant::now(),
            kind: "chat",
            permissions: caller.place.guild.map(|_| Permissions::empty()),
            caller: Caller {
                deadline: Instant::now() + EXPIRY,
                ..caller
            },
            character: None,
            is_forced_private: false,
            bot_permissions: Permissions::empty(),
            deferred: false.into(),
        }
    }

    /// For what only an interaction can be answered with.
    pub fn address(&self) -> Result<&Address, Failure> {
        match &self.reply_to {
            ReplyTo::Interaction(address) => Ok(address),
            ReplyTo::Chat(_) => Err(Failure::internal(
                "a line of chat was taken for an interaction".to_owned(),
            )),
        }
    }

    pub fn play(&self) -> &Play {
        &self.bot.play
    }

    pub fn store(&self) -> &Store {
        &self.bot.play.store
    }

    /// The same if Discord delivers the command twice.
    pub fn id(&self) -> Id {
        self.id
    }

    /// Without a database, the defaults hold and there is no character.
    pub async fn load_settings_and_character(&mut self) {
        let (settings, character) = tokio::join!(
            self.store().settings(self.caller.place),
            self.play().character_in_use(&self.caller)
        );
        self.caller.settings = settings.unwrap_or_default();
        self.caller.is_manager = self.may(Permissions::MANAGE_CHANNELS);
        self.character = character.unwrap_or(None).map(|who| self.caller.here(who));
        match self.caller.settings.language {
            Some(ReplyLanguage::Japanese) => self.caller.language = Language::Ja,
            Some(ReplyLanguage::English) => self.caller.language = Language::En,
            Some(ReplyLanguage::Askers) | None => {}
        }
    }

    /// For a command that can do nothing without one.
    pub async fn own_character(&self) -> Result<Arc<LoadedCharacter>, Failure> {
        // It tells a database that is away from a player who has no character.
        let found = self.play().character_in_use(&self.caller).await?;
        Ok(found.ok_or_else(|| text!("character-needed"))?)
    }

    /// Runs `read` on a worker, with the user's character and presets.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Surroundings, &Meter) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Failure> {
        let presets = self.play().presets(self.caller.user).await;
        let is_missing = presets.is_err();
        let around = Surroundings {
            presets: presets.unwrap_or(None),
            ..self.surroundings()
        };
        match self.work(move |meter| read(&around, meter)).await? {
            Err(refusal) if is_missing => Err(refusal.with(text!("presets-unavailable")).into()),
            read => Ok(read?),
        }
    }

    /// Without the presets and the party, which take a read.
    pub fn surroundings(&self) -> Surroundings {
        Surroundings {
            settings: self.caller.settings.clone(),
            character: self.character.clone(),
            ..Surroundings::default()
        }
    }

    /// Those in a direct message manage it together.
    pub fn may(&self, needed: Permissions) -> bool {
        self.permissions
            .is_none_or(|held| held.administrator() || held.contains(needed))
    }

    pub async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let mut caller = self.caller.clone();
        if self.deferred.load(Relaxed) {
            caller.deadline = Instant::now() + EXPIRY;
        }
        Ok(self.play().work(&caller, job).await?)
    }
}
