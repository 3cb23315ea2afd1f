//! What play has done to a character. It is stored as JSON, so a new field needs a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::effects::{Effect, Until};
use crate::notation::{Variables, name_key};

/// What they take with them to any channel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayState {
    /// The counters and variables that have been changed. The rest are as the sheet has them.
    pub values: Variables,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// Those that they have given, and can give again by name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known_effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paid: Option<PaidUse>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub used: Vec<UseCount>,
}

/// How often an effect has been used in this round, scene or session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UseCount {
    pub name: String,
    pub per: Until,
    pub count: i32,
}

impl UseCount {
    pub(super) fn is_of(&self, name: &str, per: Until) -> bool {
        self.per == per && name_key(&self.name) == name_key(name)
    }

    pub(super) fn add_to(&self, counts: &mut Vec<Self>) {
        match counts
            .iter_mut()
            .find(|used| used.is_of(&self.name, self.per))
        {
            Some(used) => used.count = used.count.saturating_add(self.count),
            None => counts.push(self.clone()),
        }
        counts.retain(|used| used.count > 0);
    }
}

/// The use of a combo or an effect that they last paid for, and may still give to others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaidUse {
    /// The key of its name.
    pub name: String,
    /// In Unix seconds.
    pub time: i64,
    /// The list of buttons that it was given from. `None` for a combo that was rolled, and is yet to be given.
    pub list: Option<i64>,
}

/// What they have in one fight alone. The fight keeps it, and it ends with the fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FightState {
    pub effects: Vec<Effect>,
    /// In place of the sheet's.
    pub initiative: Option<i32>,
    /// How often each attack with limited uses has been made, by its entry's id.
    pub uses: BTreeMap<u32, i32>,
    /// An enemy's damage, which the table sees in place of their HP.
    pub damage_taken: i32,
    /// Of the effects whose uses are counted by the round or the scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub used: Vec<UseCount>,
    /// A label for where they stand. No distance is worked out from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
}
