//! Something that a row of a panel may do.

use crate::answer::{Text, Value};
use crate::combat::Reacting;
use crate::odds::Chance;
use crate::request::{Order, Stamp};
use crate::table::press::ChoiceKey;

pub struct Choice {
    pub key: ChoiceKey,
    pub label: Text,
    pub advised: bool,
    /// What it would give.
    pub outlook: Value,
    /// Of passing, for a way to roll a called check.
    pub chance: Option<Chance>,
    /// That the attack fells them, for a reaction.
    pub falls: Option<Chance>,
    pub(in crate::table) does: Does,
}

pub(in crate::table) enum Does {
    /// Rolls a called check. `picked` names which of its alternatives.
    Roll {
        order: Order,
        picked: Option<Value>,
    },
    React(Reacting),
    FollowUp(Order),
    /// One that the row's own character can't pay for, and an ally may.
    Help(Order),
}

pub(in crate::table) fn follow_up_key(tag: &str, label: &Text) -> ChoiceKey {
    ChoiceKey::FollowUp(Stamp::of(&format!("{tag} {label:?}")))
}

impl Choice {
    /// Which of a call's alternatives it rolls.
    pub fn picked(&self) -> Option<&Value> {
        match &self.does {
            Does::Roll { picked, .. } => picked.as_ref(),
            _ => None,
        }
    }

    /// Whether it is for another player to press, and to pay for.
    pub fn is_for_an_ally(&self) -> bool {
        matches!(self.does, Does::Help(_))
    }

    pub fn is_follow_up(&self) -> bool {
        matches!(self.key, ChoiceKey::FollowUp(_))
    }
}
