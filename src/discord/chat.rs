//! From a message of chat to the lines in it that are rolled. Conversation ends here, with nothing stored or logged.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use serenity::all::ChannelId;

use super::bot::Bot;
use super::bot_roles::BotRoles;
use super::commands::{ask_odds, roll_if_a_command, roll_text};
use super::gateway::{Addressing, ChatMessage, id_in, is_thread, own_thread};
use super::invocation::{Failure, Invocation};
use super::posts::ChatLine;
use crate::answer::Language;
use crate::odds::Meter;
use crate::odds::limits::{Limit, OutOfRange};
use crate::request::{self, Caller, Id, Place, ReadContext, Said, Wish, hear};
use crate::table::{Delivery, TypedRoll};

const LINES: Limit = Limit::new("chat-lines", 0, 10);
/// A gateway that resumes replays what was missed, and by this age its writer has given up or typed it again.
const LATE: Duration = Duration::from_secs(10);
/// The work that may be done on the shard's own task.
const GLANCE: u64 = 500_000;
/// Of one writer in one channel, behind the one that is being answered.
const MOST_WAITING: usize = 20;
/// Of each map. One that is full starts again.
const MOST_REMEMBERED: usize = 20_000;

/// The bit of an id that stands for about seven weeks of its time.
const LINE_SHIFT: u32 = 54;

pub struct Chat {
    bot: Arc<Bot>,
    /// By a thread's id.
    places: DashMap<Id, Place>,
    /// By channel and writer, so that each writer's messages are done in order.
    waiting: DashMap<(Id, Id), VecDeque<ChatMessage>>,
    /// By user, from their last interaction.
    habits: DashMap<Id, Habits>,
    roles: BotRoles,
    host_language: Language,
}

/// What a message doesn't say of its writer.
#[derive(Clone, Copy)]
struct Habits {
    language: Language,
    /// The channel that they were seen to manage. It may be out of date, but a line of chat names no target and
    /// nobody to roll for, so all that it does is turn their SAN check into a call.
    managed: Option<Id>,
}

pub enum ChatRequest {
    Line(Said),
    /// The bot was mentioned, and nothing more was said.
    Help,
    /// Its role was mentioned, and Discord hides what was said.
    MentionTheBot,
    FewerLines,
}

fn remember<V>(map: &DashMap<Id, V>, key: Id, value: V) {
    if map.insert(key, value).is_none() && map.len() > MOST_REMEMBERED {
        map.clear();
    }
}

impl ChatRequest {
    pub async fn answer(self, invocation: &Invocation) -> Result<(), Failure> {
        match self {
            Self::Line(Said {
                wish: Wish::Odds,
                text,
                is_hidden,
            }) => ask_odds(invocation, text, is_hidden).await,
            Self::Line(Said {
                wish: Wish::RemoteRoll,
                text,
                is_hidden,
            }) => roll_if_a_command(invocation, text, is_hidden).await,
            Self::Line(Said {
                wish,
                text,
                is_hidden,
            }) => {
                let roll = TypedRoll {
                    text,
                    is_private: is_hidden,
                    is_said_to_the_table: wish == Wish::RollOrCall,
                    ..TypedRoll::default()
                };
                roll_text(invocation, roll).await
            }
            Self::MentionTheBot => {
                invocation
                    .tell(&[text!("chat-role-mentioned")], Delivery::Public)
                    .await
            }
            Self::Help => {
                invocation
                    .tell(&[text!("help-chat")], Delivery::Public)
                    .await
            }
            Self::FewerLines => Err(OutOfRange(LINES).into()),
        }
    }
}

impl ChatMessage {
    /// The roles that would make it a request, if one were the bot's.
    fn roles(&self) -> &[Id] {
        match &self.addressing {
            Addressing::Role(role) => std::slice::from_ref(role),
            Addressing::HiddenWithRoles(roles) => roles,
            Addressing::Nobody | Addressing::Bot | Addressing::BotAtEnd => &[],
        }
    }

