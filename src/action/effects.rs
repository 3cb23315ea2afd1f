//! What giving an effect does to its giver, and taking one off.

use super::counters::{Purpose, follow};
use super::{Action, ActionContext};
use crate::answer::{Answer, Refusal, Value};
use crate::character::effects::{Effect, Until, Uses};
use crate::character::{Change, LoadedCharacter};
use crate::notation::name_key;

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

/// `None` for a text that is empty.
pub fn read_uses(text: &str, level: Option<i32>) -> Result<Option<Uses>, Refusal> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let unread = || text!("uses-unread", word = Value::clipped(text, 30));
    Ok(Some(Uses::worded(text, level).ok_or_else(unread)?))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Payment {
    Due,
    /// With its combo's roll, which counted no use.
    MadeByRoll,
    /// With the gift that this one goes on from.
    Made,
}

/// The actor pays for an effect and counts its use, and it takes their values: `{肉体}` in an effect is its giver's.
pub fn pay_for_effect(
    effect: &mut Effect,
    payment: Payment,
    context: &mut ActionContext,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    let giver = context.own_character()?;
    let costs = giver.costs_of(effect);
    if let Some(uses) = effect.terms.uses.filter(|_| payment != Payment::Made) {
        context.change_actor(&Change::UseEffect {
            name: effect.name.clone(),
            uses,
        })?;
    }
    if payment == Payment::Due {
        for line in follow(&costs, Purpose::Cost, context)? {
            answer.say_aside(line);
        }
    } else if !costs.is_empty() {
        answer.say_aside(text!("buff-paid-already"));
    }
    let adjustment = giver.adjustment_of(effect, context.meter);
    effect.adjustment = adjustment.ok_or_else(|| text!("refused-too-heavy"))?;
    Ok(())
}

action! {
    tag = "restore", once = PerButton;
    /// Gives every effect its uses back, as a new session does.
    pub struct RestoreUses {}
}

impl Action for RestoreUses {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        for change in context.own_character()?.restoring_uses(Until::Session) {
            context.change_actor(&change)?;
        }
        Ok(Answer::about_changes_under(text!("uses-restored-title")))
    }
}
