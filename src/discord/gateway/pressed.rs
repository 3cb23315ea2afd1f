//! The message that was pressed, as Discord hands it back.
//!
//! It stays text until it is needed. Most presses need only its id, and reading it all costs more than deciding them.

use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;
use serenity::all::MessageFlags;

use super::message::id_in;
use super::reduce::items;
use crate::request::Id;

pub struct PressedMessage {
    pub id: Id,
    pub is_private: bool,
    raw: Box<RawValue>,
    whole: OnceLock<Json>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    id: Json,
    flags: Json,
}

impl PressedMessage {
    pub(super) fn read(raw: Box<RawValue>) -> Option<Self> {
        let head: Head = serde_json::from_str(raw.get()).ok()?;
        let flags = MessageFlags::from_bits_truncate(head.flags.as_u64().unwrap_or(0));
        Some(Self {
            id: id_in(&head.id)?,
            is_private: flags.contains(MessageFlags::EPHEMERAL),
            raw,
            whole: OnceLock::new(),
        })
    }

    fn whole(&self) -> &Json {
        self.whole
            .get_or_init(|| serde_json::from_str(self.raw.get()).unwrap_or_default())
    }

    /// Null if it has none.
    pub fn embed(&self) -> &Json {
        &self.whole()["embeds"][0]
    }

    pub fn footer(&self) -> &str {
        self.embed()["footer"]["text"].as_str().unwrap_or_default()
    }

    pub fn rows_of_buttons(&self) -> impl Iterator<Item = impl Iterator<Item = &Json>> {
        const BUTTON: u8 = 2;
        let rows = items(&self.whole()["components"]).iter();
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
