//! What an option takes, and the values that it can have.

use crate::notation::{Check, Line, read_number};
use crate::odds::limits::{Limit, OutOfRange};

#[derive(Clone, Copy, Debug)]
pub enum Accepts {
    Number(Limit),
    Switch,
    /// One of some names, each labelled by the message `pick-<name>`.
    OneOf(fn() -> Vec<&'static str>),
    /// Text that the question reads for itself.
    Text,
    /// The name of a check that each of the party's characters has.
    CheckName,
    Check,
    NumberOrCheck,
    /// A list of checks, and how long it may be.
    Checks(Limit),
    /// The same, for which the channel's party may stand in.
    Party(Limit),
    /// Stat blocks, for which the channel's fight may stand in.
    Enemies,
}

#[derive(Clone, Copy, Debug)]
enum Fallback {
    Nothing,
    Number(i32),
    Off,
    Name(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    pub name: &'static str,
    pub accepts: Accepts,
    /// Nobody types it: a typed check sets it, and buttons carry it.
    pub internal: bool,
    /// A channel or a server can set it once for all, with `/settings`.
    pub remembered: bool,
    /// Left out, it is the character's value of this name.
    pub recalled: bool,
    /// A command that is given it replies in private, whatever it asks for.
    pub secret: bool,
    fallback: Fallback,
    may_be_absent: bool,
}

impl Declaration {
    pub const fn new(accepts: Accepts) -> Self {
        Self {
            name: "",
            accepts,
            internal: false,
            remembered: false,
            recalled: false,
            secret: false,
            fallback: Fallback::Nothing,
            may_be_absent: false,
        }
    }

    pub const fn number(limit: Limit) -> Self {
        Self::new(Accepts::Number(limit))
    }

    /// Off unless given.
    pub const fn switch() -> Self {
        Self {
            fallback: Fallback::Off,
            ..Self::new(Accepts::Switch)
        }
    }

    pub const fn one_of<T: Named>() -> Self {
        Self::new(Accepts::OneOf(|| {
            T::NAMES.iter().map(|&(_, name)| name).collect()
        }))
    }

    pub const fn or(self, default: i32) -> Self {
        Self {
            fallback: Fallback::Number(default),
            ..self
        }
    }

    pub const fn or_named(self, default: &'static str) -> Self {
        Self {
            fallback: Fallback::Name(default),
            ..self
        }
    }

    pub const fn internal(self) -> Self {
        Self {
            internal: true,
            ..self
        }
    }

    pub const fn remembered(self) -> Self {
        Self {
            remembered: true,
            ..self
        }
    }

    pub const fn recalled(self) -> Self {
        Self {
            recalled: true,
            ..self
        }
    }

    pub const fn secret(self) -> Self {
        Self {
            secret: true,
            ..self
        }
    }

    /// For `question!`.
    pub const fn of_field<T: OptionValue>(self, name: &'static str) -> Self {
        Self {
            name,
            may_be_absent: T::MAY_BE_ABSENT,
            ..self
        }
    }

