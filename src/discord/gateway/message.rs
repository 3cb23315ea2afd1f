//! A message of chat, as far as it may be for the bot.

use serde_json::Value as Json;

use super::reduce::items;
use crate::notation::trim;
use crate::request::{Id, OwnThread};

/// Discord's types of message: an ordinary one, and a reply.
const WRITTEN: [u64; 2] = [0, 19];
const PRIVATE_THREAD: u64 = 12;
const THREADS: [u64; 3] = [10, 11, PRIVATE_THREAD];

#[derive(Clone)]
pub struct ChatMessage {
    pub id: Id,
    pub guild: Option<Id>,
    pub channel: Id,
    /// True too where Discord doesn't say what type the channel is.
    pub may_be_in_thread: bool,
    pub writer: Id,
    /// As the table knows them.
    pub name: String,
    /// Without the mention that `addressing` tells of. Empty where Discord hides it.
    pub text: String,
    pub addressing: Addressing,
    /// The bot's own user.
    pub bot: Id,
}

#[derive(Clone, PartialEq)]
pub enum Addressing {
    Nobody,
    /// It begins with a mention of the bot.
    Bot,
    /// It is one line that ends with one, as `2d6 @Saiyomi` and `thanks @Saiyomi` both are.
    BotAtEnd,
    /// It begins with a mention of this role. The bot has one of its own name, which people pick by mistake.
    Role(Id),
    /// It mentions these roles, and Discord hides its text.
    HiddenWithRoles(Vec<Id>),
}

/// A text without its mention, and whom that is for.
fn addressed<'a>(content: &'a str, bot: &str) -> (&'a str, Addressing) {
    if !content.contains("<@") {
        return (content, Addressing::Nobody);
    }
    let text = trim(content);
    for mention in [format!("<@{bot}>"), format!("<@!{bot}>")] {
        if let Some(rest) = text.strip_prefix(&mention) {
            return (rest, Addressing::Bot);
        }
        if let Some(line) = text
            .strip_suffix(&mention)
            .filter(|line| !line.contains('\n'))
        {
            return (line, Addressing::BotAtEnd);
        }
    }
    let role = text
        .strip_prefix("<@&")
        .and_then(|rest| rest.split_once('>'));
    match role.and_then(|(id, rest)| Some((rest, id.parse().ok()?))) {
        Some((rest, role)) => (rest, Addressing::Role(role)),
        None => (content, Addressing::Nobody),
    }
}

pub fn id_in(field: &Json) -> Option<Id> {
    field.as_str()?.parse().ok()
}

pub fn is_thread(channel_type: &Json) -> Option<bool> {
    Some(THREADS.contains(&channel_type.as_u64()?))
}

/// `None` for a channel, and for a thread that plays at its parent's table. Nothing says what a thread's parent is,
/// but only a forum's posts have a list of tags.
pub fn own_thread(channel: &Json) -> Option<OwnThread> {
    let id = id_in(&channel["id"])?;
    if channel["type"] == PRIVATE_THREAD {
        Some(OwnThread::Private(id))
    } else if channel["applied_tags"].is_array() {
        Some(OwnThread::ForumPost(id))
    } else {
        None
    }
}

impl ChatMessage {
    /// `None` for one by a bot, a webhook or Discord itself, and for one with no text that mentions no role.
    pub fn read(raw: &Json, bot: &str) -> Option<Self> {
        let (author, content) = (&raw["author"], raw["content"].as_str()?);
        let is_written = raw["type"]
            .as_u64()
            .is_some_and(|kind| WRITTEN.contains(&kind));
        let roles = items(&raw["mention_roles"]);
        if (content.is_empty() && roles.is_empty())
            || !is_written
            || author["bot"] == true
            || !raw["webhook_id"].is_null()
        {
            return None;
        }
        let (text, addressing) = match content {
            "" => (
                content,
                Addressing::HiddenWithRoles(roles.iter().filter_map(id_in).collect()),
            ),
            _ => addressed(content, bot),
        };
        let guild = id_in(&raw["guild_id"]);
        let name = raw["member"]["nick"]
            .as_str()
            .or(author["global_name"].as_str())
            .or(author["username"].as_str())?;
        Some(Self {
            id: id_in(&raw["id"])?,
            guild,
            channel: id_in(&raw["channel_id"])?,
            may_be_in_thread: is_thread(&raw["channel_type"]).unwrap_or(guild.is_some()),
            writer: id_in(&author["id"])?,
            name: name.to_owned(),
            addressing,
            text: text.to_owned(),
            bot: bot.parse().ok()?,
        })
    }
}
