//! What every question implements, and how one is declared.

use super::question::{Given, Question, Signature, Step};
use super::{Answer, AskContext, Offer, Refusal, Value};
use crate::answer::question::Accepts;
use crate::notation::Check;

/// A question throws no dice and changes nothing, so it may be asked again at any time.
pub trait Ask {
    /// Refuses, without the work, what is wrong with the options together. Each is in its range.
    fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal>;

    /// In the order of their buttons.
    fn steps(&self) -> Vec<Step> {
        Vec::new()
    }

    /// The question that a `Step::custom` leads to, if there is one.
    fn stepped(&self, _step: &str, _by: i32) -> Option<Question> {
        None
    }

    /// The rolls that this question is about.
    fn rolls(&self) -> Vec<Offer<Check>> {
        Vec::new()
    }

    /// Whether the chart is the answer, so that its table is offered as a file.
    fn is_sheet(&self) -> bool {
        false
    }
}

/// All that `question!` declares.
pub struct Kind {
    pub signature: &'static Signature,
    /// The struct, from a value for each option.
    pub build: fn(&[Given]) -> Option<Box<dyn Ask>>,
}

impl Kind {
    /// The question's own struct, unless it is refused.
    pub fn validated(&self, values: &[Given]) -> Result<Box<dyn Ask>, Refusal> {
        for (option, value) in self.signature.options.iter().zip(values) {
            option.check(value)?;
            let is_choice = matches!(option.accepts, Accepts::OneOf(_)) || option.remembered;
            if let Given::Word(word) = value
                && is_choice
                && !option
                    .values()
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(word))
            {
                return Err(text!(
                    "value-not-among",
                    name = option.name,
                    values = Value::list(option.values())
                )
                .into());
            }
        }
        let question = (self.build)(values).ok_or_else(|| text!("outdated-command"))?;
        question.validate()?;
        Ok(question)
    }
}

/// Declares a question's struct, which must implement `Ask`, and makes its `KIND`.
macro_rules! question {
    (
        route = $route:expr;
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
            pub const KIND: $crate::answer::Kind = $crate::answer::Kind {
                signature: &$crate::answer::question::Signature {
                    route: $route,
                    options: &[$($declaration.of_field::<$type>(stringify!($field))),*],
                },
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
                Self::of_fields($name::KIND.signature, values)
            }
        }
    };
}
