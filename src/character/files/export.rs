//! This bot's own file, which imports back unchanged.

use super::document::FileError;
use crate::character::{Character, Sheet};
use crate::notation::Variables;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub const KIND: &str = "saiyomi-character";

#[derive(Serialize, Deserialize)]
pub struct Export {
    kind: String,
    pub sheet: Sheet,
    pub values: Variables,
}

impl From<&Character> for Export {
    fn from(character: &Character) -> Self {
        Self {
            kind: KIND.to_owned(),
            sheet: Sheet::clone(&character.sheet),
            values: character.values.clone(),
        }
    }
}

pub(super) fn read(json: Json) -> Result<Export, FileError> {
    serde_json::from_value(json).map_err(|error| FileError::Broken(error.to_string()))
}
