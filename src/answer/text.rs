//! What an answer says, as a message's key and typed values.

use crate::odds::{Chance, Check, Span};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

/// `text!("key", name = value, ...)`
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::answer::Text {
            key: $key.into(),
            args: vec![$((stringify!($name), $crate::answer::Value::from($value))),*],
        }
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub key: Cow<'static, str>,
    pub args: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    /// Two decimals.
    Real(f64),
    Chance(Chance),
    /// Without its percent sign, for a crowded table.
    BareChance(Chance),
    /// An improvement, with its sign; `None` is no change at all.
    Gain(Option<f64>),
    /// A share from 0 to 1, drawn.
    Bar(f64),
    /// Notation or a user's words, to be shown as they are.
    Plain(String),
    /// The same, set as code.
    Code(String),
    Text(Text),
    List(Vec<Value>),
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
    let printed = check.to_string().replace('*', "×");
    let Some(at) = printed.find(['<', '>', '=']) else {
        return printed;
    };
    let (dice, goal) = printed.split_at(at);
    let (sign, target) = goal.split_at(goal.rfind(['<', '>', '=']).map_or(0, |last| last + 1));
    let sign = [(">=", "≥"), ("<=", "≤"), ("<>", "≠")]
        .into_iter()
        .find(|s| s.0 == sign)
        .map_or(sign, |s| s.1);
    format!("{dice} {sign} {target}")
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

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}
