//! What giving an effect does to its giver, and taking one off.

use super::ActionContext;
use super::counters::{Purpose, follow};
use crate::answer::{Answer, Refusal, Value};
use crate::character::effects::Effect;
use crate::character::{Change, LoadedCharacter};
use crate::notation::{NamedChecks, name_key};

/// What takes a status or a buff off by its name, with or without its level.
pub fn clearing(who: &LoadedCharacter, name: &str) -> Result<Vec<Change>, Refusal> {
    let changes = who.ending(|held| held.is_called(name) || held.stem() == name_key(name));
    if changes.is_empty() {
        return Err(text!(
            "status-not-held",
            name = who.name(),
            status = Value::clipped(name, 30)
        )
        .into());
    }
    Ok(changes)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Payment {
    Due,
    /// With the roll or the gift that this one goes on from.
    Made,
}

/// The actor pays for an effect and remembers it, and it takes their values: `{LV}` in an effect is its giver's.
pub fn pay_for_effect(
    effect: &mut Effect,
    payment: Payment,
    context: &mut ActionContext,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    let giver = context.own_character()?;
    // A cost that was typed with the effect stands in for the sheet's.
    let costs = match (&effect.cost, giver.names().called(&effect.name)) {
        (Some(cost), _) => vec![cost.clone()],
        (None, Some(position)) => giver.entries()[position].costs.clone(),
        (None, None) => Vec::new(),
    };
    if payment == Payment::Due {
        for line in follow(&costs, Purpose::Cost, context)? {
            answer.say_aside(line);
        }
    } else if !costs.is_empty() {
        answer.say_aside(text!("buff-paid-already"));
    }
    if effect.name != effect.adjustment {
        context.change_actor(&Change::Learn(effect.clone()))?;
    }
    let adjustment = giver
        .variables()
        .expand_except(&effect.adjustment, &|_| false, context.meter);
    effect.adjustment = adjustment.ok_or_else(|| text!("refused-too-heavy"))?;
    Ok(())
}
