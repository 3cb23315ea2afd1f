//! The message that was pressed, as Discord hands it back.
//!
//! It stays JSON. Most presses need only its id, and serenity's model of it costs more to fill than they do to decide.

use serde_json::Value as Json;
use serenity::all::MessageFlags;

use super::message::id_in;
use super::reduce::items;
use crate::request::Id;

pub struct PressedMessage {
    pub id: Id,
    pub is_private: bool,
    raw: Json,
}

impl PressedMessage {
    pub(super) fn read(raw: Json) -> Option<Self> {
        let flags = MessageFlags::from_bits_truncate(raw["flags"].as_u64().unwrap_or(0));
        Some(Self {
            id: id_in(&raw["id"])?,
            is_private: flags.contains(MessageFlags::EPHEMERAL),
            raw,
        })
    }

    /// Null if it has none.
    pub fn embed(&self) -> &Json {
        &self.raw["embeds"][0]
    }

    pub fn footer(&self) -> &str {
        self.embed()["footer"]["text"].as_str().unwrap_or_default()
    }

    pub fn rows_of_buttons(&self) -> impl Iterator<Item = impl Iterator<Item = &Json>> {
        const BUTTON: u8 = 2;
        let rows = items(&self.raw["components"]).iter();
        rows.map(|row| {
            items(&row["components"])
                .iter()
                .filter(|component| component["type"] == BUTTON)
        })
    }

    pub fn button_ids(&self) -> Vec<&str> {
        let buttons = self.rows_of_buttons().flatten();
        buttons
            .filter_map(|button| button["custom_id"].as_str())
            .collect()
    }
}
