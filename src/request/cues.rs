//! What is going on at a table, as far as it changes what a typed line means.

use std::sync::Arc;

use crate::character::LoadedCharacter;
use crate::notation::{is_separator, name_key};

#[derive(Clone, Default)]
pub struct Cues {
    /// A call or an attack may be waiting, so `ガード` is an answer, and so is a skill that the sheet lacks.
    pub awaits_a_roll: bool,
    pub has_fight: bool,
    /// The writer is that fight's GM.
    pub is_gm: bool,
    /// For the fight's GM, those whose attacks and effects they may mean.
    pub enemies: Vec<Arc<LoadedCharacter>>,
    /// Of the fighters and their places, or else of the party. They may stand after an attack or an effect.
    pub names: Vec<String>,
}

pub fn means_everyone(text: &str) -> bool {
    ["全員", "全体", "all", "everyone"].contains(&name_key(text).as_str())
}

/// A roll, and the names of its targets where they stand after it: `攻撃 影1 影2`. One word of a name will do.
pub fn split_off_names<'t>(text: &'t str, names: &[String]) -> Option<(&'t str, &'t str)> {
    let is_name = |word: &str| {
        let key = name_key(word);
        let is_it = |name: &String| {
            let name = name_key(name);
            name == key || name.split([' ', '・']).any(|part| part == key)
        };
        means_everyone(word) || (!key.is_empty() && names.iter().any(is_it))
    };
    let are_names = |rest: &str| {
        let mut items = rest.split(is_separator).map(str::trim);
        items
            .all(|item| is_name(item) || (!item.is_empty() && item.split_whitespace().all(is_name)))
    };
    let mut spaces = text.match_indices(char::is_whitespace);
    spaces
        .find_map(|(at, _)| are_names(&text[at..]).then(|| (text[..at].trim(), text[at..].trim())))
}
