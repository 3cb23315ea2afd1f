//! Who asks, where, and in which language.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, Interaction, PartialChannel, Permissions,
};

use super::failure::Failure;
use crate::answer::Language;
use crate::answer::Refusal;
use crate::character::LoadedCharacter;
use crate::discord::api::Address;
use crate::discord::bot::Bot;
use crate::discord::gateway::PressedMessage;
use crate::discord::posts::ChatLine;
use crate::odds::Meter;
use crate::play::Play;
use crate::request::{Caller, Id, OwnThread, Place, ReadContext, ReplyLanguage};
use crate::store::{Giver, RequestError, Store};

/// How long Discord waits for a reply.
const EXPIRY: Duration = Duration::from_secs(3);

pub enum ReplyTo {
    Interaction(Address),
    Chat(ChatLine),
}

/// What Discord was told ahead of the reply itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Acknowledged {
    /// A message stands for the reply, as a deferred one does, and is to be edited into it.
    Sent,
    /// Only that the press has arrived.
    Press,
}

pub struct Invocation {
    pub bot: Arc<Bot>,
    pub(super) reply_to: ReplyTo,
    /// The message that was pressed, or whose button opened the dialog.
    pub message: Option<PressedMessage>,
    /// Where replies go, which for a thread is not the place that it plays at.
    pub channel: Id,
    pub received: Instant,
    /// Its label in logs and metrics.
    pub kind: &'static str,
    pub caller: Caller,

    /// The character that the user has in use here.
    pub character: Option<Arc<LoadedCharacter>>,
    /// `None` outside servers.
    permissions: Option<Permissions>,
    /// The bot's own, in this channel.
    pub bot_permissions: Permissions,
    /// Whether their character could not be read.
    is_store_away: bool,
    pub(super) acknowledged: OnceLock<Acknowledged>,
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

/// Whether it came through an installation on its user's account alone.
fn is_user_install(interaction: &Interaction) -> bool {
    let owners = match interaction {
        Interaction::Command(command) => &command.authorizing_integration_owners.0,
        Interaction::Component(click) => &click.authorizing_integration_owners.0,
        _ => return false,
    };
    !owners.is_empty()
        && owners
            .iter()
            .all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)))
}

/// Those in a direct message manage it together.
fn grants(held: Option<Permissions>, needed: Permissions) -> bool {
    held.is_none_or(|held| held.administrator() || held.contains(needed))
}

