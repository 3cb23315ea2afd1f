//! Lines that are typed straight into a channel.

use std::time::Duration;

use serde_json::{Value as Json, json};

use super::{Discord, Frame, Player, Reply, contract, payloads, snowflake};

pub const MESSAGE_CONTENT: u64 = 1 << 15;

impl Discord {
    /// As if the host had turned Message Content on in the portal.
    pub async fn with_message_content() -> Self {
        let discord = Self::start(1).await;
        discord.state().application["flags"] = (1 << 19).into();
        discord
    }

    /// Waits for so many replies to a message.
    pub async fn replies_to(&self, message: &Json, count: usize) -> Vec<Reply> {
        let replies = |posts: &[Reply]| {
            posts
                .iter()
                .filter(|post| post.data["message_reference"]["message_id"] == message["id"])
                .cloned()
                .collect::<Vec<_>>()
        };
        self.until(|state| replies(&state.posts).len() >= count)
            .await;
        let replies = replies(&self.state().posts);
        replies.iter().for_each(contract::check_reply);
        replies
    }
}

impl Player {
    /// As Discord would deliver it: without its text, unless the bot may read that.
    pub fn message(&self, text: &str) -> Json {
        let channel = self.channel();
        let mut state = self.discord.state();
        let intents = state.identifies.last().unwrap()["intents"]
            .as_u64()
            .unwrap();
        let is_readable =
            intents & MESSAGE_CONTENT != 0 || self.guild.is_none() || text.contains("<@1001>");
        let mut message = json!({
            "id": snowflake(Duration::ZERO), "type": 0, "channel_id": channel["id"], "channel_type": channel["type"], "author": payloads::user(self.user),
            "content": if is_readable { text } else { "" }, "timestamp": "2026-01-01T00:00:00.000000+00:00", "edited_timestamp": null, "flags": 0,
            "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "components": [],
        });
        let roles = text
            .split("<@&")
            .skip(1)
            .filter_map(|rest| rest.split('>').next());
        message["mention_roles"] = roles.collect();
        if let Some(guild) = self.guild {
            message["guild_id"] = guild.to_string().into();
            message["member"] =
                json!({ "nick": null, "roles": [], "flags": 0, "deaf": false, "mute": false });
        }
        state
            .channels
            .insert(channel["id"].as_str().unwrap().to_owned(), channel);
        message
    }

    pub fn deliver(&self, message: &Json) {
        self.discord
            .push(0, Frame::Event("MESSAGE_CREATE", message.clone()));
    }

    /// Gives the message, and waits for no reply.
    pub fn write(&self, text: &str) -> Json {
        let message = self.message(text);
        self.deliver(&message);
        message
    }

    pub async fn chat(&self, text: &str) -> Reply {
        self.discord
            .replies_to(&self.write(text), 1)
            .await
            .remove(0)
    }
}
