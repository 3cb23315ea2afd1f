//! A question is a struct of options, declared once with [`question!`], that implements [`Ask`].
//!
//! Its slash command, its terminal command, its validation and its buttons' ids all follow from
//! that declaration.

mod form;
mod options;
mod steps;
mod stored;

pub use form::{Filled, Form, Typed};
pub use options::{Accepts, Declaration, Given, Named, NumberOrCheck, OptionValue};
pub use steps::{Direction, Step, Steps};

use super::{Answer, Context, Refusal, Text};
use crate::notation::Check;
use serde_json::Value as Json;

/// Declares a question's struct, and makes its `KIND`.
///
/// Posted buttons hold the options in this order, so a new one goes last, and is an `Option` or
/// has a default.
macro_rules! question {
    (
        command = $command:expr;
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($(#[$field_doc:meta])* $field:ident: $type:ty = $declaration:expr,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl $name {
            pub const KIND: $crate::answer::question::Kind = $crate::answer::question::Kind {
                command: $command,
                options: &[$($declaration.of_field::<$type>(stringify!($field))),*],
                build: |values| {
                    let [$($field),*] = values else { return None };
                    Some(Box::new($name {
                        $($field: $crate::answer::question::OptionValue::from_given($field)?),*
                    }))
                },
            };
        }

        impl From<$name> for $crate::answer::Question {
            fn from($name { $($field),* }: $name) -> Self {
                let values = vec![$($crate::answer::question::OptionValue::into_given($field)),*];
                Self::new(&$name::KIND, values)
            }
        }
    };
}

pub trait Ask {
    /// Refuses, without the work, what is wrong with the options together. Each is in its range.
    fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal>;

    /// The neighbouring questions that buttons lead to.
    fn steps(&self) -> Steps {
        Steps::default()
    }

    /// The rolls that this question is about. Posted buttons name them by position.
    fn rolls(&self) -> Vec<Offer<Check>> {
        Vec::new()
    }

    /// Whether the chart is the answer, so that its table is offered as a file.
    fn is_sheet(&self) -> bool {
        false
    }
}

/// What a button would do, and its label.
pub struct Offer<T> {
    pub label: Text,
    pub action: T,
    /// It does what the answer advises.
    pub advised: bool,
}

impl<T> Offer<T> {
    pub fn new(label: Text, action: impl Into<T>) -> Self {
        Self {
            label,
            action: action.into(),
            advised: false,
        }
    }

    pub fn advised(self) -> Self {
        Self {
            advised: true,
            ..self
        }
    }
}

/// How a question is reached.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// Its words, as in `gm difficulty`. Without them, only `/odds` and buttons lead to it.
    pub path: Option<&'static str>,
    /// Its name in buttons' ids, which never changes.
    pub tag: &'static str,
    pub private_by_default: bool,
    /// Answering it throws dice or changes a character, so it is done, and never asked again unseen.
    pub is_deed: bool,
    /// Turns what the first format's ids held into the list of its options.
    pub from_first_format: fn(Json) -> Json,
}

impl Command {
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
            is_deed: false,
            from_first_format: std::convert::identity,
        }
    }

    pub const fn deed(tag: &'static str) -> Self {
        Self {
            is_deed: true,
            ..Self::unlisted(tag)
        }
    }

    pub const fn private(self) -> Self {
        Self {
            private_by_default: true,
            ..self
        }
    }

    pub const fn formerly(self, from_first_format: fn(Json) -> Json) -> Self {
        Self {
            from_first_format,
            ..self
        }
    }
}

/// All that `question!` declares.
#[derive(Debug)]
pub struct Kind {
    pub command: Command,
    pub options: &'static [Declaration],
    /// The struct, from a value for each option.
    pub build: fn(&[Given]) -> Option<Box<dyn Ask>>,
}

impl Kind {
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

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.command.tag == other.command.tag
    }
}

/// A question of any kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    kind: &'static Kind,
    values: Vec<Given>,
}

impl Question {
    pub fn new(kind: &'static Kind, values: Vec<Given>) -> Self {
        Self { kind, values }
    }

    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Gives each remembered number that it lacks the value that is `kept`, if that is in range.
    pub fn remember(&mut self, kept: impl Fn(&Declaration) -> Option<i32>) {
        for (option, value) in self.kind.options.iter().zip(&mut self.values) {
            if option.remembered
                && *value == Given::Absent
                && let Some(number) = kept(option).map(Given::Number)
                && option.check(&number).is_ok()
            {
                *value = number;
            }
        }
    }

    /// Its own struct, unless it is refused.
    pub fn validated(&self) -> Result<Box<dyn Ask>, Refusal> {
        for (option, value) in self.kind.options.iter().zip(&self.values) {
            option.check(value)?;
        }
        let question = (self.kind.build)(&self.values).ok_or_else(|| text!("outdated-command"))?;
        question.validate()?;
        Ok(question)
    }
}
