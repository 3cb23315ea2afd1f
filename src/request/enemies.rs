//! Making an enemy of a sheet.

use crate::answer::{Refusal, clip};
use crate::character::stats::{HP, meaning};
use crate::character::{Character, CharacterId, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::NamedChecks;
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
    sheet.name = clip(&sheet.name, 40);
    Ok(CATALOG.load(Character::new(id, sheet)))
}
