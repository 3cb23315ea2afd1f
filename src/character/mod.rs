//! Characters: what their files say, how play has changed them, and their checks as they now stand.

pub mod buffs;
mod change;
mod counter;
mod entries;
mod facts;
pub mod files;
mod fingerprint;
mod import;
mod linking;
mod loaded;
mod presets;
mod reimport;
mod rules;
mod sheet;
mod stat_block;
pub mod stats;

pub use change::{Change, ChangeError, Changed, Held, Movement};
pub use counter::{Bounds, Ceiling, Counter, CounterKind, KnownCounter};
pub use facts::SheetFacts;
pub use fingerprint::fingerprint;
pub use import::{Import, ImportError, read_palette};
pub use rules::{CharacterRules, LoadedCharacter, NoRules, RolledAgainst};
pub use sheet::{AttackTraits, Entry, Sheet, SheetCounter, Tier};
pub use stat_block::{StatBlockError, StatBlocks};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notation::Variables;
use crate::odds::limits::Limit;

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

/// One user's character, as events and actions name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CharacterRef {
    pub user: i64,
    pub id: CharacterId,
}

impl Character {
    pub fn game(&self) -> &str {
        self.values
            .get(stats::GAME)
            .map_or(&self.sheet.game, |game| &game.value)
    }
}