impl Invocation {
    pub fn of(
        bot: &Arc<Bot>,
        interaction: &Interaction,
        message: Option<PressedMessage>,
        thread: Option<OwnThread>,
    ) -> Option<Self> {
        let budget = match interaction {
            Interaction::Autocomplete(_) => Meter::AUTOCOMPLETE,
            _ => Meter::QUESTION,
        };
        let is_on_private_message = message.as_ref().is_some_and(|message| message.is_private);
        // serenity's kinds of interaction have the same fields, but no trait in common.
        macro_rules! from_fields {
            ($kind:literal, $it:ident) => {{
                let member = $it.member.as_ref();
                let nickname = member.and_then(|member| member.nick.as_deref());
                let held = member.and_then(|member| member.permissions);
                let permissions = $it.guild_id.map(|_| held.unwrap_or_default());
                let above = $it.channel.as_ref().and_then(channel_above);
                let place = Place {
                    guild: $it.guild_id.map(Id::from),
                    channel: above.unwrap_or($it.channel_id.into()),
                    thread,
                };
                Self {
                    bot: Arc::clone(bot),
                    reply_to: ReplyTo::Interaction(Address {
                        application: $it.application_id,
                        interaction: $it.id,
                        token: $it.token.clone(),
                        received: Instant::now(),
                    }),
                    message,
                    received: Instant::now(),
                    bot_permissions: $it.app_permissions.unwrap_or_default(),
                    kind: $kind,
                    caller: Caller {
                        name: nickname.unwrap_or($it.user.display_name()).to_owned(),
                        deadline: Instant::now() + EXPIRY,
                        budget,
                        is_manager: grants(permissions, Permissions::MANAGE_CHANNELS),
                        is_forced_private: held
                            .is_some_and(|held| !held.administrator() && !held.use_external_apps())
                            && is_user_install(interaction),
                        is_on_private_message,
                        command: $it.id.into(),
                        ..Caller::new($it.user.id.into(), place, Language::of_locale(&$it.locale))
                    },
                    character: None,
                    permissions,
                    channel: $it.channel_id.into(),
                    is_store_away: false,
                    acknowledged: OnceLock::new(),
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
            channel: line.channel,
            reply_to: ReplyTo::Chat(line),
            message: None,
            received: Instant::now(),
            kind: "chat",
            permissions: caller.place.guild.map(|_| Permissions::empty()),
            caller: Caller {
                deadline: Instant::now() + EXPIRY,
                command: id,
                ..caller.again()
            },
            character: None,
            bot_permissions: Permissions::empty(),
            is_store_away: false,
            acknowledged: OnceLock::new(),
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

    /// Without a database, the defaults hold and there is no character.
    pub async fn load_settings_and_character(&mut self) {
        let store = self.store();
        let (settings, _) = tokio::join!(
            store.settings(self.caller.place),
            store.roster(self.caller.user)
        );
        self.caller.settings = self.play().with_remote(settings.unwrap_or_default());
        let character = self.play().character_in_use(&self.caller).await;
        self.is_store_away = character.is_err();
        self.character = character.unwrap_or(None);
        match self.caller.settings.language {
            Some(ReplyLanguage::Japanese) => self.caller.language = Language::Ja,
            Some(ReplyLanguage::English) => self.caller.language = Language::En,
            Some(ReplyLanguage::Askers) | None => {}
        }
    }

    /// For a command that can do nothing without one.
    pub fn own_character(&self) -> Result<Arc<LoadedCharacter>, Failure> {
        let found = self.character_if_readable()?.cloned();
        Ok(found.ok_or_else(|| text!("character-needed"))?)
    }

    /// For a command that must not take a database that is away for a player who has no character.
    pub fn character_if_readable(&self) -> Result<Option<&Arc<LoadedCharacter>>, Failure> {
        if self.is_store_away {
            return Err(RequestError::NotRead.into());
        }
        Ok(self.character.as_ref())
    }

    /// While the database is away, what is refused for lack of a character or a preset may lack nothing.
    pub fn unless_store_is_away(&self, refusal: Refusal) -> Failure {
        if self.is_store_away {
            RequestError::NotRead.into()
        } else {
            refusal.into()
        }
    }

    /// Runs `read` on a worker, with the user's character and presets.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&ReadContext, &Meter) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Failure> {
        let presets = self.play().presets(self.caller.user).await;
        let is_missing = presets.is_err();
        let context = ReadContext {
            presets: presets.unwrap_or(None),
            ..self.read_context()
        };
        match self.work(move |meter| read(&context, meter)).await? {
            Err(_) if is_missing => Err(RequestError::NotRead.into()),
            read => read.map_err(|refusal| self.unless_store_is_away(refusal)),
        }
    }

    /// Without the presets and the party, which take a read.
    pub fn read_context(&self) -> ReadContext {
        ReadContext {
            settings: self.caller.settings.clone(),
            character: self.character.clone(),
            ..ReadContext::default()
        }
    }

    pub fn giver(&self) -> Giver {
        Giver {
            user: self.caller.user,
            is_manager: self.caller.is_manager,
        }
    }

    pub fn may(&self, needed: Permissions) -> bool {
        grants(self.permissions, needed)
    }

    pub async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        Ok(self.play().work(&self.caller_now(), job).await?)
    }

    /// One whose reply is deferred waits afresh for each step.
    pub fn caller_now(&self) -> Caller {
        let mut caller = self.caller.clone();
        if self.acknowledged.get().is_some() {
            caller.deadline = Instant::now() + EXPIRY;
        }
        caller
    }
}
