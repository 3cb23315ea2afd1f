//! Who changed another player's character, on a message that many press.

use serde::{Deserialize, Serialize};

use crate::request::Id;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    pub user: Id,
    pub name: String,
}
