//! How a defender meets an attack, and what comes of it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::order::Side;
use crate::answer::{Intent, Text, Value};
use crate::character::LoadedCharacter;
use crate::notation::{Check, name_key};
use crate::odds::Chance;

pub struct Defender<'a> {
    /// `None` for a player who opposes a roll without a character.
    pub who: Option<&'a LoadedCharacter>,
    pub side: Side,
    /// The check that they have typed to oppose with.
    pub typed: Option<Check>,
    /// What comes off a hit: their armour as far as it counts and any reduction, less any damage that has been added.
    pub taken_off: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    Dodge,
    Guard,
    FightBack,
    Oppose,
    Nothing,
}

/// One way for a defender to meet an attack.
pub struct Reacting {
    pub reaction: Reaction,
    /// Its button's.
    pub label: Text,
    /// Tells it from the game's other ways to make the same reaction, such as with another skill.
    pub way: u32,
    pub roll: Option<Intent>,
    /// The score of one that is not rolled.
    pub fixed: Option<i32>,
    /// What it would give.
    pub outlook: Value,
    /// That the attack fells them all the same.
    pub falls: Option<Chance>,
    pub advised: bool,
}

impl Reacting {
    pub fn new(reaction: Reaction, outlook: impl Into<Value>) -> Self {
        Self {
            reaction,
            label: reaction.label(),
            way: 0,
            roll: None,
            fixed: None,
            outlook: outlook.into(),
            falls: None,
            advised: false,
        }
    }

    pub fn rolling(self, roll: impl Into<Intent>) -> Self {
        Self {
            roll: Some(roll.into()),
            ..self
        }
    }

    pub fn falling(self, falls: Option<Chance>) -> Self {
        Self { falls, ..self }
    }

    pub fn advised_if(self, advised: bool) -> Self {
        Self { advised, ..self }
    }
}

impl Reaction {
    /// One that is made by saying so, with no dice.
    pub fn worded(text: &str) -> Option<Self> {
        match name_key(text).trim_end_matches(['!', '。']) {
            "ガード" | "guard" => Some(Self::Guard),
            "応戦" | "fight back" => Some(Self::FightBack),
            "リアクションなし" | "リアクション無し" | "リアクション放棄" | "no reaction" => {
                Some(Self::Nothing)
            }
            _ => None,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Dodge => text!("button-dodge"),
            Self::Guard => text!("button-guard"),
            Self::FightBack => text!("button-fight-back"),
            Self::Oppose => text!("button-oppose"),
            Self::Nothing => text!("button-no-reaction"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Hit,
    Miss,
    Tie,
    /// The defender wins, and may deal damage to the attacker.
    Countered,
}

impl Verdict {
    /// The higher rank wins. A defender who doesn't roll loses.
    pub fn of_opposed(attack: i32, defence: Option<i32>) -> Self {
        match Some(attack).cmp(&defence) {
            Ordering::Greater => Self::Hit,
            Ordering::Equal => Self::Tie,
            Ordering::Less => Self::Countered,
        }
    }
}
