//! Characters: what their files say, how play has changed them, and their checks as they now stand.

mod change;
mod counter;
mod entries;
pub mod files;
mod fingerprint;
mod import;
mod loaded;
mod presets;
mod rules;
mod sheet;

pub use change::{Change, ChangeError, Changed, Held, Movement};
pub use counter::{Bounds, Ceiling, Counter, CounterKind, KnownCounter};
pub use fingerprint::fingerprint;
pub use import::{Import, ImportError, read_palette};
pub use loaded::LoadedCharacter;
pub use rules::{CharacterRules, NoRules};
pub use sheet::{Entry, Sheet, SheetCounter, Tier};

use crate::notation::{Variable, Variables};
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

/// One user's character, as events and actions name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CharacterRef {
    pub user: i64,
    pub id: CharacterId,
}

impl Character {
    /// The values that a new sheet of theirs starts with. Counters stay as play has left them, however
    /// it spells them. A variable that it has changed follows it.
    pub fn values_for(&self, sheet: &Sheet, rules: &dyn CharacterRules) -> Variables {
        let mut values = Variables::default();
        for changed in self.values.iter() {
            let name = &changed.name;
            if let Some(known) = rules.counters().iter().find(|known| known.is_called(name)) {
                values.set(Variable {
                    name: sheet.name_for(known).to_owned(),
                    value: changed.value.clone(),
                });
            } else if sheet.counter(name).is_some()
                || sheet.variables.get(name) == self.sheet.variables.get(name)
            {
                values.set(changed.clone());
            }
        }
        values
    }
}
