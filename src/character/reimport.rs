//! What a character keeps when their sheet is imported again.

use super::rules::CharacterRules;
use super::sheet::Sheet;
use super::{Character, PlayState};
use crate::notation::{Variable, Variables};

impl Character {
    /// The state that a new sheet of theirs starts with. Effects and counters stay as play has left them, however
    /// it spells them. A variable that it has changed follows it.
    pub fn state_for(&self, sheet: &Sheet, rules: &dyn CharacterRules) -> PlayState {
        let mut values = Variables::default();
        for changed in self.state.values.iter() {
            let name = &changed.name;
            if let Some(known) = rules.counters().iter().find(|known| known.is_called(name)) {
                for name in [sheet.name_for(known)].into_iter().chain(known.mark) {
                    values.set(Variable {
                        name: name.to_owned(),
                        value: changed.value.clone(),
                    });
                }
            } else if rules.facts().is_mark(name) {
                continue;
            } else if sheet.counter(name).is_some()
                || sheet.variables.get(name) == self.sheet.variables.get(name)
            {
                values.set(changed.clone());
            }
        }
        PlayState {
            values,
            ..self.state.clone()
        }
    }
}
