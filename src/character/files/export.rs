//! This bot's own file, which imports back unchanged.

use super::document::FileError;
use crate::character::{Character, PlayState, Sheet};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub const KIND: &str = "saiyomi-character";

#[derive(Clone, Serialize, Deserialize)]
pub struct Export {
    kind: String,
    pub sheet: Sheet,
    #[serde(flatten)]
    pub state: PlayState,
}

impl From<&Character> for Export {
    fn from(character: &Character) -> Self {
        Self {
            kind: KIND.to_owned(),
            sheet: Sheet::clone(&character.sheet),
            state: PlayState {
                paid: None,
                ..character.state.clone()
            },
        }
    }
}

pub(super) fn read(json: Json) -> Result<Export, FileError> {
    serde_json::from_value(json).map_err(|error| FileError::Broken(error.to_string()))
}
