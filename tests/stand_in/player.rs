//! Someone at the table, who types commands and clicks buttons.

use std::time::Duration;

use serde_json::{Value as Json, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::interactions::Open;
use super::reply::items;
use super::{APPLICATION, Discord, Frame, PATIENCE, Reply, contract, payloads, typing};

const COMMAND: u8 = 2;
const CLICK: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const DIALOG: u8 = 5;
const PARAGRAPH: u8 = 2;

#[derive(Clone)]
pub struct Player {
    pub discord: Discord,
    pub user: u64,
    /// `None` in a direct message.
    pub guild: Option<u64>,
    pub channel: u64,
    /// A thread under `channel`.
    pub thread: Option<u64>,
    /// Whether `channel` is a forum.
    pub forum: bool,
    /// Whether `thread` is private.
    pub private: bool,
    pub locale: &'static str,
    pub permissions: u64,
    /// Changes each interaction just before it is sent.
    pub quirk: fn(&mut Json),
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
            forum: false,
            private: false,
            quirk: |_| {},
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

    /// In a post of the forum `channel`.
    pub fn in_forum_post(&self, post: u64) -> Self {
        Self {
            thread: Some(post),
            forum: true,
            ..self.clone()
        }
    }

    pub fn in_private_thread(&self, thread: u64) -> Self {
        Self {
            thread: Some(thread),
            private: true,
            ..self.clone()
        }
    }

    pub fn with_quirk(&self, quirk: fn(&mut Json)) -> Self {
        Self {
            quirk,
            ..self.clone()
        }
    }

    /// A command as it is typed, its options named in either language: `/odds check:2D6 attack private:true`.
    pub async fn say(&self, line: &str) -> Reply {
        self.start_saying(line).await
    }

    /// Gives the enemies, presses Start, and gives the board.
    pub async fn start_fight(&self, enemies: &str) -> Reply {
        let prepared = self.say(&format!("/fight start enemies:{enemies}")).await;
        assert!(prepared.is_private());
        let start = prepared
            .buttons()
            .first()
            .unwrap_or_else(|| panic!("{}", prepared.text()))["custom_id"]
            .clone();
        self.click_id(&prepared, start.as_str().unwrap()).await
    }

    /// For a reply that may never come, or not yet.
    pub fn start_saying(&self, line: &str) -> impl Future<Output = Reply> + use<> {
        answer(self.send(COMMAND, self.command(line, false), None))
    }

    /// The line gives its attachment option as 1: `/preset import file:1`.
    pub async fn say_with_file(&self, line: &str, file: &[u8]) -> Reply {
        let mut data = self.command(line, false);
        data["resolved"] = self.upload(file);
        self.send_command(data).await
    }

    pub async fn import(&self, file: &[u8]) -> Reply {
        self.say_with_file("/preset import file:1", file).await
    }

    /// The line's last option is still being typed.
    pub fn suggest(&self, line: &str) -> impl Future<Output = Reply> + use<> {
        answer(self.send(AUTOCOMPLETE, self.command(line, true), None))
    }

    pub async fn send_command(&self, data: Json) -> Reply {
        answer(self.send(COMMAND, data, None)).await
    }

    pub async fn click(&self, on: &Reply, label: &str) -> Reply {
        self.click_id(on, on.button(label)["custom_id"].as_str().unwrap())
            .await
    }

    pub async fn click_id(&self, on: &Reply, id: &str) -> Reply {
        self.use_component(on, json!({ "id": 2, "custom_id": id, "component_type": 2 }))
            .await
    }

    /// Picks these values in the select menu with that custom id.
    pub async fn select(&self, on: &Reply, id: &str, values: &[&str]) -> Reply {
        self.use_component(
            on,
            json!({ "id": 2, "custom_id": id, "component_type": 3, "values": values }),
        )
        .await
    }

    /// Picks the options of these labels together, in the menu that takes several.
    pub async fn pick_several(&self, on: &Reply, labels: &[&str]) -> Reply {
        let menu = on
            .buttons()
            .into_iter()
            .find(|menu| menu["max_values"].is_u64());
        let menu = menu.unwrap_or_else(|| panic!("no menu of several in {}", on.data));
        let picked = items(&menu["options"])
            .iter()
            .filter(|option| labels.iter().any(|label| option["label"] == *label));
        let values: Vec<_> = picked
            .map(|option| option["value"].as_str().unwrap())
            .collect();
        assert_eq!(values.len(), labels.len(), "{menu}");
        self.select(on, menu["custom_id"].as_str().unwrap(), &values)
            .await
    }

    /// Picks the option of this label, in whichever menu has it.
    pub async fn pick(&self, on: &Reply, label: &str) -> Reply {
        for menu in on.buttons() {
            if let Some(option) = items(&menu["options"])
                .iter()
                .find(|option| option["label"] == label)
            {
                return self
                    .select(
                        on,
                        menu["custom_id"].as_str().unwrap(),
                        &[option["value"].as_str().unwrap()],
                    )
                    .await;
            }
        }
        panic!("no {label} in {}", on.data)
    }

    /// Fills in a dialog's boxes, in their order.
    pub async fn fill_in(&self, dialog: &Reply, texts: &[&str]) -> Reply {
        let filled = |(position, label): (usize, &Json)| {
            let input = json!({ "type": 4, "custom_id": label["component"]["custom_id"], "value": texts.get(position).unwrap_or(&"") });
            json!({ "type": contract::LABEL, "component": input })
        };
        let boxes: Vec<_> = items(&dialog.data["components"])
            .iter()
            .enumerate()
            .map(filled)
            .collect();
        self.send_dialog(
            dialog,
            json!({ "custom_id": dialog.data["custom_id"], "components": boxes }),
        )
        .await
    }

    async fn send_dialog(&self, dialog: &Reply, data: Json) -> Reply {
        match dialog.opened_from.clone() {
            Some(message) => self.send_about(message, DIALOG, data).await,
            None => answer(self.send(DIALOG, data, None)).await,
        }
    }

    /// Presses a button, and gives Discord's callback, which may be only an acknowledgement.
    pub fn start_clicking(&self, on: &Reply, label: &str) -> impl Future<Output = Reply> + use<> {
        let data =
            json!({ "id": 2, "custom_id": on.button(label)["custom_id"], "component_type": 2 });
        let mut replies = self.send(CLICK, data, Some(self.handed_back(on)));
        async move { next(&mut replies).await }
    }

    fn handed_back(&self, reply: &Reply) -> Json {
        payloads::message(
            reply.message,
            &reply.data,
            self.thread.unwrap_or(self.channel),
            self.user,
        )
    }

    async fn use_component(&self, on: &Reply, data: Json) -> Reply {
        self.send_about(self.handed_back(on), CLICK, data).await
    }

    async fn send_about(&self, message: Json, kind: u8, data: Json) -> Reply {
        let mut reply = answer(self.send(kind, data, Some(message.clone()))).await;
        match reply.kind {
            Reply::UPDATE => reply.data["flags"] = message["flags"].clone(),
            Reply::DIALOG => reply.opened_from = Some(message),
            _ => {}
        }
        reply
    }

    pub async fn submit(&self, dialog: &Reply, text: &str) -> Reply {
        self.submit_with_file(dialog, text, None).await
    }

    /// Fills in the dialog's large text box and its file upload.
    pub async fn submit_with_file(&self, dialog: &Reply, text: &str, file: Option<&[u8]>) -> Reply {
        let mut data = json!({ "custom_id": dialog.data["custom_id"] });
        let mut uploaded = Vec::new();
        if let Some(file) = file {
            data["resolved"] = self.upload(file);
            uploaded.push("1");
        }
        let mut labels = Vec::new();
        for (index, label) in items(&dialog.data["components"]).iter().enumerate() {
            let asked = &label["component"];
            let mut input = json!({ "type": asked["type"], "id": 2 * index + 2, "custom_id": asked["custom_id"] });
            if asked["type"] == contract::FILE_UPLOAD {
                input["values"] = json!(uploaded);
            } else if asked["style"] == PARAGRAPH {
                input["value"] = text.into();
            } else {
                input["value"] = asked["value"].as_str().unwrap_or_default().into();
            }
            labels
                .push(json!({ "type": contract::LABEL, "id": 2 * index + 1, "component": input }));
        }
        data["components"] = labels.into();
        self.send_dialog(dialog, data).await
    }

    /// Gives the `resolved` field in which the file has the id 1.
    fn upload(&self, file: &[u8]) -> Json {
        let mut state = self.discord.state();
        let url = format!(
            "http://{}/uploads/{}",
            self.discord.address,
            state.uploads.len()
        );
        state.uploads.push(file.to_vec());
        json!({ "attachments": { "1": payloads::attachment("1", &url, file.len()) } })
    }

    fn command(&self, line: &str, typing: bool) -> Json {
        typing::command(&self.discord.state().commands, line, typing)
    }

    pub(super) fn channel(&self) -> Json {
        match (self.guild, self.thread) {
            (None, _) => payloads::direct_channel(self.channel, self.user),
            (Some(guild), None) => payloads::text_channel(self.channel, guild),
            (Some(guild), Some(thread)) => {
                let mut thread = payloads::thread(thread, self.channel, guild, self.forum);
                if self.private {
                    thread["type"] = payloads::PRIVATE_THREAD.into();
                }
                thread
            }
        }
    }

    fn send(&self, kind: u8, data: Json, message: Option<Json>) -> UnboundedReceiver<Reply> {
        let mut state = self.discord.state();
        let token = format!("interaction-secret-{}", state.new_id());
        let pressed = message
            .as_ref()
            .map(|message| message["id"].as_str().unwrap().parse().unwrap());
        let channel = self.channel();
        let mut event = json!({
            "id": super::snowflake(Duration::ZERO), "application_id": APPLICATION, "type": kind, "token": token,
            "version": 1, "locale": self.locale, "data": data, "channel_id": channel["id"], "channel": channel,
            "app_permissions": "562949953601536", "entitlements": [], "entitlement_sku_ids": [],
            "attachment_size_limit": 10 << 20,
        });
        if let Some(message) = message {
            event["message"] = message;
        }
        match self.guild {
            None => {
                event["user"] = payloads::user(self.user);
                event["context"] = 1.into();
                event["authorizing_integration_owners"] = json!({ "0": "0" });
            }
            Some(guild) => {
                let guild = guild.to_string();
                event["member"] = payloads::member(self.user, self.permissions);
                event["context"] = 0.into();
                event["authorizing_integration_owners"] = json!({ "0": guild });
                event["guild"] = json!({ "id": guild, "locale": "en-US", "features": [] });
                event["guild_id"] = guild.into();
                event["guild_locale"] = "en-US".into();
            }
        }
        (self.quirk)(&mut event);

        let (sender, replies) = unbounded_channel();
        state.interactions.insert(token, Open::new(sender, pressed));
        let shard = (self.guild.unwrap_or(0) >> 22) % state.shards;
        state.sockets[&shard]
            .send(Frame::Event("INTERACTION_CREATE", event))
            .unwrap();
        replies
    }
}

async fn next(replies: &mut UnboundedReceiver<Reply>) -> Reply {
    tokio::time::timeout(PATIENCE, replies.recv())
        .await
        .expect("no reply")
        .unwrap()
}

/// The first thing that the player sees.
async fn answer(mut replies: UnboundedReceiver<Reply>) -> Reply {
    let mut reply = next(&mut replies).await;
    if reply.kind == Reply::DEFERRED {
        let flags = reply.data["flags"].clone();
        reply = next(&mut replies).await;
        reply.data["flags"] = flags;
    } else if reply.kind == Reply::ACKNOWLEDGED {
        reply = next(&mut replies).await;
    }
    contract::check_reply(&reply);
    reply
}
