//! A question as data: which one it is, and a value for each of its options.
//!
//! Each is a struct of options, declared once with `question!`. Its slash command, its terminal
//! command, its validation and its buttons' ids all follow from that declaration.

mod options;
mod steps;

pub use options::{Accepts, Declaration, Given, Named, NumberOrCheck, OptionValue};
pub use steps::Step;

use crate::notation::read_number;

/// How a question is reached.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// Its words, as in `gm difficulty`. Without them, only `/odds` and buttons lead to it.
    pub path: Option<&'static str>,
    /// Its name in buttons' ids.
    pub tag: &'static str,
    pub private_by_default: bool,
}

impl Route {
    pub const fn new(path: &'static str, tag: &'static str) -> Self {
        Self {
            path: Some(path),
            ..Self::unlisted(tag)
        }
    }

    pub const fn unlisted(tag: &'static str) -> Self {
        Self {
            path: None,
            tag,
            private_by_default: false,
        }
    }

    pub const fn private(self) -> Self {
        Self {
            private_by_default: true,
            ..self
        }
    }
}

#[derive(Debug)]
pub struct Signature {
    pub route: Route,
    pub options: &'static [Declaration],
}

impl Signature {
    /// Its first option that takes text. The terminal takes that one bare, and a check there names the answer.
    pub fn main_option(&self) -> Option<&'static str> {
        let takes_text = |option: &&Declaration| {
            !matches!(
                option.accepts,
                Accepts::Number(_) | Accepts::Switch | Accepts::OneOf(_) | Accepts::CheckName
            )
        };
        Some(self.typed_options().find(takes_text)?.name)
    }

    pub fn typed_options(&self) -> impl Iterator<Item = &'static Declaration> + use<> {
        self.options.iter().filter(|option| !option.internal)
    }
}

impl PartialEq for Signature {
    fn eq(&self, other: &Self) -> bool {
        self.route.tag == other.route.tag
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub signature: &'static Signature,
    /// One for each option, in their order.
    pub values: Vec<Given>,
}

impl Question {
    /// With every option left out.
    pub fn new(signature: &'static Signature) -> Self {
        Self {
            signature,
            values: vec![Given::LeftOut; signature.options.len()],
        }
    }

    /// For `question!`. A field that is `None` must not fall back on its option's default.
    pub fn of_fields(signature: &'static Signature, mut values: Vec<Given>) -> Self {
        for (option, value) in signature.options.iter().zip(&mut values) {
            if *value == Given::LeftOut && option.default() != Given::LeftOut {
                *value = Given::Nothing;
            }
        }
        Self { signature, values }
    }

    fn position(&self, option: &str) -> Option<usize> {
        self.signature
            .options
            .iter()
            .position(|declared| declared.name == option)
    }

    /// `None` for an option that was left out, or that it doesn't have.
    pub fn get(&self, option: &str) -> Option<&Given> {
        Some(&self.values[self.position(option)?]).filter(|value| **value != Given::LeftOut)
    }

    pub fn set(&mut self, option: &str, value: Given) {
        if let Some(position) = self.position(option) {
            self.values[position] = value;
        }
    }

    /// Gives an option a value, unless it has one.
    pub fn fill(&mut self, option: &str, value: Given) {
        if self.get(option).is_none() {
            self.set(option, value);
        }
    }

    /// The same with a value that was kept as text.
    pub fn recall(&mut self, option: &str, kept: &str) {
        self.fill(
            option,
            read_number(kept).map_or_else(|| Given::Word(kept.to_owned()), Given::Number),
        );
    }

    fn option_for(&self, takes: fn(Accepts) -> bool) -> Option<&'static Declaration> {
        self.signature
            .typed_options()
            .find(|option| takes(option.accepts))
    }

    pub fn party_option(&self) -> Option<&'static Declaration> {
        self.option_for(|accepts| matches!(accepts, Accepts::Party(_)))
    }

    pub fn enemies_option(&self) -> Option<&'static Declaration> {
        self.option_for(|accepts| matches!(accepts, Accepts::Enemies))
    }

    /// The name of its party's option, while that has no value.
    pub fn missing_party(&self) -> Option<&'static str> {
        Some(self.party_option()?.name).filter(|name| self.get(name).is_none())
    }
}
