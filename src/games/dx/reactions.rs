//! What a target can do about an attack that has been rolled, and which of it is best.

use super::character::combos;
use super::character::{counters, fighters};
use super::rules::attack::{Damage, Dodge, Landing};
use super::rules::recovery;
use super::rules::{Amount, Check, Totals, reaction};
use crate::action::RollText;
use crate::answer::{Refusal, Value};
use crate::character::Entry;
use crate::character::LoadedCharacter;
use crate::character::effects::Timing;
use crate::character::stats::{DODGE, GUARD, HP};
use crate::combat::{Defender, Reacting, Reaction, ScoredRoll, Side};
use crate::odds::{Curve, Exhausted, Meter};

/// The others can be typed.
const MOST_REACTION_COMBOS: usize = 2;
/// A combo costs encroachment, so it has to dodge this much more often than a plain dodge.
const COMBO_IS_WORTH: f64 = 0.1;

struct ReactionCombo<'a> {
    entry: &'a Entry,
    dodge: Dodge,
    roll: RollText,
}

fn reaction_combos<'a>(
    who: &'a LoadedCharacter,
    attack: &ScoredRoll,
    meter: &Meter,
) -> Vec<ReactionCombo<'a>> {
    let ready = |entry: &'a Entry| {
        let text = format!("{}>={}", entry.name, attack.rank);
        let check = *who.check_named(&text, meter)?.downcast::<Check>()?;
        Some(ReactionCombo {
            entry,
            dodge: Dodge::Rolled(check.with_target(None)),
            roll: RollText::of_name(&text, who, meter)?,
        })
    };
    let combos = who
        .entries()
        .iter()
        .filter(|entry| entry.timing == Some(Timing::Reaction) && who.can_use(entry));
    combos
        .take(MOST_REACTION_COMBOS)
        .filter_map(ready)
        .collect()
}

/// If the dodge then fails, getting up takes a Lois.
fn loses_resurrect(combo: &Entry, who: &LoadedCharacter, meter: &Meter) -> bool {
    let cost = combos::cost_of(combo, who, meter).unwrap_or(0);
    counters::can_resurrect(who) && !recovery::can_resurrect(counters::encroachment(who) + cost)
}

fn damage_taken(
    attack: &ScoredRoll,
    check: &Check,
    dodge: Dodge,
    less: i32,
    meter: &Meter,
) -> Result<Damage, Exhausted> {
    Landing::new(&Totals::known(attack.rank), 0, &dodge.odds(meter)?, meter)?.damage(
        check.tags,
        Amount::flat(less),
        meter,
    )
}

pub fn reactions(
    attack: &ScoredRoll,
    defender: &Defender,
    meter: &Meter,
) -> Result<Vec<Reacting>, Refusal> {
    let (Some(who), Some(check)) = (defender.who, attack.check.downcast::<Check>()) else {
        return Ok(Vec::new());
    };
    if attack.rank <= 0 {
        return Ok(Vec::new());
    }
    let is_enemy = defender.side == Side::Enemies;
    let dodge = fighters::dodge_of(who, meter);
    // Any character may guard, with nothing in hand if need be.
    let guard = who.stat(GUARD).or((!is_enemy).then_some(0));
    // An enemy's choice must not give its HP away.
    let hp = who.number(HP).filter(|&hp| hp > 0 && !is_enemy);
    let dodging = damage_taken(attack, check, dodge, defender.taken_off, meter)?;
    let guarding = damage_taken(
        attack,
        check,
        Dodge::None,
        defender.taken_off + guard.unwrap_or(0),
        meter,
    )?;
    let guards = dodge == Dodge::None
        || (guard.is_some()
            && reaction::Reaction::advised(&dodging, &guarding, hp) == reaction::Reaction::Guard);

    let has_power = check.tags.power.is_some();
    let falls = |damage: &Damage| Some(damage.chance(hp.filter(|_| has_power)?));
    let mut reactions = Vec::new();
    if dodge != Dodge::None {
        let reacting = Reacting::new(Reaction::Dodge, !dodging.hit)
            .falling(falls(&dodging))
            .advised_if(!guards);
        reactions.push(match dodge {
            Dodge::Fixed(score) => Reacting {
                fixed: Some(score),
                ..reacting
            },
            _ => reacting.rolling(
                RollText::of_name(&format!("{DODGE}>={}", attack.rank), who, meter)
                    .ok_or_else(|| text!("refused-too-heavy"))?,
            ),
        });
    }
    let for_free = if guards { &guarding } else { &dodging };
    let mut advised_combo = None;
    for combo in reaction_combos(who, attack, meter)
        .into_iter()
        .filter(|_| !is_enemy)
    {
        let taken = damage_taken(attack, check, combo.dodge, defender.taken_off, meter)?;
        let is_worth_it = advised_combo.is_none()
            && dodging.hit.hit() - taken.hit.hit() > COMBO_IS_WORTH
            && reaction::Reaction::advised(&taken, for_free, hp) == reaction::Reaction::Dodge
            && !loses_resurrect(combo.entry, who, meter);
        let reacting = Reacting {
            label: text!("button-name", name = Value::clipped(&combo.entry.name, 16)),
            way: combo.entry.id + 1,
            ..Reacting::new(Reaction::Dodge, !taken.hit)
        };
        if is_worth_it {
            advised_combo = Some(reactions.len());
        }
        reactions.push(reacting.falling(falls(&taken)).rolling(combo.roll));
    }
    if guard.is_some() {
        let taken = if has_power {
            text!("dx-outlook-mean", mean = guarding.mean())
        } else {
            text!("dx-outlook-no-power")
        };
        reactions.push(
            Reacting::new(Reaction::Guard, taken)
                .falling(falls(&guarding))
                .advised_if(guards),
        );
    }
    if let Some(advised) = advised_combo {
        for (position, reacting) in reactions.iter_mut().enumerate() {
            reacting.advised = position == advised;
        }
    }
    Ok(reactions)
}
