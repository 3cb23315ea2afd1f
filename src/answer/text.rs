//! What an answer says, as a message's key and typed values.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::notation::{Check, GameLabel, Printed, sign_of};
use crate::odds::{Chance, Comparison, Span};

/// A message's key, then each of its arguments as `name = value`. The key is written out, so that a
/// test can find it.
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::answer::Text {
            key: $key.into(),
            args: vec![$((stringify!($name).into(), $crate::answer::Value::from($value))),*],
        }
    };
}

/// A panel stores these, so a key that one may hold keeps its meaning for as long as panels are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub key: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<(Cow<'static, str>, Value)>,
}

impl Text {
    /// One of a family of messages, such as `limit-dice` or `limit-target`.
    pub fn of_family(family: &str, name: &str) -> Self {
        Self {
            key: format!("{family}-{}", name.replace('_', "-")).into(),
            args: Vec::new(),
        }
    }

    pub fn name_of(game: GameLabel) -> Self {
        match game {
            GameLabel::Named(name) => Self::of_family("game", name),
            GameLabel::Listed(listing) => {
                let (japanese, english) = (listing.japanese.into(), listing.english.into());
                text!(
                    "game-title",
                    title = Value::Translated { japanese, english }
                )
            }
        }
    }

    /// A usual check of the game.
    pub fn example_of(game: GameLabel) -> Value {
        match game {
            GameLabel::Named(name) => Self::of_family("example", name).into(),
            GameLabel::Listed(listing) => Value::Notation(listing.examples[0].into()),
        }
    }

    /// The game's own message of a family, or for a declared game the one that they all share.
    pub fn about(game: GameLabel, family: &str) -> Self {
        match game {
            GameLabel::Named(name) => Self::of_family(family, name),
            GameLabel::Listed(_) => Self::of_family(family, "declared"),
        }
    }

    pub fn with(mut self, argument: &'static str, value: impl Into<Value>) -> Self {
        self.args.push((argument.into(), value.into()));
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Int(i64),
    /// Two decimals.
    Real(f64),
    Chance(#[serde(with = "super::both_tails")] Chance),
    /// Without its percent sign, for a crowded table.
    BareChance(#[serde(with = "super::both_tails")] Chance),
    /// An improvement, with its sign; `None` is no change at all.
    Gain(Option<f64>),
    /// A share from 0 to 1, drawn.
    Bar(f64),
    /// A square in the colour of a chart's line, by that line's position.
    Swatch(usize),
    /// Notation or a user's words, to be shown as they are.
    Plain(String),
    /// The same, set as code.
    Code(String),
    /// An example of the bot's own, for a message that sets it as code.
    Notation(Cow<'static, str>),
    /// A name that a game's declaration gives in both languages.
    Translated {
        japanese: Cow<'static, str>,
        english: Cow<'static, str>,
    },
    /// An option, by the name that it has in the reader's language.
    OptionName {
        command: String,
        option: String,
    },
    Text(Text),
    List(Vec<Value>),
    /// Values with a space between them.
    Spaced(Vec<Value>),
    /// Values with nothing between them.
    Run(Vec<Value>),
}

impl Value {
    pub const EMPTY: Self = Self::Run(Vec::new());

    /// In percentage points.
    pub fn gain(new: Chance, old: Chance) -> Self {
        Self::Gain(
            new.beats(old)
                .then(|| 100.0 * (new.hit() - old.hit()).max(0.0)),
        )
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// The first items of a list, and how many more there are.
    pub fn at_most(most: usize, mut items: Vec<Self>) -> Self {
        if items.len() > most {
            let more = text!("and-more", count = items.len() - most);
            items.truncate(most);
            items.push(more.into());
        }
        Self::List(items)
    }

    /// At most `longest` characters of `text`.
    pub fn clipped(text: &str, longest: usize) -> Self {
        Self::Plain(clip(text, longest))
    }
}

pub fn clip(text: &str, longest: usize) -> String {
    match text.chars().nth(longest) {
        None => text.to_owned(),
        Some(_) => text.chars().take(longest - 1).chain(['…']).collect(),
    }
}

/// A check set for reading. The parser takes this form too.
pub fn notation(check: &Check) -> String {
    let Printed { dice, goal } = check.printed();
    // It may hold a player's own words.
    if !check.has_odds() {
        return dice;
    }
    let dice = dice
        .replace("+-", "-")
        .replace('*', "×")
        .replace("<=", " ≤ ");
    let Some(goal) = goal else { return dice };
    let sign = match goal.comparison {
        Comparison::AtLeast => "≥",
        Comparison::AtMost => "≤",
        Comparison::Unequal => "≠",
        other => sign_of(other),
    };
    format!("{dice} {sign} {}", goal.target)
}

macro_rules! values_from {
    ($($from:ty => $make:expr),* $(,)?) => {
        $(impl From<$from> for Value {
            fn from(value: $from) -> Self {
                ($make)(value)
            }
        })*
    };
}

values_from! {
    i32 => |n: i32| Value::Int(n.into()),
    usize => |n: usize| Value::Int(n as i64),
    f64 => Value::Real,
    Chance => Value::Chance,
    String => Value::Plain,
    &str => |text: &str| Value::Plain(text.to_owned()),
    Text => Value::Text,
    &Check => |check| Value::clipped(&notation(check), 60),
    Span => |Span { low, high }| if low == high { low.into() } else { text!("span", low = low, high = high).into() },
}
