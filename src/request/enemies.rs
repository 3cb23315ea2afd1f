//! Making an enemy of a sheet.

use crate::answer::{Refusal, clip};
use crate::character::stats::{HP, meaning};
use crate::character::{Character, CharacterId, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::{NamedChecks, fold, name_key};
use crate::odds::Meter;

/// What the sheet says that a fight doesn't use: its other values, its counters but for its life, and its costs.
fn notes_on(who: &LoadedCharacter) -> Vec<String> {
    let life = CATALOG.combat_of(who).style().life;
    let mut notes = who.unused_values();
    for counter in &who.character.sheet.counters {
        let name = counter.name.as_str();
        let is_used = meaning(name).is_some()
            || (who.rules.facts().is_read)(name)
            || life
                .iter()
                .chain(&[HP])
                .any(|life| who.own_name(life) == name);
        if !is_used && let Some(value) = who.text(name) {
            notes.push(format!("{name} {value}"));
        }
    }
    notes.extend(who.entries().iter().flat_map(|entry| entry.costs.clone()));
    notes
}

/// Its checks keep the dice that they are written with, and cost nothing.
pub fn as_enemy(
    id: CharacterId,
    mut sheet: Sheet,
    meter: &Meter,
) -> Result<LoadedCharacter, Refusal> {
    sheet.is_enemy = true;
    let as_written = CATALOG.load(Character::new(id, sheet.clone()));
    sheet.notes.extend(notes_on(&as_written));
    let written_out = |formula: &str| {
        let written = sheet.variables.expand_except(formula, &|_| false, meter);
        let whole = written.and_then(|written| {
            as_written
                .variables()
                .expand_except(&written, &|_| false, meter)
        });
        whole.ok_or_else(|| text!("refused-too-heavy"))
    };
    as_written.mark_attacks(&mut sheet.entries, meter);
    for entry in &mut sheet.entries {
        entry.costs.clear();
        entry.tiers = as_written.tier(entry).cloned().into_iter().collect();
        if let Some(damage) = entry
            .attack
            .as_mut()
            .and_then(|traits| traits.damage.as_mut())
        {
            *damage = written_out(damage)?;
        }
        for tier in &mut entry.tiers {
            tier.formula = written_out(&tier.formula)?;
        }
    }
    sheet.entries.retain(|entry| !entry.tiers.is_empty());
    for counter in CATALOG
        .game_named(&sheet.game)
        .combat
        .style()
        .not_for_enemies
    {
        sheet.counters.retain(|own| !counter.is_called(&own.name));
        for name in counter.names {
            sheet.variables.remove(name);
        }
    }
    sheet.name = clip(&sheet.name, LONGEST_NAME);
    Ok(CATALOG.load(Character::new(id, sheet)))
}

/// The option of a question that names a saved encounter.
pub const ENCOUNTER: &str = "encounter";
const LONGEST_NAME: usize = 40;

/// A second `Mook` is `Mook2`, and another `Mook1` after that `Mook3`. `taken` holds the names' keys.
pub fn free_name(wanted: &str, taken: &[String]) -> String {
    // With its number it still fits a fighter's name.
    let mut name = clip(wanted, LONGEST_NAME - 2);
    let stem = name
        .trim_end_matches(|c| fold(c).is_ascii_digit())
        .to_owned();
    let mut number = 1;
    while taken.contains(&name_key(&name)) {
        number += 1;
        name = format!("{stem}{number}");
    }
    name
}
