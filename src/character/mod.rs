//! Characters: what their files say, how play has changed them, and their checks as they now stand.

mod change;
mod entries;
pub mod files;
mod fingerprint;
mod import;
mod journal;
mod kept;
mod playing;
mod rules;
mod sheet;

pub use change::{Change, ChangeError, Changed};
pub use fingerprint::fingerprint;
pub use import::{Import, ImportError, read_palette};
pub use journal::Journal;
pub use kept::{Kept, KeptError, Recorded, Undone};
pub use playing::Playing;
pub use rules::{CharacterRules, KnownCounter};
pub use sheet::{Counter, Entry, Sheet, Tier};

use crate::notation::Variables;
use crate::odds::limits::Limit;
use std::sync::Arc;

pub const CHARACTERS: Limit = Limit::new("characters", 0, 50);

/// Tells one of a user's characters from the others, whatever it is renamed to.
pub type CharacterId = i64;

#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    pub id: CharacterId,
    pub sheet: Arc<Sheet>,
    /// The counters and variables that have been changed. The rest are as the sheet has them.
    pub values: Variables,
}
