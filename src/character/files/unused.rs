//! Leaving out what a file says that no check needs.

use std::collections::HashSet;

use super::document::Document;
use crate::character::rules::Games;
use crate::character::stats;
use crate::notation::palette::Note;
use crate::notation::{Variable, name_key, read_number, references};

/// A player's name and notes are not kept unless a check uses them.
pub fn drop_unused_words(document: &mut Document, games: Games) {
    let rules_read = |variable: &Variable| {
        games.iter().any(|(_, rules)| {
            rules
                .value_named(&name_key(&variable.name), &variable.value)
                .is_some()
        })
    };
    let variables = &mut document.setting.variables;
    let values = variables.iter().map(|variable| &variable.value);
    let used: HashSet<_> = values
        .chain([&document.palette])
        .flat_map(|text| references(text))
        .map(name_key)
        .collect();
    let is_kept = |variable: &Variable| {
        let is_damage = matches!(
            stats::meaning(&variable.name),
            Some(stats::POWER | stats::DAMAGE_BONUS)
        );
        read_number(&variable.value).is_some()
            || rules_read(variable)
            || is_damage
            || used.contains(&name_key(&variable.name))
    };
    let dropped = variables.extract_if(.., |variable| !is_kept(variable));
    let names: Vec<_> = dropped
        .filter(|variable| !variable.value.is_empty() && variable.name != "name")
        .map(|variable| variable.name)
        .collect();
    if !names.is_empty() {
        document.setting.notes.push(Note::NotKept(names));
    }
}
