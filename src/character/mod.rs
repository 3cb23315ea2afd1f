//! Characters: what their files say, how play has changed them, and their checks as they now stand.

mod actor;
mod attack_traits;
mod attacks;
mod change;
mod changing;
mod changing_values;
mod counter;
mod effect_parts;
mod effect_terms;
pub mod effects;
mod entries;
mod facts;
pub mod files;
mod fingerprint;
pub mod format_3;
mod import;
mod in_play;
mod known_effects;
mod linking;
mod loaded;
mod presets;
mod reimport;
mod rules;
mod sheet;
mod stat_block;
mod state;
pub mod stats;
mod unused;

pub use actor::{Actor, CharacterId, CharacterRef};
pub use attack_traits::AttackTraits;
pub use change::{Change, ChangeError, Changed, Held, Movement, ValueChanged};
pub use counter::{Bounds, Ceiling, Counter, CounterKind, KnownCounter};
pub use effect_parts::{EXTRA, EffectParts, Thrown};
pub use facts::SheetFacts;
pub use fingerprint::fingerprint;
pub use import::{Import, ImportError, read_palette};
pub use rules::{CharacterRules, LoadedCharacter, NoRules, RolledAgainst};
pub use sheet::{Entry, Sheet, SheetCounter, Tier};
pub use stat_block::{StatBlockError, StatBlocks};
pub use state::{FightState, PaidUse, PlayState, UseCount};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::odds::limits::Limit;

pub const CHARACTERS: Limit = Limit::new("characters", 0, 50);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub id: CharacterId,
    pub sheet: Arc<Sheet>,
    pub state: PlayState,
}

impl Character {
    /// One whom play hasn't changed yet.
    pub fn new(id: CharacterId, sheet: Sheet) -> Self {
        Self {
            id,
            sheet: Arc::new(sheet),
            state: PlayState::default(),
        }
    }

    pub fn game(&self) -> &str {
        let changed = self.state.values.get(stats::GAME);
        changed.map_or(&self.sheet.game, |game| &game.value)
    }
}
