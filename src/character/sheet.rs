//! What was imported. It is stored as JSON, so a new field needs a default.

use serde::{Deserialize, Serialize};

use super::effects::{Effect, Timing};
use super::{AttackTraits, KnownCounter};
use crate::notation::palette::{BYTES, PRESETS, VARIABLES};
use crate::notation::{Origin, Variables, name_key, references};
use crate::odds::limits::{Limit, OutOfRange};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub game: String,
    /// The edition of the notation that its formulas are read in.
    #[serde(rename = "vintage")]
    pub version: u8,
    pub entries: Vec<Entry>,
    /// The counters' starting values are among them.
    pub variables: Variables,
    pub counters: Vec<SheetCounter>,
    /// Where it can be fetched again.
    pub address: Option<String>,
    /// Those that they can give by name from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known_effects: Vec<Effect>,
    /// An enemy has no counter that their game only assumes, and can use every check that they are written with.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_enemy: bool,
    /// What a stat block or an enemy's file said that play doesn't use.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// Something that is done by name: a skill's check, a combo, or only a cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Buttons hold it. It follows from the name, so that it is the same when the sheet is imported again.
    pub id: u32,
    pub name: String,
    pub tiers: Vec<Tier>,
    /// Counter lines, such as `:侵蝕+4`.
    pub costs: Vec<String>,
    /// Only a preset has its own. Any other entry is read as its sheet is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack: Option<AttackTraits>,
    /// The skill that a combo is rolled on, where its sheet says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timing: Option<Timing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tier {
    /// Empty where it always holds.
    pub condition: String,
    pub formula: String,
}

/// A variable that play is expected to change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetCounter {
    pub name: String,
    pub max: Option<i32>,
}

impl Entry {
    pub fn new(name: &str, formula: &str) -> Self {
        let tiers = vec![Tier {
            condition: String::new(),
            formula: formula.to_owned(),
        }];
        Self {
            id: 0,
            name: name.to_owned(),
            tiers,
            costs: Vec::new(),
            origin: None,
            attack: None,
            skill: None,
            timing: None,
        }
    }

    /// Whether any of its formulas holds a variable whose name passes `is_wanted`.
    pub fn uses(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.tiers
            .iter()
            .flat_map(|tier| references(&tier.formula))
            .any(is_wanted)
    }
    pub fn is_combo(&self) -> bool {
        self.attack.is_some()
            || !self.costs.is_empty()
            || self.tiers.iter().any(|tier| !tier.condition.is_empty())
    }
}

pub const CHECKS: Limit = Limit::new("sheet-checks", 0, PRESETS.max);

impl Sheet {
    pub fn counter(&self, name: &str) -> Option<&SheetCounter> {
        let key = name_key(name);
        self.counters
            .iter()
            .find(|counter| name_key(&counter.name) == key)
    }

    /// What it calls a counter that the game knows.
    pub fn name_for(&self, known: &KnownCounter) -> &str {
        let own = self
            .counters
            .iter()
            .find(|counter| known.is_called(&counter.name));
        own.map_or(known.name(), |counter| &counter.name)
    }

    pub fn check_limits(&self) -> Result<(), OutOfRange> {
        let lines = |entry: &Entry| entry.tiers.len().max(entry.costs.len()).max(1);
        let limit = if self.game.is_empty() {
            PRESETS
        } else {
            CHECKS
        };
        limit.check_count(self.entries.iter().map(lines).sum())?;
        VARIABLES.check_count(self.variables.iter().len().max(self.counters.len()))?;
        BYTES.check_count(self.bytes() + self.address.as_ref().map_or(0, String::len))?;
        Ok(())
    }

    /// Its text, and a little for each piece.
    pub fn bytes(&self) -> usize {
        const PER_PIECE: usize = 12;
        let mut bytes: usize = self.known_effects.iter().map(Effect::bytes).sum();
        bytes += self
            .notes
            .iter()
            .map(|note| PER_PIECE + note.len())
            .sum::<usize>();
        for entry in &self.entries {
            bytes += entry.skill.as_ref().map_or(0, String::len);
            bytes += entry
                .attack
                .as_ref()
                .and_then(|traits| traits.damage.as_ref())
                .map_or(0, String::len);
            bytes +=
                PER_PIECE + entry.name.len() + entry.costs.iter().map(String::len).sum::<usize>();
            for tier in &entry.tiers {
                bytes += tier.condition.len() + tier.formula.len();
            }
        }
        for variable in self.variables.iter() {
            bytes += PER_PIECE + variable.name.len() + variable.value.len();
        }
        bytes
    }
}
