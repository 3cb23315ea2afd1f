//! A player's presets and variables.

use super::characters::{name_key, tidy};
use super::line::without_backticks;
use super::{Dialect, Variable, Variables, Vintage};
use crate::odds::limits::Limit;
use std::collections::BTreeMap;

pub const NAME_LENGTH: Limit = Limit::new("name-length", 1, 100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: String,
    /// As typed, with its variables.
    pub check: String,
    /// `None` for one from the first release, which recorded nothing.
    pub origin: Option<Origin>,
}

/// How a preset was read when it was saved, and so how it is read everywhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub game: String,
    pub vintage: Vintage,
}

impl Origin {
    /// The dialect for a preset of this origin, where what is typed is read in `here`.
    pub fn dialect(origin: Option<&Self>, here: Dialect) -> Dialect {
        let Some(origin) = origin else {
            return here.of_vintage(Vintage::FIRST);
        };
        here.playing(here.grammar_named(&origin.game).unwrap_or(here.default))
            .of_vintage(origin.vintage)
    }
}

impl From<Dialect> for Origin {
    fn from(dialect: Dialect) -> Self {
        Self {
            game: dialect.played.name.to_owned(),
            vintage: dialect.vintage,
        }
    }
}

impl Preset {
    pub fn new(name: &str, check: &str, dialect: Dialect) -> Self {
        Self {
            name: tidy(name),
            check: tidy(&without_backticks(check)),
            origin: Some(dialect.into()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    presets: BTreeMap<String, Preset>,
    pub variables: Variables,
}

impl Library {
    /// Without presets: these variables, and `added` in place of any of the same name.
    pub fn of_variables(mut variables: Variables, added: &[Variable]) -> Self {
        for variable in added {
            variables.set(variable.clone());
        }
        Self {
            presets: BTreeMap::new(),
            variables,
        }
    }

    pub fn add(&mut self, preset: Preset) -> Option<Preset> {
        self.presets.insert(name_key(&preset.name), preset)
    }

    pub fn remove(&mut self, name: &str) -> Option<Preset> {
        self.presets.remove(&name_key(name))
    }

    /// Its text, and a little for each entry.
    pub fn bytes(&self) -> usize {
        const PER_ENTRY: usize = 12;
        let presets = self
            .presets()
            .map(|preset| preset.name.len() + preset.check.len());
        let variables = self
            .variables
            .iter()
            .map(|variable| variable.name.len() + variable.value.len());
        presets
            .chain(variables)
            .map(|bytes| bytes + PER_ENTRY)
            .sum()
    }

    pub fn preset(&self, name: &str) -> Option<&Preset> {
        self.presets.get(&name_key(name))
    }

    pub fn presets(&self) -> impl ExactSizeIterator<Item = &Preset> {
        self.presets.values()
    }

    /// The presets whose names hold `part`, those that begin with it first.
    pub fn search(&self, part: &str) -> Vec<&Preset> {
        let part = name_key(part);
        let mut found: Vec<_> = self
            .presets
            .iter()
            .filter(|(key, _)| key.contains(&part))
            .collect();
        found.sort_by_key(|(key, _)| !key.starts_with(&part));
        found.into_iter().map(|(_, preset)| preset).collect()
    }
}
