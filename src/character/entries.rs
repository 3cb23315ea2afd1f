//! A palette's checks and combos, as the things that a character does by name.

use std::collections::{HashMap, HashSet};

use super::{CharacterRules, Entry, Tier, fingerprint};
use crate::notation::counters::is_counter_line;
use crate::notation::palette::{Combo, FreeNames, Palette};
use crate::notation::{Dialect, Preset, fold, name_key};

/// In the palette's order, with those that are only a cost last.
pub fn entries(palette: &Palette, rules: Option<&dyn CharacterRules>, here: Dialect) -> Vec<Entry> {
    let mut combo_of = HashMap::new();
    for combo in &palette.combos {
        combo_of.extend(combo.tiers.iter().map(|tier| (tier.preset, combo)));
    }
    let mut entries = Vec::new();
    for (position, preset) in palette.presets.iter().enumerate() {
        match combo_of.get(&position) {
            None => entries.push(with_cost_from_name(preset)),
            Some(combo) if combo.tiers[0].preset == position => {
                entries.extend(of_combo(combo, &palette.presets, rules))
            }
            Some(_) => {}
        }
    }
    for combo in palette.combos.iter().filter(|combo| combo.tiers.is_empty()) {
        entries.push(entry(&combo.name, Vec::new(), &combo.costs));
    }
    if let Some(rules) = rules {
        entries = with_named_tiers_joined(entries, rules);
    }
    name_and_number(&mut entries, here);
    entries
}

/// Gives each a name and an id of its own.
pub(super) fn name_and_number(entries: &mut [Entry], here: Dialect) {
    let mut names = FreeNames::new(here);
    let mut ids = HashSet::new();
    for entry in entries {
        entry.name = names.take(&entry.name, "");
        entry.id = fingerprint(&name_key(&entry.name)) % 100_000;
        while !ids.insert(entry.id) {
            entry.id += 1;
        }
    }
}

fn entry(name: &str, tiers: Vec<Tier>, costs: &[String]) -> Entry {
    Entry {
        id: 0,
        name: name.to_owned(),
        tiers,
        costs: costs.to_vec(),
        origin: None,
        attack: None,
        skill: None,
        timing: None,
    }
}

/// Some tools run a counter line that stands after the check: `7dx 氷 :侵蝕+3`.
fn with_cost_from_name(preset: &Preset) -> Entry {
    let is_cost = |word: &str| is_counter_line(word) && word.contains(|c| "+-=".contains(fold(c)));
    let (costs, words): (Vec<_>, Vec<_>) = preset
        .name
        .split_whitespace()
        .map(String::from)
        .partition(|word| is_cost(word));
    let name = if costs.is_empty() || words.is_empty() {
        preset.name.clone()
    } else {
        words.join(" ")
    };
    entry(&name, vec![always(preset)], &costs)
}

fn always(preset: &Preset) -> Tier {
    Tier {
        condition: String::new(),
        formula: preset.check.clone(),
    }
}

/// A tier whose condition is in words is picked by the player, so it is named after it.
fn of_combo(combo: &Combo, presets: &[Preset], rules: Option<&dyn CharacterRules>) -> Vec<Entry> {
    let mut chosen_by_game = Vec::new();
    let mut entries = Vec::new();
    for tier in &combo.tiers {
        let preset = &presets[tier.preset];
        let condition = tier.condition.clone();
        if condition.is_empty() || rules.is_some_and(|rules| rules.understands(&condition)) {
            chosen_by_game.push(Tier {
                condition,
                ..always(preset)
            });
        } else {
            entries.push(entry(
                &format!("{} {condition}", combo.name),
                vec![always(preset)],
                &combo.costs,
            ));
        }
    }
    if !chosen_by_game.is_empty() {
        entries.insert(0, entry(&combo.name, chosen_by_game, &combo.costs));
    }
    entries
}

/// A name that begins or ends with a condition.
struct Conditional {
    name: String,
    condition: String,
}

impl Conditional {
    fn of(entry: &Entry, rules: &dyn CharacterRules) -> Option<Self> {
        const AROUND: [char; 8] = [' ', '\u{3000}', '(', ')', '（', '）', '/', '／'];
        if entry.is_combo() {
            return None;
        }
        let spaced = entry.name.replace('】', "】 ");
        let whole = spaced.trim_matches(AROUND);
        let first_word = whole.split_once(AROUND);
        let last_word = whole.rsplit_once(AROUND).map(|(name, word)| (word, name));
        let (condition, name) = first_word
            .into_iter()
            .chain(last_word)
            .find(|(word, _)| rules.understands(word))?;
        Some(Self {
            name: name.trim_matches(AROUND).to_owned(),
            condition: condition.to_owned(),
        })
    }
}

/// A hand-written palette gives each tier a line, and says which it is in its name: `炎 100%未満`.
/// Two or more that differ only in that are one combo.
fn with_named_tiers_joined(entries: Vec<Entry>, rules: &dyn CharacterRules) -> Vec<Entry> {
    let read: Vec<_> = entries
        .iter()
        .map(|entry| Conditional::of(entry, rules))
        .collect();
    let mut alike = HashMap::new();
    for conditional in read.iter().flatten() {
        *alike.entry(name_key(&conditional.name)).or_insert(0) += 1;
    }

    let mut joined: Vec<Entry> = Vec::new();
    let mut position_of = HashMap::new();
    for (line, conditional) in entries.into_iter().zip(read) {
        let Some(Conditional { name, condition }) =
            conditional.filter(|it| alike[&name_key(&it.name)] > 1)
        else {
            joined.push(line);
            continue;
        };
        let position = *position_of.entry(name_key(&name)).or_insert_with(|| {
            joined.push(entry(&name, Vec::new(), &[]));
            joined.len() - 1
        });
        let tiers = line.tiers.into_iter().map(|tier| Tier {
            condition: condition.clone(),
            ..tier
        });
        joined[position].tiers.extend(tiers);
    }
    joined
}
