//! Whom a change or a roll is about.

use serde::{Deserialize, Serialize};

/// Tells one of a user's characters from the others, whatever it is renamed to.
pub type CharacterId = i64;

/// One user's character, as events and actions name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CharacterRef {
    pub user: i64,
    pub id: CharacterId,
}

/// Anyone with a sheet. Each variant is told by the names of its fields, which are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Actor {
    Character(CharacterRef),
    /// Their fight owns them.
    Enemy {
        enemy: CharacterId,
    },
    /// A member who was typed as a stat block, whom the party owns.
    StatBlock {
        block: CharacterId,
    },
}

impl Actor {
    pub fn character(self) -> Option<CharacterRef> {
        match self {
            Self::Character(who) => Some(who),
            Self::Enemy { .. } | Self::StatBlock { .. } => None,
        }
    }

    pub fn is_character_of(self, user: i64) -> bool {
        self.character().is_some_and(|who| who.user == user)
    }

    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Enemy { .. })
    }

    /// That of their `Character`.
    pub fn id(self) -> CharacterId {
        match self {
            Self::Character(CharacterRef { id, .. })
            | Self::Enemy { enemy: id }
            | Self::StatBlock { block: id } => id,
        }
    }
}
