//! The sheet of someone who is no user's character: an enemy, or a member who was typed as a stat block.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::character::{Character, LoadedCharacter};
use crate::games::CATALOG;

/// It is stored inside the fight or the party that owns it.
#[derive(Clone)]
pub struct OwnedSheet(pub Arc<LoadedCharacter>);

impl PartialEq for OwnedSheet {
    fn eq(&self, other: &Self) -> bool {
        self.0.character == other.0.character
    }
}

impl Serialize for OwnedSheet {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.character.serialize(out)
    }
}

impl<'de> Deserialize<'de> for OwnedSheet {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self(Arc::new(CATALOG.load(Character::deserialize(input)?))))
    }
}
