//! What every action implements.

use super::ActionContext;
use crate::answer::question::Given;
use crate::answer::{Answer, Refusal, Text};
use crate::character::{Change, LoadedCharacter};

pub trait Action: Send {
    /// Whether another player may press its button, to act and pay as their own character.
    fn is_for_any_presser(&self) -> bool {
        false
    }

    /// What it would roll and cost as the actor stands now. If that is no longer what its button was
    /// made for, the player is shown the new offer and nothing is done.
    fn quote(&self, _actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        Ok(Quote::default())
    }

    /// What its player has to type before it can be done. Their answer becomes its last field.
    fn asks(&self) -> Option<Asked> {
        None
    }

    /// Whether a player whom it is called for means it by this, though it reads as something else.
    fn is_meant_by(&self, _typed: &str) -> bool {
        false
    }

    /// Its quoted price is paid by now. A refusal takes back all that it has changed.
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal>;
}

/// A form with one box.
pub struct Asked {
    pub title: Text,
    pub label: Text,
}

#[derive(Debug, Default)]
pub struct Quote {
    /// The dice, where they follow from the character.
    pub dice: Option<String>,
    /// It is paid before any die is thrown.
    pub price: Vec<Change>,
}

impl Quote {
    pub fn costing(price: Vec<Change>) -> Self {
        Self { dice: None, price }
    }
}

/// What an action's button may do only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Once {
    /// Each person's press of one button: a roll, or entering a scene.
    PerButton,
    /// Whatever follows one roll: its damage, or a Titus on it, and never both from the same total.
    PerRoll,
}

/// All that `action!` declares.
pub struct ActionKind {
    /// Its name in buttons' ids.
    pub tag: &'static str,
    pub once: Once,
    /// The struct, from a value for each field.
    pub build: fn(&[Given]) -> Option<Box<dyn Action>>,
}
