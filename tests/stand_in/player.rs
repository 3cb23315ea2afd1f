//! Someone at the table, who types commands and clicks buttons.

use super::reply::items;
use super::{APPLICATION, Discord, Frame, PATIENCE, Reply, contract};
use serde_json::{Value as Json, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

#[derive(Clone)]
pub struct Player {
    pub discord: Discord,
    pub user: u64,
    /// `None` in a direct message.
    pub guild: Option<u64>,
    pub channel: u64,
    /// A thread under `channel`.
    pub thread: Option<u64>,
    pub locale: &'static str,
    pub permissions: u64,
}

impl Discord {
    pub fn player(&self, user: u64) -> Player {
        Player {
            discord: self.clone(),
            user,
            guild: Some(500),
            channel: 600,
            thread: None,
            locale: "en-US",
            permissions: 0,
        }
    }
}

impl Player {
    pub fn japanese(&self) -> Self {
        Self {
            locale: "ja",
            ..self.clone()
        }
    }

    /// With Manage Channels and Manage Server.
    pub fn manager(&self) -> Self {
        Self {
            permissions: 0x10 | 0x20,
            ..self.clone()
        }
    }

    /// A command as it is typed, its options named in either language: `/odds check:2D6 attack private:true`.
    pub async fn say(&self, line: &str) -> Reply {
        answer(self.send(2, self.command(line, false), None)).await
    }

    /// For a reply that may never come, or not yet.
    pub fn start_saying(&self, line: &str) -> impl Future<Output = Reply> + use<> {
        answer(self.send(2, self.command(line, false), None))
    }

    /// The line's last option is still being typed.
    pub async fn suggest(&self, line: &str) -> Reply {
        answer(self.send(4, self.command(line, true), None)).await
    }

    pub async fn send_command(&self, data: Json) -> Reply {
        answer(self.send(2, data, None)).await
    }

    pub async fn click(&self, on: &Reply, label: &str) -> Reply {
        self.click_id(on, on.button(label)["custom_id"].as_str().unwrap())
            .await
    }

    pub async fn click_id(&self, on: &Reply, id: &str) -> Reply {
        let message = json!({
            "id": "9", "channel_id": self.channel.to_string(), "author": { "id": APPLICATION, "username": "saiyomi" }, "content": "",
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": [], "pinned": false, "type": 20, "flags": on.data["flags"], "embeds": on.data["embeds"], "components": on.data["components"],
        });
        let mut reply = answer(self.send(
            3,
            json!({ "custom_id": id, "component_type": 2 }),
            Some(message),
        ))
        .await;
        if reply.kind == Reply::UPDATE {
            reply.data["flags"] = on.data["flags"].clone();
        }
        reply
    }

    pub async fn submit(&self, dialog: &Reply, text: &str) -> Reply {
        let input =
            json!({ "type": 4, "custom_id": dialog.buttons()[0]["custom_id"], "value": text });
        answer(self.send(5, json!({ "custom_id": dialog.data["custom_id"], "components": [{ "type": 1, "components": [input] }] }), None)).await
    }

    pub async fn import(&self, file: &[u8]) -> Reply {
        let mut data = self.command("/preset import file:1", false);
        let index = self.discord.state().uploads.len();
        self.discord.state().uploads.push(file.to_vec());
        let url = format!("http://{}/uploads/{index}", self.discord.address);
        data["resolved"] = json!({ "attachments": { "1": { "id": "1", "filename": "a.txt", "size": file.len(), "url": url, "proxy_url": url } } });
        self.send_command(data).await
    }

    fn command(&self, line: &str, typing: bool) -> Json {
        let state = self.discord.state();
        let (mut path, mut options, mut choices) = (
            Vec::new(),
            Vec::<(&Json, String)>::new(),
            &state.commands[..],
        );
        for word in line.trim_start_matches('/').split(' ') {
            let (name, value) = word
                .split_once(':')
                .map_or((word, None), |(name, value)| (name, Some(value)));
            match (
                choices
                    .iter()
                    .find(|node| node["name"] == name || node["name_localizations"]["ja"] == name),
                value,
                options.last_mut(),
            ) {
                (Some(option), Some(value), _) => options.push((option, value.to_owned())),
                (_, _, Some((_, value))) => value.extend([" ", word]),
                (Some(command), None, None) => {
                    path.push(name);
                    choices = items(&command["options"]);
                }
                _ => panic!("{word} is not registered, in {line}"),
            }
        }
        let given = |node: &Json| options.iter().any(|option| option.0 == node);
        assert!(
            typing
                || choices
                    .iter()
                    .all(|node| node["type"] != 1 && (node["required"] != true || given(node))),
            "{line} is incomplete"
        );
        let typed = |(option, text): &(&Json, String)| {
            let value = if option["type"] == 4 || option["type"] == 5 {
                text.parse().unwrap()
            } else {
                json!(text)
            };
            json!({ "name": option["name"], "type": option["type"], "value": value })
        };
        let mut options: Vec<_> = options.iter().map(typed).collect();
        options
            .last_mut()
            .into_iter()
            .filter(|_| typing)
            .for_each(|last| last["focused"] = true.into());
        let options = path[1..].iter().fold(options, |options, name| {
            vec![json!({ "name": name, "type": 1, "options": options })]
        });
        json!({ "id": "7", "name": path[0], "type": 1, "options": options })
    }

    fn send(&self, kind: u8, data: Json, message: Option<Json>) -> UnboundedReceiver<Reply> {
        let (sender, replies) = unbounded_channel();
        let mut state = self.discord.state();
        state.serial += 1;
        let token = format!("interaction-secret-{}", state.serial);
        // A channel's parent is its category; only a thread's is a channel.
        let (id, channel_kind, parent) = self
            .thread
            .map_or((self.channel, 0, 99), |thread| (thread, 11, self.channel));
        let mut event = json!({
            "id": state.serial.to_string(), "application_id": APPLICATION, "type": kind, "token": token, "version": 1, "locale": self.locale,
            "data": data, "message": message, "entitlements": [], "attachment_size_limit": 10 << 20, "channel_id": id.to_string(),
            "channel": { "id": id.to_string(), "type": channel_kind, "parent_id": parent.to_string() },
        });
        let user =
            json!({ "id": self.user.to_string(), "username": format!("player{}", self.user) });
        match self.guild {
            None => event["user"] = user,
            Some(guild) => {
                event["guild_id"] = guild.to_string().into();
                event["member"] = json!({ "user": user, "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": self.permissions.to_string() });
            }
        }
        state.waiting.insert(token, sender);
        let shard = (self.guild.unwrap_or(0) >> 22) % state.shards;
        state.sockets[&shard]
            .send(Frame::Event("INTERACTION_CREATE", event))
            .unwrap();
        replies
    }
}

async fn answer(mut replies: UnboundedReceiver<Reply>) -> Reply {
    let mut next = async || {
        tokio::time::timeout(PATIENCE, replies.recv())
            .await
            .expect("no reply")
            .unwrap()
    };
    let mut reply = next().await;
    if reply.kind == Reply::DEFERRED {
        let flags = reply.data["flags"].clone();
        reply = next().await;
        reply.data["flags"] = flags;
    }
    contract::check_reply(&reply);
    reply
}
