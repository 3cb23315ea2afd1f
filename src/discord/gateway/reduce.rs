//! An interaction cut down to the fields that the bot reads.
//!
//! serenity refuses a whole interaction over one field that it doesn't expect, such as an avatar
//! decoration that was never sold. A field that isn't copied here can't do that, and is empty in
//! serenity's model.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value as Json, json};
use serenity::all::{
    AuthorizingIntegrationOwners, ChannelId, ChannelType, CommandDataOption, InteractionContext,
};

const COMMAND: u64 = 2;
const CLICK: u64 = 3;
pub const AUTOCOMPLETE: u64 = 4;
const DIALOG: u64 = 5;

const SUBCOMMAND: u64 = 1;
const SUBCOMMAND_GROUP: u64 = 2;

/// Each field as Discord sent it, or null.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawInteraction {
    #[serde(rename = "type")]
    pub kind: Json,
    pub id: Json,
    pub application_id: Json,
    pub token: Json,
    pub guild_id: Json,
    pub channel_id: Json,
    pub channel: Json,
    pub member: Json,
    pub user: Json,
    pub locale: Json,
    pub guild_locale: Json,
    pub app_permissions: Json,
    pub context: Json,
    pub authorizing_integration_owners: Json,
    pub data: Json,
    pub message: Option<Box<RawValue>>,
}

pub fn interaction(raw: &RawInteraction) -> Json {
    let channel_id = either(&raw.channel["id"], &raw.channel_id);
    let sender = user(either(&raw.member["user"], &raw.user));
    let mut reduced = json!({
        "id": raw.id,
        "application_id": raw.application_id,
        "type": raw.kind,
        "token": raw.token,
        "guild_id": raw.guild_id,
        "channel_id": channel_id,
        "user": sender,
        "locale": text(&raw.locale),
        "guild_locale": raw.guild_locale.as_str(),
        "app_permissions": permissions(&raw.app_permissions),
        "context": readable::<InteractionContext>(&raw.context),
        "version": 1,
        "entitlements": [],
        "attachment_size_limit": 0,
    });
    if raw.member.is_object() {
        reduced["member"] = member(&raw.member);
        reduced["member"]["user"] = sender;
    }
    if readable::<ChannelType>(&raw.channel["type"]).is_some() {
        reduced["channel"] = channel(&raw.channel, channel_id);
    }
    if let Some(owners) =
        readable::<AuthorizingIntegrationOwners>(&raw.authorizing_integration_owners)
    {
        reduced["authorizing_integration_owners"] = owners.clone();
    }

    let data = &raw.data;
    match raw.kind.as_u64() {
        Some(COMMAND) => reduced["data"] = command(data, false),
        Some(AUTOCOMPLETE) => reduced["data"] = command(data, true),
        Some(CLICK) => {
            reduced["data"] = json!({
                "custom_id": data["custom_id"],
                "component_type": data["component_type"],
                "values": items(&data["values"]),
            });
            reduced["message"] = empty_message(channel_id);
        }
        Some(DIALOG) => {
            reduced["data"] = json!({ "custom_id": data["custom_id"], "components": [] });
        }
        _ => {}
    }
    reduced
}

fn user(raw: &Json) -> Json {
    json!({
        "id": raw["id"],
        "username": text(&raw["username"]),
        "global_name": raw["global_name"].as_str(),
    })
}

fn member(raw: &Json) -> Json {
    json!({
        "nick": raw["nick"].as_str(),
        "permissions": permissions(&raw["permissions"]),
        "roles": [],
        "deaf": false,
        "mute": false,
        "flags": 0,
    })
}

/// Discord's set grows without bound, and serenity's holds 64.
fn permissions(raw: &Json) -> Option<String> {
    let all: u128 = raw.as_str()?.parse().ok()?;
    Some((all as u64).to_string())
}

fn channel(raw: &Json, id: &Json) -> Json {
    json!({
        "id": id,
        "type": raw["type"],
        "parent_id": readable::<ChannelId>(&raw["parent_id"]),
    })
}

fn command(raw: &Json, typing: bool) -> Json {
    let resolved = &raw["resolved"];
    json!({
        "id": raw["id"],
        "name": raw["name"],
        "type": raw["type"],
        "options": options(&raw["options"], typing),
        "resolved": {
            "users": by_id(&resolved["users"], user),
            "members": by_id(&resolved["members"], member),
            "attachments": by_id(&resolved["attachments"], attachment),
        },
    })
}

fn options(raw: &Json, typing: bool) -> Vec<Json> {
    let mut kept = Vec::new();
    for given in items(raw) {
        let mut option = json!({ "name": given["name"], "type": given["type"] });
        if given["type"] == SUBCOMMAND || given["type"] == SUBCOMMAND_GROUP {
            option["options"] = options(&given["options"], typing).into();
        } else if given["focused"] == true {
            option["focused"] = true.into();
            option["value"] = match &given["value"] {
                Json::Number(number) => number.to_string().into(),
                value => text(value).into(),
            };
        } else {
            option["value"] = given["value"].clone();
        }
        // While one option is being typed, Discord doesn't check the others.
        if !typing || readable::<CommandDataOption>(&option).is_some() {
            kept.push(option);
        }
    }
    kept
}

fn attachment(raw: &Json) -> Json {
    json!({
        "id": raw["id"],
        "filename": text(&raw["filename"]),
        "size": raw["size"].as_u64().unwrap_or(0).min(u32::MAX.into()),
        "url": text(&raw["url"]),
        "proxy_url": "",
    })
}

/// serenity's model needs one. The bot reads `PressedMessage` instead.
fn empty_message(channel_id: &Json) -> Json {
    json!({
        "id": "1",
        "channel_id": channel_id,
        "author": { "id": "1", "username": "" },
        "content": "",
        "embeds": [],
        "type": 0,
        "timestamp": "2015-01-01T00:00:00Z",
        "tts": false,
        "pinned": false,
        "mention_everyone": false,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
    })
}

fn by_id(raw: &Json, reduce: fn(&Json) -> Json) -> Map<String, Json> {
    let mut reduced = Map::new();
    if let Some(entries) = raw.as_object() {
        for (id, entry) in entries {
            reduced.insert(id.clone(), reduce(entry));
        }
    }
    reduced
}

/// The value, if serenity can read it as a `T`.
fn readable<T: DeserializeOwned>(value: &Json) -> Option<&Json> {
    T::deserialize(value).ok()?;
    Some(value)
}

fn either<'a>(first: &'a Json, second: &'a Json) -> &'a Json {
    if first.is_null() { second } else { first }
}

fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}
