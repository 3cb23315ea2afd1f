//! A change to a character: what is asked for, and what came of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::UseCount;
use super::effects::{Effect, Until, Uses};
use super::state::PaidUse;
use crate::notation::{Variable, read_number};
use crate::odds::limits::OutOfRange;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A gain, or damage. It stops at the counter's bounds.
    Add {
        name: String,
        amount: i32,
    },
    /// A purchase. It is refused unless they have that much.
    Spend {
        name: String,
        amount: i32,
    },
    /// Only of a value that the character has, or that their game knows. It may pass a maximum.
    Set {
        name: String,
        number: i32,
    },
    Define(Variable),
    /// Holds an effect, in place of any of its name.
    Gain(Effect),
    /// Loses the effect of this name.
    End(String),
    /// Remembers an effect, to give it again by its name.
    Learn(Effect),
    NotePaid(Option<PaidUse>),
    /// One more use of the effect with this name.
    UseEffect {
        name: String,
        uses: Uses,
    },
    RestoreUses(UseCount),
    /// This and the next three hold for one fight, and outside any do nothing.
    SetInitiative(i32),
    MoveTo(Option<String>),
    /// One more use of the entry with this id.
    Use(u32),
    /// Adds to the damage that an enemy is seen to have taken, which stays at 0 or more.
    CountDamage(i32),
}

impl Change {
    pub fn add(name: &str, amount: i32) -> Self {
        Self::Add {
            name: name.to_owned(),
            amount,
        }
    }

    pub fn spend(name: &str, amount: i32) -> Self {
        Self::Spend {
            name: name.to_owned(),
            amount,
        }
    }

    pub fn set(name: &str, number: i32) -> Self {
        Self::Set {
            name: name.to_owned(),
            number,
        }
    }
}

/// What a counter or a variable holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Held {
    Number(i32),
    Text(String),
}

impl Held {
    pub(super) fn of(text: &str) -> Self {
        match read_number(text) {
            Some(number) if number.to_string() == text => Self::Number(number),
            _ => Self::Text(text.to_owned()),
        }
    }

    pub fn number(&self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => read_number(text),
        }
    }
}

impl fmt::Display for Held {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// How a value came to its new one. Only after `Added` does it still depend on every earlier change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    Added,
    Set,
    /// A bound stopped it short of this.
    StoppedShortOf(i32),
}

/// What a change did. It is stored, for undoing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Changed {
    Value(ValueChanged),
    Effect {
        old: Option<Effect>,
        new: Option<Effect>,
    },
    Learned {
        old: Option<Effect>,
        new: Option<Effect>,
    },
    Paid {
        old: Option<PaidUse>,
        new: Option<PaidUse>,
    },
    /// `None` is the sheet's.
    Initiative {
        old: Option<i32>,
        new: Option<i32>,
    },
    Uses {
        entry: u32,
        by: i32,
    },
    DamageCounted(i32),
    /// `most` is its limit, and `None` where uses were given back.
    EffectUsed {
        by: UseCount,
        most: Option<i32>,
    },
    Place {
        old: Option<String>,
        new: Option<String>,
    },
}

impl Changed {
    /// What would make the same change to the character as they stand later: a loss stays a loss of as much.
    pub fn again(&self) -> Option<Change> {
        Some(match self.clone() {
            Self::Value(ValueChanged {
                name,
                old,
                new,
                movement,
            }) => {
                let (old, new) = (old.and_then(|old| old.number()), new?);
                match (movement, old, new.number()) {
                    (Movement::Added, Some(old), Some(new))
                    | (Movement::StoppedShortOf(new), Some(old), _) => {
                        Change::add(&name, new.saturating_sub(old))
                    }
                    _ => Change::Define(Variable {
                        name,
                        value: new.to_string(),
                    }),
                }
            }
            Self::Effect {
                new: Some(effect), ..
            } => Change::Gain(effect),
            Self::Effect { old, new: None } => Change::End(old?.name),
            Self::Learned { new, .. } => Change::Learn(new?),
            Self::Paid { new, .. } => Change::NotePaid(new),
            Self::Initiative { new, .. } => Change::SetInitiative(new?),
            Self::Uses { entry, .. } => Change::Use(entry),
            Self::DamageCounted(amount) => Change::CountDamage(amount),
            Self::EffectUsed {
                by,
                most: Some(count),
            } => Change::UseEffect {
                name: by.name,
                uses: Uses { count, per: by.per },
            },
            Self::EffectUsed { by, most: None } => Change::RestoreUses(UseCount {
                count: -by.count,
                ..by
            }),
            Self::Place { new, .. } => Change::MoveTo(new),
        })
    }

    /// Whether the table sees it on an enemy too.
    pub fn is_seen_by_all(&self) -> bool {
        matches!(self, Self::Effect { .. } | Self::Place { .. })
    }

    /// Whether, made in a fight, it is kept by the fight.
    pub fn ends_with_fight(&self) -> bool {
        match self {
            Self::Value(_) | Self::Learned { .. } | Self::Paid { .. } => false,
            Self::Effect { old, new } => old.iter().chain(new).all(Effect::ends_with_fight),
            Self::EffectUsed { by, .. } => by.per < Until::Session,
            Self::Initiative { .. }
            | Self::Uses { .. }
            | Self::DamageCounted(_)
            | Self::Place { .. } => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueChanged {
    pub name: String,
    /// `None` where there was no such value.
    pub old: Option<Held>,
    pub new: Option<Held>,
    pub movement: Movement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChangeError {
    Unknown(String),
    NotANumber(String),
    /// It follows from another value.
    Derived(String),
    /// It names a check that wouldn't follow it.
    FixedCheck(String),
    /// An Undo would not give what the other changes do without the undone one.
    Overtaken(String),
    TooFew {
        name: String,
        held: i32,
    },
    Circular(String),
    OutOfRange(OutOfRange),
}

impl From<OutOfRange> for ChangeError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}
