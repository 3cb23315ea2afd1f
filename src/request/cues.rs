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

/// A roll, and the names of its targets where they stand together after its first word: `攻撃 影1 影2`, or
/// `拳銃 影1 ボーナス1`. One word of a name will do, as will `イタチ` for `悪意のイタチ`.
pub fn split_off_names(text: &str, names: &[String]) -> Option<(String, String)> {
    let words: Vec<_> = text.split_whitespace().collect();
    if words.len() < 2 {
        return None;
    }
    let keys: Vec<_> = names.iter().map(|name| name_key(name)).collect();
    let is_name = |word: &str| {
        let key = name_key(word);
        let is_it = |name: &String| {
            let is_after_a_title = name.ends_with(&format!("の{key}")) && key.chars().count() > 1;
            *name == key || is_after_a_title || name.split([' ', '・']).any(|part| part == key)
        };
        means_everyone(word) || keys.iter().any(is_it)
    };
    let are_names = |word: &&str| {
        let mut items = word.split(is_separator).filter(|item| !item.is_empty());
        items.all(is_name)
    };
    // What follows a `#` is a comment.
    let uncommented = words
        .iter()
        .take_while(|word| !word.starts_with(['#', '＃']));
    let end = words[..uncommented.count()].iter().rposition(are_names)? + 1;
    let start = words[..end].iter().rposition(|word| !are_names(word));
    let start = start.map_or(1, |last_of_roll| last_of_roll + 1);
    let targets = words[start..end].join(" ");
    let roll = [&words[..start], &words[end..]].concat().join(" ");
    targets
        .contains(|c: char| !is_separator(c) && c != ' ')
        .then_some((roll, targets))
}
