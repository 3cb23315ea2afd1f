//! Finding the values on a sheet that nothing in play reads, so that a reply can say so.

use std::collections::HashSet;

use super::LoadedCharacter;
use super::stats::{self, DAMAGE_BONUS, DEXTERITY, DODGE, INITIATIVE, POWER};
use crate::notation::{NamedChecks, Variable, may_use_variables, name_key, references};

impl LoadedCharacter {
    /// Each as `name value`. A 0, and a value that only adds others up, say nothing of their own.
    pub fn unused_values(&self) -> Vec<String> {
        let sheet = &self.character.sheet;
        let mut texts: Vec<&String> = sheet
            .variables
            .iter()
            .map(|variable| &variable.value)
            .collect();
        for entry in &sheet.entries {
            texts.extend(
                entry
                    .tiers
                    .iter()
                    .map(|tier| &tier.formula)
                    .chain(&entry.costs),
            );
        }
        texts.extend(
            sheet
                .known_effects
                .iter()
                .flat_map(|effect| [&effect.adjustment].into_iter().chain(&effect.cost)),
        );
        let referred: HashSet<_> = texts
            .into_iter()
            .flat_map(|text| references(text))
            .map(name_key)
            .collect();
        let is_unused = |variable: &&Variable| {
            let says_nothing = variable.value == "0" || may_use_variables(&variable.value);
            !says_nothing
                && !referred.contains(&name_key(&variable.name))
                && !self.is_read_by_rules(variable)
        };
        let unused = sheet.variables.iter().filter(is_unused);
        unused
            .map(|Variable { name, value }| format!("{name} {value}"))
            .collect()
    }

    fn is_read_by_rules(&self, Variable { name, value }: &Variable) -> bool {
        let (key, facts) = (name_key(name), self.rules.facts());
        let is_in_vocabulary = match stats::meaning(name) {
            Some(kept) if stats::NUMBERS.contains(&kept) => {
                self.own_name(kept) == *name && self.number(name).is_some()
            }
            Some(POWER) => self.dialect.played.palette.is_some(),
            Some(DAMAGE_BONUS) => true,
            Some(DODGE) => self.fixed_dodge().is_some() && facts.has_fixed_dodge,
            _ => key == name_key(DEXTERITY) && self.number(INITIATIVE).is_none(),
        };
        // One that a listed check doesn't follow would be rolled only under that check's name.
        let is_rolled =
            self.names().called(name).is_none() && self.rules.implied(name, self).is_some();
        is_in_vocabulary
            || is_rolled
            || self.character.sheet.counter(name).is_some()
            || facts
                .stat_words
                .iter()
                .any(|(_, kept)| name_key(kept) == key)
            || (facts.is_read)(name)
            || self.rules.value_named(&key, value).is_some()
            || self.rules.is_derived(&key, self.variables())
    }

    /// A score that they dodge with, and don't roll.
    pub fn fixed_dodge(&self) -> Option<i32> {
        if self.entry_meaning(DODGE).is_some() {
            return None;
        }
        [DODGE, "ドッジ", "dodge", "回避値"]
            .into_iter()
            .find_map(|word| self.number(word))
    }
}
