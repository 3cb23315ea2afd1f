//! What effects and a fight do to a loaded character.

use super::effects::Effect;
use super::stats::INITIATIVE;
use super::{Character, Entry, LoadedCharacter};
use crate::notation::{Check, Line, Parsed};
use crate::odds::Meter;

impl LoadedCharacter {
    /// Their own and their fight's, statuses among them, in the order of their names.
    pub fn effects(&self) -> Vec<Effect> {
        let mut effects = self.character.state.effects.clone();
        for effect in self.in_fight.iter().flat_map(|state| &state.effects) {
            effect.clone().replace_in(&mut effects);
        }
        effects
    }

    pub fn effect(&self, name: &str) -> Option<Effect> {
        self.effects()
            .into_iter()
            .find(|effect| effect.is_called(name))
    }

    /// Those that they can give by name: the sheet's, and those that they have given.
    pub fn known_effects(&self) -> Vec<Effect> {
        let mut known = self.character.sheet.known_effects.clone();
        known.retain(|effect| {
            self.character
                .state
                .known_effects
                .iter()
                .all(|given| !given.is_called(&effect.name))
        });
        known.extend(self.character.state.known_effects.iter().cloned());
        known
    }

    pub fn known_effect(&self, name: &str) -> Option<&Effect> {
        let Character { sheet, state, .. } = &self.character;
        let mut known = state.known_effects.iter().chain(&sheet.known_effects);
        known.find(|effect| effect.is_called(name))
    }

    pub fn is_attack(&self, name: &str, entry: Option<&Entry>, check: &Check) -> bool {
        entry.is_some_and(|entry| entry.attack.is_some()) || self.rules.is_attack(name, check)
    }

    /// Those that change the check that they roll by this name. A formula, which has none, is rolled as it is typed.
    pub fn effects_on(&self, name: &str, entry: Option<&Entry>, check: &Check) -> Vec<Effect> {
        let mut effects = self.effects();
        let is_theirs = !name.is_empty() && check.grammar().name == self.game();
        effects
            .retain(|effect| is_theirs && effect.reaches(name, self.is_attack(name, entry, check)));
        effects
    }

    pub(super) fn adjusted_by_effects(
        &self,
        line: Line,
        name: &str,
        entry: Option<&Entry>,
        meter: &Meter,
    ) -> Parsed<Line> {
        let effects = self.effects_on(name, entry, &line.check);
        if effects.is_empty() {
            return Ok(line);
        }
        // All at once, since two changes to one number may not be the same as one after the other.
        let adjustments: Vec<_> = effects
            .iter()
            .map(|effect| effect.adjustment.as_str())
            .collect();
        let apply = |check| self.reader(meter).apply(&check, &adjustments.join(" "));
        let check = if self.is_attack(name, entry, &line.check) {
            apply(self.rules.armed(line.check.clone(), self, meter))?
        } else {
            self.rules.disarmed(apply(line.check.clone())?)
        };
        Ok(Line { check, ..line })
    }

    /// Their place in a fight's order.
    pub fn initiative(&self) -> Option<i32> {
        let set_for_fight = self.in_fight.as_ref().and_then(|state| state.initiative);
        let names = [INITIATIVE, "行動", "DEX", "initiative"];
        set_for_fight.or_else(|| names.into_iter().find_map(|name| self.number(name)))
    }

    /// `None` for an attack that may be made any number of times.
    pub fn uses_left(&self, entry: &Entry) -> Option<i32> {
        let used = self
            .in_fight
            .as_ref()
            .and_then(|state| state.uses.get(&entry.id));
        Some((entry.attack.as_ref()?.uses? - used.unwrap_or(&0)).max(0))
    }

    /// In their fight so far. It is counted for enemies, whose HP the table doesn't see.
    pub fn damage_taken(&self) -> i32 {
        self.in_fight.as_ref().map_or(0, |state| state.damage_taken)
    }
}
