//! Reading what format 3 stored and exported, where an effect was a value with a prefix to its name.

use super::effects::{Effect, Until, names_in};
use super::sheet::Sheet;
use super::state::{FightState, PlayState};
use crate::notation::{Variable, Variables, read_number};

/// The value is `until|only|cost|adjustment`.
fn effect_in(variable: &Variable, prefix: &str) -> Option<Effect> {
    let name = variable.name.strip_prefix(prefix)?;
    let [until, only, cost, adjustment] = variable.value.split('|').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (until, _) = Until::NAMES.into_iter().find(|&(_, name)| name == until)?;
    Some(Effect {
        adjustment: adjustment.to_owned(),
        until,
        only: names_in(only),
        cost: Some(cost.to_owned()).filter(|cost| !cost.is_empty()),
        ..Effect::status(name)
    })
}

fn move_effects(variables: &mut Variables, prefix: &str, effects: &mut Vec<Effect>) {
    for variable in variables.clone().iter() {
        if let Some(effect) = effect_in(variable, prefix) {
            variables.remove(&variable.name);
            effect.replace_in(effects);
        }
    }
}

pub fn lift_sheet(sheet: &mut Sheet) {
    move_effects(&mut sheet.variables, "gives:", &mut sheet.known_effects);
    sheet.variables.remove("fight:damage");
}

/// Gives what they had for a fight, but for its effects, which are left in `state`.
pub fn lift_state(state: &mut PlayState) -> FightState {
    move_effects(&mut state.values, "buff:", &mut state.effects);
    move_effects(&mut state.values, "gives:", &mut state.known_effects);
    let mut in_fight = FightState::default();
    for Variable { name, value } in state.values.clone().iter() {
        let (Some(kind), Some(number)) = (name.strip_prefix("fight:"), read_number(value)) else {
            continue;
        };
        match (
            kind,
            kind.strip_prefix("used ").and_then(|id| id.parse().ok()),
        ) {
            (_, Some(entry)) => drop(in_fight.uses.insert(entry, number)),
            ("行動値", None) => in_fight.initiative = Some(number),
            ("damage", None) => in_fight.damage_taken = number,
            _ => continue,
        }
        state.values.remove(name);
    }
    in_fight
}