    /// Every value that a remembered option can have, as text.
    pub fn values(&self) -> Vec<String> {
        match self.accepts {
            Accepts::OneOf(names) => names().into_iter().map(String::from).collect(),
            Accepts::Number(limit) => (limit.min..=limit.max)
                .map(|number| number.to_string())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The value for a text that a player gave it.
    pub fn typed(&self, text: &str) -> Given {
        match self.accepts {
            Accepts::NumberOrCheck if let Some(number) = read_number(text) => Given::Number(number),
            Accepts::Check | Accepts::NumberOrCheck | Accepts::Checks(_) | Accepts::Party(_) => {
                Given::Typed(text.to_owned())
            }
            Accepts::Number(_)
            | Accepts::Switch
            | Accepts::OneOf(_)
            | Accepts::Text
            | Accepts::Enemies
            | Accepts::CheckName => Given::Word(text.to_owned()),
        }
    }

    /// Whether its values are few enough to be picked from a list.
    pub fn is_picked(&self) -> bool {
        self.remembered || matches!(self.accepts, Accepts::OneOf(_))
    }

    pub fn is_required(&self) -> bool {
        !self.may_be_absent && matches!(self.fallback, Fallback::Nothing)
    }

    pub fn default(&self) -> Given {
        match self.fallback {
            Fallback::Nothing => Given::LeftOut,
            Fallback::Number(number) => Given::Number(number),
            Fallback::Off => Given::Switch(false),
            Fallback::Name(name) => Given::Word(name.to_owned()),
        }
    }

    pub fn check(&self, value: &Given) -> Result<(), OutOfRange> {
        match (self.accepts, value) {
            (Accepts::Number(limit), Given::Number(number)) => limit.check(*number).map(drop),
            (Accepts::Checks(limit) | Accepts::Party(limit), Given::Lines(lines)) => {
                limit.check_count(lines.len()).map(drop)
            }
            _ => Ok(()),
        }
    }
}

/// An option's value.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// The character, the party, the channel or the option's default may fill it.
    LeftOut,
    /// No value, though the option has a default.
    Nothing,
    /// Checks that have not been read yet.
    Typed(String),
    Number(i32),
    Switch(bool),
    Word(String),
    Check(Check),
    Lines(Vec<Line>),
}

/// A type that a question's field may have.
pub trait OptionValue: Sized {
    const MAY_BE_ABSENT: bool = false;

    fn from_given(given: &Given) -> Option<Self>;

    fn into_given(self) -> Given;
}

macro_rules! held_in {
    ($variant:ident, $type:ty) => {
        impl OptionValue for $type {
            fn from_given(given: &Given) -> Option<Self> {
                match given {
                    Given::$variant(value) => Some(value.to_owned()),
                    _ => None,
                }
            }

            fn into_given(self) -> Given {
                Given::$variant(self)
            }
        }
    };
}

held_in!(Number, i32);
held_in!(Switch, bool);
held_in!(Word, String);
held_in!(Check, Check);
held_in!(Lines, Vec<Line>);

impl OptionValue for u32 {
    fn from_given(given: &Given) -> Option<Self> {
        i32::from_given(given)?.try_into().ok()
    }

    fn into_given(self) -> Given {
        Given::Number(self as i32)
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const MAY_BE_ABSENT: bool = true;

    fn from_given(given: &Given) -> Option<Self> {
        match given {
            Given::LeftOut | Given::Nothing => Some(None),
            _ => T::from_given(given).map(Some),
        }
    }

    fn into_given(self) -> Given {
        self.map_or(Given::LeftOut, T::into_given)
    }
}

#[derive(Clone, Debug)]
pub enum NumberOrCheck {
    Number(i32),
    Check(Check),
}

impl OptionValue for NumberOrCheck {
    fn from_given(given: &Given) -> Option<Self> {
        match given {
            Given::Number(number) => Some(Self::Number(*number)),
            Given::Check(check) => Some(Self::Check(check.clone())),
            _ => None,
        }
    }

    fn into_given(self) -> Given {
        match self {
            Self::Number(number) => Given::Number(number),
            Self::Check(check) => Given::Check(check),
        }
    }
}

/// An enum whose values are picked, and stored, by name.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value. A name never changes.
    const NAMES: &'static [(Self, &'static str)];

    fn name(self) -> &'static str {
        let found = Self::NAMES.iter().find(|(value, _)| *value == self);
        found.map_or("", |&(_, name)| name)
    }

    fn named(wanted: &str) -> Option<Self> {
        let found = Self::NAMES
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(wanted));
        found.map(|&(value, _)| value)
    }
}

impl<T: Named> OptionValue for T {
    fn from_given(given: &Given) -> Option<Self> {
        match given {
            Given::Word(name) => Self::named(name),
            _ => None,
        }
    }

    fn into_given(self) -> Given {
        Given::Word(self.name().to_owned())
    }
}
