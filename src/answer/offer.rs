//! What the buttons under an answer would do.

use super::question::{Given, Question};
use super::{Text, Value};
use crate::character::CharacterId;

/// An action as data: which one it is, and its fields in their order.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub tag: &'static str,
    pub values: Vec<Given>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Offered {
    Ask(Question),
    Do(Intent),
    /// What `/gm call` would be given.
    Call(Value),
    /// Lists a character's effects: to use them, or only to give their numbers.
    Effects {
        of: CharacterId,
        only_to_teach: bool,
    },
}

#[derive(Clone)]
pub struct Offer<T = Offered> {
    pub label: Text,
    pub action: T,
    /// It does what the answer advises.
    pub advised: bool,
    /// What its reply is headed with, where that is not this answer's own name.
    pub name: String,
}

impl<T> Offer<T> {
    pub fn new(label: Text, action: impl Into<T>) -> Self {
        Self {
            label,
            action: action.into(),
            advised: false,
            name: String::new(),
        }
    }

    pub fn advised(self) -> Self {
        self.advised_if(true)
    }

    pub fn advised_if(self, advised: bool) -> Self {
        Self { advised, ..self }
    }
}

impl Offer {
    pub fn ask(label: Text, question: impl Into<Question>) -> Self {
        Self::new(label, Offered::Ask(question.into()))
    }
}
