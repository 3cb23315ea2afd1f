//! A fighter's attacks, as they would roll them now.

use super::combos::{self, general_power};
use crate::answer::Refusal;
use crate::character::{Entry, LoadedCharacter};
use crate::games::dx::rules::forecast::Attack;
use crate::odds::Meter;

/// Those of `entries` that they can use. Each is numbered by its position there.
pub fn attacks(
    entries: &[Entry],
    who: &LoadedCharacter,
    meter: &Meter,
) -> Result<Vec<Attack>, Refusal> {
    let mut attacks = Vec::new();
    for (number, entry) in entries.iter().enumerate() {
        let Some(check) = combos::check_of(entry, who, meter)?.filter(|_| who.can_use(entry))
        else {
            continue;
        };
        let traits = who.attack_traits(&entry.name, Some(entry));
        let check = check
            .with_target(None)
            .with_power(check.tags.power.or_else(|| general_power(who, meter)));
        attacks.push(Attack {
            number,
            check,
            is_area: traits.is_area,
            pierces: traits.pierces,
            allows_no_reaction: traits.allows_no_reaction,
            uses: who.uses_left(entry),
            cost: combos::cost_of(entry, who, meter)?,
        });
    }
    Ok(attacks)
}
