//! Discord's objects in full: every field that its API description lists, with nulls where it allows them.

use super::APPLICATION;
use serde_json::{Value as Json, json};

const MOMENT: &str = "2026-01-01T00:00:00.000000+00:00";
const HASH: &str = "a_0123456789abcdef0123456789abcdef";

pub const TEXT_CHANNEL: u8 = 0;
pub const DIRECT_MESSAGE: u8 = 1;
pub const PUBLIC_THREAD: u8 = 11;
pub const PRIVATE_THREAD: u8 = 12;

pub fn application() -> Json {
    let installation = json!({ "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } });
    json!({
        "id": APPLICATION, "name": "Saiyomi", "icon": null, "description": "", "type": null,
        "bot": bot(), "bot_public": true, "bot_require_code_grant": false,
        "integration_types_config": { "0": installation, "1": installation },
        "interactions_endpoint_url": null, "role_connections_verification_url": null,
        "verify_key": "00", "flags": 0, "flags_new": "0", "redirect_uris": [],
        "owner": user(2002), "team": null, "explicit_content_filter": 0, "eligible_oauth2_scopes": [],
        "approximate_guild_count": 1, "approximate_user_install_count": 0,
        "approximate_user_authorization_count": 0,
    })
}

fn decoration() -> Json {
    json!({ "asset": HASH, "sku_id": null, "expires_at": null })
}

fn collectibles() -> Json {
    json!({ "nameplate": { "sku_id": null, "asset": "nameplates/twilight/", "label": "", "palette": "cobalt" } })
}

pub fn user(id: u64) -> Json {
    json!({
        "id": id.to_string(), "username": format!("player{id}"), "global_name": null, "discriminator": "0",
        "avatar": HASH, "banner": null, "accent_color": null, "public_flags": 0, "flags": 1_u64 << 50,
        "avatar_decoration_data": decoration(), "collectibles": collectibles(),
        "primary_guild": { "identity_guild_id": null, "identity_enabled": null, "tag": null, "badge": null },
    })
}

pub fn bot() -> Json {
    let mut bot = user(APPLICATION.parse().unwrap());
    bot["username"] = "saiyomi".into();
    bot["bot"] = true.into();
    bot
}

pub fn member(id: u64, permissions: u64) -> Json {
    json!({
        "user": user(id), "nick": null, "avatar": null, "banner": null, "roles": ["700"],
        "joined_at": MOMENT, "premium_since": null, "communication_disabled_until": null,
        "deaf": false, "mute": false, "pending": false, "flags": 0, "permissions": permissions.to_string(),
        "avatar_decoration_data": decoration(), "collectibles": collectibles(),
    })
}

pub fn direct_channel(id: u64, recipient: u64) -> Json {
    json!({
        "id": id.to_string(), "type": DIRECT_MESSAGE, "last_message_id": null, "flags": 0,
        "recipients": [user(recipient)],
    })
}

/// Its parent is a category.
pub fn text_channel(id: u64, guild: u64) -> Json {
    json!({
        "id": id.to_string(), "type": TEXT_CHANNEL, "guild_id": guild.to_string(), "parent_id": "99",
        "name": "table", "topic": null, "position": 0, "nsfw": false, "flags": 0, "permissions": "0",
        "last_message_id": null, "last_pin_timestamp": null, "rate_limit_per_user": 0,
    })
}

/// An interaction doesn't say what type the parent is. A forum's post differs only in having `applied_tags`.
pub fn thread(id: u64, parent: u64, guild: u64, in_forum: bool) -> Json {
    let mut thread = json!({
        "id": id.to_string(), "type": PUBLIC_THREAD, "guild_id": guild.to_string(),
        "parent_id": parent.to_string(), "owner_id": "2002", "name": "session", "flags": 0, "permissions": "0",
        "last_message_id": null, "last_pin_timestamp": null, "rate_limit_per_user": 0, "rtc_region": null,
        "message_count": 1, "member_count": 1, "total_message_sent": 1,
        "thread_metadata": {
            "archived": false, "archive_timestamp": null, "auto_archive_duration": 4320,
            "locked": false, "create_timestamp": MOMENT,
        },
    });
    if in_forum {
        thread["applied_tags"] = json!([]);
    }
    thread
}

pub fn attachment(id: &str, url: &str, size: usize) -> Json {
    json!({
        "id": id, "filename": "a.txt", "title": null, "size": size, "url": url, "proxy_url": url,
        "content_type": "text/plain; charset=utf-8", "ephemeral": true, "flags": 0,
    })
}

/// A reply, as Discord hands it back with a click.
pub fn message(id: u64, sent: &Json, channel: u64, asker: u64) -> Json {
    let mut embeds = sent["embeds"].as_array().cloned().unwrap_or_default();
    for embed in &mut embeds {
        embed["type"] = "rich".into();
        if embed["image"].is_object() {
            embed["image"] =
                json!({ "width": 720, "height": 320, "content_type": "image/png", "flags": 0 });
        }
    }
    let mut rows = sent["components"].as_array().cloned().unwrap_or_default();
    for (index, row) in rows.iter_mut().enumerate() {
        row["id"] = (10 * index + 1).into();
        for (place, component) in row["components"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .enumerate()
        {
            component["id"] = (10 * index + place + 2).into();
            component["url"] = Json::Null;
        }
    }
    json!({
        "id": id.to_string(), "type": 20, "channel_id": channel.to_string(), "author": bot(), "content": "",
        "application_id": APPLICATION, "webhook_id": APPLICATION, "position": 0,
        "timestamp": MOMENT, "edited_timestamp": null, "referenced_message": null,
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        "flags": sent["flags"].as_u64().unwrap_or(0), "attachments": [], "embeds": embeds, "components": rows,
        "interaction": { "id": "8", "type": 2, "name": "odds", "user": user(asker) },
        "interaction_metadata": {
            "id": "8", "type": 2, "user": user(asker),
            "authorizing_integration_owners": { "1": asker.to_string() },
        },
    })
}
