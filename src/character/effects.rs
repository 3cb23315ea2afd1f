//! Effects: the buffs that adjust a character's checks, and the statuses that only label them.

use serde::{Deserialize, Serialize};

use super::fingerprint;
use crate::notation::{Cause, NAME_LENGTH, Variable, core_of, fold, is_separator, name_key, tidy};
use crate::odds::limits::Limit;

pub use super::effect_terms::{Numbers, Scope, Terms, Timing, USES, Until, Uses};

pub const ACTED: [&str; 3] = ["行動済み", "acted", "行動済"];
pub const EFFECTS: Limit = Limit::new("buffs", 0, 12);
/// Of those that one character remembers.
pub const KNOWN_EFFECTS: Limit = Limit::new("known-effects", 0, 200);
pub const LENGTH: Limit = Limit::new("buff-length", 1, 100);

const LEVEL: [&str; 7] = ["{LV}", "{Lv}", "{lv}", "LV", "Lv", "lv", "ＬＶ"];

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
    /// Only one that is known has these. One that is held has been used already.
    #[serde(default, skip_serializing_if = "Terms::are_none")]
    pub terms: Terms,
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
            terms: Terms::default(),
        }
    }

    /// `text` may end in its cost: `+6D C-1 :侵蝕+4`. Without a name, it goes by its adjustment.
    pub fn typed(text: &str, name: Option<&str>, until: Until, only: &str) -> Result<Self, Cause> {
        LENGTH.check_count(text.chars().count() + only.chars().count())?;
        // A book writes a value as `【精神】`.
        let text = text.replace('【', "{").replace('】', "}");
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
            terms: Terms::default(),
        })
    }

    /// Moves the tags that are about its use out of its adjustment. `[cost 4]` is paid in the counter `paid_in`.
    pub fn with_terms_read(mut self, paid_in: Option<&str>) -> Self {
        let mut kept = String::new();
        for word in words(&self.adjustment) {
            let tag = inside_of_tag(word).unwrap_or_default();
            let key = name_key(tag);
            let price = ["cost", "コスト"]
                .iter()
                .find_map(|label| key.strip_prefix(label));
            if let Some((price, counter)) = price.zip(paid_in) {
                self.cost = Some(cost_line(price.trim_start_matches([':', ' ']), counter));
            } else if !self.terms.take_tag(tag) {
                kept += word;
            }
        }
        if !self.is_named() && !kept.trim().is_empty() {
            self.name = tidy(&kept);
        }
        self.adjustment = tidy(&kept);
        self
    }

    /// One without a name goes by its adjustment, and isn't remembered.
    pub fn is_named(&self) -> bool {
        self.name != self.adjustment
    }

    /// Buttons hold it. It follows from the name.
    pub fn id(&self) -> u32 {
        fingerprint(&name_key(core_of(&self.name)))
    }

    /// With its level and `bonus` in place of `LV` and `{LV}`, where the sheet gives one.
    pub(super) fn adjustment_at_level(&self, bonus: i32) -> String {
        let Some(level) = self.terms.level else {
            return self.adjustment.clone();
        };
        LEVEL.iter().fold(self.adjustment.clone(), |text, word| {
            text.replace(word, &(level + bonus).to_string())
        })
    }

    /// Whether it asks for a level that it hasn't got, as a combo hasn't.
    pub fn lacks_its_level(&self) -> bool {
        self.terms.level.is_none() && LEVEL.iter().any(|word| self.adjustment.contains(word))
    }

    /// For an adjustment such as `-祝福`, the name of the effect that it takes off.
    pub fn clears(&self) -> Option<&str> {
        let name = self.adjustment.strip_prefix(|c| fold(c) == '-')?;
        name.starts_with(char::is_alphabetic).then_some(name)
    }

    pub fn is_called(&self, name: &str) -> bool {
        name_key(core_of(&self.name)) == name_key(core_of(name))
    }

    /// A status's name without its level: `邪毒` for `邪毒3`.
    pub fn stem(&self) -> String {
        let key = name_key(&self.name);
        key.trim_end_matches(|c: char| c.is_ascii_digit())
            .to_owned()
    }

    /// Whether it is the status of one who has used their turn on something else.
    pub fn takes_a_turn(&self) -> bool {
        ACTED.contains(&name_key(&self.name).as_str())
    }

    /// That status, under one of its words.
    pub fn acted(word: &str) -> Self {
        Self {
            until: Until::Round,
            ..Self::status(word)
        }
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

/// Whether a cost is only an amount, and names no counter.
pub fn is_bare_cost(text: &str) -> bool {
    text.chars().all(|c| "0123456789D+%".contains(fold(c)))
}

/// The counter line for a bare cost such as `4`, `+2D10` or `3%`.
pub fn cost_line(amount: &str, counter: &str) -> String {
    let amount = amount.trim().trim_matches(['+', '＋', '%', '％']);
    let sides = if amount.ends_with(|c| fold(c) == 'D') {
        "10"
    } else {
        ""
    };
    format!(":{counter}+{amount}{sides}")
}

/// An adjustment's words and the spaces between them. A word ends at a space or a tag, and a tag at its bracket.
pub(super) fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let end = match fold(first) {
            '[' => rest
                .char_indices()
                .find(|&(_, c)| fold(c) == ']')
                .map(|(at, c)| at + c.len_utf8()),
            ' ' => Some(first.len_utf8()),
            _ => rest.find(|c| " [".contains(fold(c))),
        };
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        Some(word)
    })
}

pub(super) fn inside_of_tag(word: &str) -> Option<&str> {
    word.strip_prefix(|c| fold(c) == '[')?
        .strip_suffix(|c| fold(c) == ']')
}

/// With commas between them.
pub fn names_in(text: &str) -> Vec<String> {
    text.split(is_separator)
        .map(tidy)
        .filter(|name| !name.is_empty())
        .collect()
}
