//! Checks that belong together: one action, with a check for each condition, and what it costs.

use crate::notation::characters::{name_key, tidy};
use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Combo {
    pub name: String,
    pub tiers: Vec<Tier>,
    /// Counter lines, such as `:侵蝕+4`.
    pub costs: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Tier {
    pub condition: String,
    /// Its position among the palette's presets.
    pub preset: usize,
}

/// The combo's name in `コンボ: 疾風`.
pub fn in_heading(words: &str) -> Option<String> {
    let (label, name) = words.split_once([':', '：'])?;
    let is_combo = matches!(name_key(label).as_str(), "コンボ" | "combo");
    Some(tidy(name)).filter(|name| is_combo && !name.is_empty())
}

/// The combo's name in `【疾風】：《…》+《…》`.
pub fn in_title(line: &str) -> Option<String> {
    let (name, rest) = line.strip_prefix('【')?.split_once('】')?;
    Some(tidy(name)).filter(|name| rest.starts_with([':', '：']) && !name.is_empty())
}

/// A comment such as `判定／100%未満／疾風`.
pub struct Label {
    pub condition: String,
    pub combo: String,
}

impl Label {
    pub fn read(comment: &str, kinds: &[&str]) -> Option<Self> {
        let (kind, rest) = comment.split_once(['／', '/'])?;
        if !kinds.contains(&name_key(kind).as_str()) {
            return None;
        }
        let (condition, combo) = rest.split_once(['／', '/']).unwrap_or(("", rest));
        Some(Self {
            condition: tidy(condition),
            combo: tidy(combo),
        })
        .filter(|label| !label.combo.is_empty())
    }
}

#[derive(Default)]
pub struct Combos {
    pub listed: Vec<Combo>,
    by_name: HashMap<String, usize>,
}

impl Combos {
    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(&name_key(name)).copied()
    }

    /// A new one, even if the name is taken.
    pub fn open(&mut self, name: String) -> usize {
        self.by_name.insert(name_key(&name), self.listed.len());
        self.listed.push(Combo {
            name,
            ..Combo::default()
        });
        self.listed.len() - 1
    }

    pub fn tier(&self, combo: usize, condition: &str) -> Option<&Tier> {
        self.listed[combo]
            .tiers
            .iter()
            .find(|tier| tier.condition == condition)
    }
}
