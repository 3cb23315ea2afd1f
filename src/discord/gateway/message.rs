//! A message of chat, as far as it may be for the bot.

use serde_json::Value as Json;

use crate::request::Id;

/// Discord's types of message: an ordinary one, and a reply.
const WRITTEN: [u64; 2] = [0, 19];
const THREADS: [u64; 3] = [10, 11, 12];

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
    /// Without the mention of the bot.
    pub text: String,
    pub mentions_bot: bool,
}

pub fn id_in(field: &Json) -> Option<Id> {
    field.as_str()?.parse().ok()
}

pub fn is_thread(channel_type: &Json) -> Option<bool> {
    Some(THREADS.contains(&channel_type.as_u64()?))
}

impl ChatMessage {
    /// `None` for one by a bot, a webhook or Discord itself, and for one whose text the bot may not read.
    pub fn read(raw: &Json, bot: &str) -> Option<Self> {
        let (author, content) = (&raw["author"], raw["content"].as_str()?);
        let is_written = raw["type"]
            .as_u64()
            .is_some_and(|kind| WRITTEN.contains(&kind));
        if content.is_empty()
            || !is_written
            || author["bot"] == true
            || !raw["webhook_id"].is_null()
        {
            return None;
        }
        let mut text = content.to_owned();
        if content.contains("<@") {
            text = text
                .replace(&format!("<@{bot}>"), "")
                .replace(&format!("<@!{bot}>"), "");
        }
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
            mentions_bot: text.len() < content.len(),
            text,
        })
    }
}
