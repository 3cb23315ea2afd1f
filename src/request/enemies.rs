//! Making an enemy of a sheet.

use crate::answer::{Refusal, clip};
use crate::character::{Character, CharacterId, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::NamedChecks;
use crate::odds::Meter;

/// Its checks keep the dice that they are written with, and cost nothing.
pub fn as_enemy(
    id: CharacterId,
    mut sheet: Sheet,
    meter: &Meter,
) -> Result<LoadedCharacter, Refusal> {
    let as_written = CATALOG.load(Character::new(id, sheet.clone()));
    for (entry, loaded) in sheet.entries.iter_mut().zip(as_written.entries()) {
        entry.costs.clear();
        entry.tiers = as_written.tier(loaded).cloned().into_iter().collect();
        for tier in &mut entry.tiers {
            let written = sheet
                .variables
                .expand_except(&tier.formula, &|_| false, meter);
            let whole = written.and_then(|written| {
                as_written
                    .variables()
                    .expand_except(&written, &|_| false, meter)
            });
            tier.formula = whole.ok_or_else(|| text!("refused-too-heavy"))?;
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
