//! The names of a user's characters, and which is in use in each channel.

use std::collections::HashMap;

use crate::character::CharacterId;
use crate::notation::name_key;
use crate::request::{Id, Place};

/// Picked in a channel in which the user has put their character away.
pub const NOBODY: CharacterId = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: CharacterId,
    pub name: String,
}

#[derive(Debug, Default)]
pub struct Roster {
    /// By name.
    pub characters: Vec<Listed>,
    /// Those that are kept only for Undo.
    pub deleted: Vec<CharacterId>,
    pub has_presets: bool,
    /// Whether a reply of theirs may have been lost.
    pub has_unseen: bool,
    /// By channel.
    pub picked: HashMap<Id, CharacterId>,
}

impl Roster {
    pub fn listed(&self, id: CharacterId) -> Option<&Listed> {
        self.characters.iter().find(|listed| listed.id == id)
    }

    /// A forum's post falls back on the forum.
    pub fn in_use(&self, place: Place) -> Option<&Listed> {
        let here = self.picked.get(&place.own());
        self.listed(*here.or(self.picked.get(&place.channel))?)
    }

    /// By their whole name.
    pub fn named(&self, name: &str) -> Option<&Listed> {
        let key = name_key(name);
        self.characters
            .iter()
            .find(|listed| name_key(&listed.name) == key)
    }
}
