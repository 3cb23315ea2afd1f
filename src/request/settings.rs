//! A server's and a channel's settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::remote_systems::Remote;
use crate::answer::Language;
use crate::notation::BookRows;
use crate::notation::random_tables::RandomTables;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyLanguage {
    Askers,
    Japanese,
    English,
}

impl ReplyLanguage {
    /// These are stored, so they never change.
    pub const NAMES: [(Self, &str); 3] = [
        (Self::Askers, "auto"),
        (Self::Japanese, "ja"),
        (Self::English, "en"),
    ];

    pub fn named(wanted: &str) -> Option<Self> {
        Self::NAMES
            .into_iter()
            .find(|&(_, name)| name == wanted)
            .map(|(language, _)| language)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

/// Whether lines of chat are rolled. A message has no locale, so it keeps that of whoever turned it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chat {
    Off,
    On(Language),
}

impl Chat {
    /// These are stored, so they never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::On(language) => language.code(),
        }
    }

    pub fn named(name: &str) -> Self {
        if name == Self::Off.name() {
            Self::Off
        } else {
            Self::On(Language::of_locale(name))
        }
    }
}

/// `None` is left to the server, and then to the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<ReplyLanguage>,
    pub compact: Option<bool>,
    pub chat: Option<Chat>,
    /// The name of one of ours, or else BCDice's id.
    pub game: Option<String>,
    /// Values for the options that games declare as remembered, by name.
    pub options: BTreeMap<String, String>,
    pub library: Library,
    /// `None` unless the host has set up BCDice-API.
    pub remote: Option<Remote>,
}

/// What a server, or a direct message, has given the bot to look its dice up in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub rows: Arc<BookRows>,
    pub tables: Arc<RandomTables>,
}

impl Settings {
    pub fn has_chat(&self) -> bool {
        matches!(self.chat, Some(Chat::On(_)))
    }

    pub fn inheriting(self, mut wider: Self) -> Self {
        wider.options.extend(self.options);
        Self {
            language: self.language.or(wider.language),
            compact: self.compact.or(wider.compact),
            chat: self.chat.or(wider.chat),
            game: self.game.or(wider.game),
            options: wider.options,
            library: self.library,
            remote: self.remote,
        }
    }
}
