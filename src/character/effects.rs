//! Effects: the buffs that adjust a character's checks, and the statuses that only label them.

use serde::{Deserialize, Serialize};

use crate::notation::{Cause, NAME_LENGTH, Variable, fold, is_separator, name_key, tidy};
use crate::odds::limits::Limit;

pub const EFFECTS: Limit = Limit::new("buffs", 0, 12);
/// Of those that one character remembers.
pub const KNOWN_EFFECTS: Limit = Limit::new("known-effects", 0, 200);
const LENGTH: Limit = Limit::new("buff-length", 1, 100);

/// When an effect ends. One that outlasts its moment, as a buff for an attack that is never made does, ends with the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    Attack,
    Round,
    Scene,
    /// A status, which stays until somebody clears it or the fight ends.
    Cleared,
    Session,
}

impl Until {
    pub const NAMES: [(Self, &str); 5] = [
        (Self::Attack, "attack"),
        (Self::Round, "round"),
        (Self::Scene, "scene"),
        (Self::Cleared, "cleared"),
        (Self::Session, "session"),
    ];
}

/// It is stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub name: String,
    /// As it would be typed after a check's name: `+6D C-1`. Empty for a status that is only a label.
    pub adjustment: String,
    pub until: Until,
    /// The names of the checks that it is held to. Empty for all.
    pub only: Vec<String>,
    /// A counter line that its giver pays, such as `:侵蝕+4`.
    pub cost: Option<String>,
    /// On an enemy, the number of the fighter whose player put it there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_by: Option<u32>,
}

impl Effect {
    pub fn status(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            adjustment: String::new(),
            until: Until::Cleared,
            only: Vec::new(),
            cost: None,
            given_by: None,
        }
    }

    /// `text` may end in its cost: `+6D C-1 :侵蝕+4`. Without a name, it goes by its adjustment.
    pub fn typed(text: &str, name: Option<&str>, until: Until, only: &str) -> Result<Self, Cause> {
        LENGTH.check_count(text.chars().count() + only.chars().count())?;
        let colon = text
            .find([':', '：'])
            .filter(|&at| text[..at].ends_with(char::is_whitespace));
        let (adjustment, cost) = text.split_at(colon.unwrap_or(text.len()));
        let name = match name {
            Some(name) => Variable::new(name, "")?.name,
            None => tidy(adjustment),
        };
        NAME_LENGTH.check_count(name.chars().count())?;
        Ok(Self {
            name,
            adjustment: tidy(adjustment),
            until,
            only: names_in(only),
            cost: Some(tidy(cost)).filter(|cost| !cost.is_empty()),
            given_by: None,
        })
    }

    /// For an adjustment such as `-祝福`, the name of the effect that it takes off.
    pub fn clears(&self) -> Option<&str> {
        let name = self.adjustment.strip_prefix(|c| fold(c) == '-')?;
        name.starts_with(char::is_alphabetic).then_some(name)
    }

    pub fn is_called(&self, name: &str) -> bool {
        name_key(&self.name) == name_key(name)
    }

    /// A status's name without its level: `邪毒` for `邪毒3`.
    pub fn stem(&self) -> String {
        let key = name_key(&self.name);
        key.trim_end_matches(|c: char| c.is_ascii_digit())
            .to_owned()
    }

    /// In a fight, such an effect is the fighter's, and is not kept with the character.
    pub fn ends_with_fight(&self) -> bool {
        self.until < Until::Session
    }

    /// Adds it to a list, in place of any of its name.
    pub fn replace_in(self, effects: &mut Vec<Self>) {
        effects.retain(|other| !other.is_called(&self.name));
        effects.push(self);
        effects.sort_by_cached_key(|effect| name_key(&effect.name));
    }

    /// Of its text.
    pub fn bytes(&self) -> usize {
        let texts = [&self.name, &self.adjustment]
            .into_iter()
            .chain(&self.only)
            .chain(&self.cost);
        texts.map(String::len).sum()
    }
}

/// With commas between them.
pub(super) fn names_in(text: &str) -> Vec<String> {
    text.split(is_separator)
        .map(tidy)
        .filter(|name| !name.is_empty())
        .collect()
}