    fn needs_setting(&self) -> bool {
        self.addressing == Addressing::Nobody && self.guild.is_some()
    }
}

impl Chat {
    pub fn new(bot: Arc<Bot>, host_language: Language) -> Self {
        Self {
            bot,
            places: DashMap::new(),
            waiting: DashMap::new(),
            habits: DashMap::new(),
            roles: BotRoles::default(),
            host_language,
        }
    }

    pub fn note_habits(&self, caller: &Caller) {
        let managed = caller.is_manager.then_some(caller.place.channel);
        remember(
            &self.habits,
            caller.user,
            Habits {
                language: caller.language,
                managed,
            },
        );
    }

    fn known_place(&self, message: &ChatMessage) -> Option<Place> {
        if message.may_be_in_thread {
            return self.places.get(&message.channel).map(|place| *place);
        }
        Some(Place {
            guild: message.guild,
            channel: message.channel,
            thread: None,
        })
    }

    /// `None` where that takes a read, or more than a glance.
    fn is_conversation(&self, message: &ChatMessage) -> Option<bool> {
        if let (Some(guild), roles @ [_, ..]) = (message.guild, message.roles()) {
            return Some(
                !self
                    .roles
                    .known(guild)?
                    .is_some_and(|own| roles.contains(&own)),
            );
        }
        let place = self.known_place(message)?;
        let settings = self.bot.play.store.known_settings(place)?;
        if message.needs_setting() && !settings.has_chat() {
            return Some(true);
        }
        let around = self.bot.play.known_context(
            message.writer,
            place,
            self.bot.play.with_remote(settings),
        )?;
        Some(
            hear(&message.text, false, &around, &Meter::new(GLANCE))
                .ok()?
                .is_empty(),
        )
    }

    /// Gives the message back if it is to be answered now. One behind another of its writer's comes from `next`.
    pub fn admit(&self, message: ChatMessage) -> Option<ChatMessage> {
        if message.addressing != Addressing::Bot && self.is_conversation(&message) == Some(true) {
            return None;
        }
        if self.bot.api.is_older_than(message.id as u64, LATE) {
            return None;
        }
        match self.waiting.entry((message.channel, message.writer)) {
            Entry::Occupied(mut queue) => {
                if queue.get().len() < MOST_WAITING {
                    queue.get_mut().push_back(message);
                }
                None
            }
            Entry::Vacant(place) => {
                place.insert(VecDeque::new());
                Some(message)
            }
        }
    }

    pub fn next(&self, done: &ChatMessage) -> Option<ChatMessage> {
        let Entry::Occupied(mut queue) = self.waiting.entry((done.channel, done.writer)) else {
            return None;
        };
        let next = queue.get_mut().pop_front();
        if next.is_none() {
            queue.remove();
        }
        next
    }

    /// A thread takes its parent's settings, and only Discord knows which that is.
    async fn place(&self, message: &ChatMessage) -> Option<Place> {
        if let Some(place) = self.known_place(message) {
            return Some(place);
        }
        let channel = match self
            .bot
            .api
            .channel(ChannelId::new(message.channel as u64))
            .await
        {
            Ok(channel) => channel,
            Err(error) => {
                self.bot.posts.note_failure(message.channel, &error);
                return None;
            }
        };
        let parent =
            id_in(&channel["parent_id"]).filter(|_| is_thread(&channel["type"]) == Some(true));
        let place = Place {
            guild: message.guild,
            channel: parent.unwrap_or(message.channel),
            thread: own_thread(&channel),
        };
        remember(&self.places, message.channel, place);
        Some(place)
    }

    /// A channel's own language setting comes before all of these.
    fn language(&self, message: &ChatMessage, chat: Option<request::Chat>) -> Language {
        let is_japanese = message
            .text
            .contains(|c| matches!(c, 'ぁ'..='ヿ' | '一'..='鿿'));
        match (self.habits.get(&message.writer), chat) {
            (Some(habits), _) => habits.language,
            _ if is_japanese => Language::Ja,
            (None, Some(request::Chat::On(language))) => language,
            (None, _) => self.host_language,
        }
    }

