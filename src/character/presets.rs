//! A player's presets are a sheet with no counters, whose entries are kept in the order of their names.

use super::{Entry, Sheet};
use crate::notation::{Preset, name_key};

impl From<Preset> for Entry {
    fn from(
        Preset {
            name,
            check,
            origin,
        }: Preset,
    ) -> Self {
        Self {
            origin: Some(origin),
            ..Self::new(&name, &check)
        }
    }
}

impl Entry {
    fn preset(&self) -> Option<Preset> {
        Some(Preset {
            name: self.name.clone(),
            check: self.tiers.first()?.formula.clone(),
            origin: self.origin.clone()?,
        })
    }
}

impl Sheet {
    pub fn presets(&self) -> Vec<Preset> {
        self.entries.iter().filter_map(Entry::preset).collect()
    }

    fn find_preset(&self, name: &str) -> Result<usize, usize> {
        self.entries
            .binary_search_by_key(&name_key(name), |entry| name_key(&entry.name))
    }

    /// Gives the preset that it replaces.
    pub fn add_preset(&mut self, preset: Preset) -> Option<Preset> {
        match self.find_preset(&preset.name) {
            Ok(position) => std::mem::replace(&mut self.entries[position], preset.into()).preset(),
            Err(position) => {
                self.entries.insert(position, preset.into());
                None
            }
        }
    }

    pub fn remove_preset(&mut self, name: &str) -> Option<Preset> {
        self.entries.remove(self.find_preset(name).ok()?).preset()
    }
}