    /// Who writes, and what they want. `None` for conversation, and in a channel that takes no reply.
    pub async fn read(&self, message: &ChatMessage) -> Option<(Caller, Vec<ChatRequest>)> {
        if !self.bot.posts.is_open(message.channel) {
            return None;
        }
        if let (Some(guild), roles @ [_, ..]) = (message.guild, message.roles()) {
            self.roles
                .of(&self.bot.api, guild, message.bot)
                .await
                .filter(|own| roles.contains(own))?;
        }
        let (play, place) = (&self.bot.play, self.place(message).await?);
        // While the database is away, chat stays as it last was.
        let settings = play
            .store
            .settings(place)
            .await
            .ok()
            .or_else(|| play.store.known_settings(place))
            .unwrap_or_default();
        if message.needs_setting() && !settings.has_chat() {
            return None;
        }
        let caller = Caller {
            name: message.name.clone(),
            is_manager: self
                .habits
                .get(&message.writer)
                .is_some_and(|habits| habits.managed == Some(place.channel)),
            ..Caller::new(message.writer, place, self.language(message, settings.chat))
        };
        if let Addressing::HiddenWithRoles(_) = message.addressing {
            return Some((caller, vec![ChatRequest::MentionTheBot]));
        }
        let (character, presets, cues) = tokio::join!(
            play.character_in_use(&caller),
            play.presets(caller.user),
            play.cues(&caller)
        );
        let bare = ReadContext {
            settings: play.with_remote(settings),
            cues,
            ..ReadContext::default()
        };
        let around = match (character, presets) {
            (Ok(character), Ok(presets)) => ReadContext {
                character,
                presets,
                ..bare
            },
            _ => play
                .known_context(caller.user, place, bare.settings.clone())
                .unwrap_or(bare),
        };
        let is_for_bot = matches!(message.addressing, Addressing::Bot | Addressing::Role(_));
        let said = self
            .heard(&message.text, is_for_bot, around, &caller)
            .await?;
        let wanted = match said.len() {
            0 if is_for_bot => vec![ChatRequest::Help],
            count if LINES.check_count(count).is_err() => vec![ChatRequest::FewerLines],
            _ => said.into_iter().map(ChatRequest::Line).collect(),
        };
        Some((caller, wanted))
    }

    /// The first time that a line may be one of BCDice's commands, it is heard again with their pattern.
    async fn heard(
        &self,
        text: &str,
        is_for_bot: bool,
        mut around: ReadContext,
        caller: &Caller,
    ) -> Option<Vec<Said>> {
        let play = &self.bot.play;
        let listen = async |around: ReadContext| {
            let text = text.to_owned();
            let job = move |meter: &Meter| hear(&text, is_for_bot, &around, meter);
            play.work(caller, job).await.ok()?.ok()
        };
        let mut said = listen(around.clone()).await?;
        let is_remote = |said: &Said| said.wish == Wish::RemoteRoll;
        if let Some(api) = play.bcdice.as_ref().filter(|_| said.iter().any(is_remote))
            && !api.known().systems.contains_key(around.system())
        {
            if api.system(around.system()).await.is_ok() {
                around.settings.remote = Some(api.known());
                return listen(around).await;
            }
            said.retain(|said| !is_remote(said));
        }
        Some(said)
    }

    /// The first line has its message's id. The others differ from that by weeks, and so are no other message's.
    pub fn invocation(&self, message: &ChatMessage, line: usize, caller: &Caller) -> Invocation {
        let reply_to = ChatLine {
            channel: message.channel,
            message: message.id,
        };
        let id = message.id ^ ((line as Id) << LINE_SHIFT);
        Invocation::of_chat(&self.bot, reply_to, id, caller.clone())
    }
}
