//! The uses of a Titus, and their names.

use crate::answer::{Text, Value};
use crate::games::dx::rules::titus::{DICE_EACH, Raised, Split};
use crate::odds::Chance;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    AddD10,
    AddDice,
    LowerCrit,
}

impl Use {
    /// Of one Titus.
    pub fn of(split: Split) -> Self {
        if split.add_d10 > 0 {
            Self::AddD10
        } else if split.add_dice > 0 {
            Self::AddDice
        } else {
            Self::LowerCrit
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::AddD10 => text!("choice-keep-titus", count = 1),
            Self::AddDice => text!("choice-add-dice", count = DICE_EACH),
            Self::LowerCrit => text!("choice-lower-crit"),
        }
    }
}

#[derive(Serialize)]
pub struct ByUse<T> {
    add_d10: Option<T>,
    add_dice: Option<T>,
    lower_crit: Option<T>,
}

impl<T> ByUse<T> {
    pub fn new(values: impl IntoIterator<Item = (Split, T)>) -> Self {
        let mut all = Self {
            add_d10: None,
            add_dice: None,
            lower_crit: None,
        };
        for (split, value) in values {
            match Use::of(split) {
                Use::AddD10 => all.add_d10 = Some(value),
                Use::AddDice => all.add_dice = Some(value),
                Use::LowerCrit => all.lower_crit = Some(value),
            }
        }
        all
    }
}

pub fn in_words(split: Split) -> Value {
    let mut uses = Vec::new();
    if split.lower_crit > 0 {
        uses.push(text!("choice-lower-crit-by", count = split.lower_crit));
    }
    if split.add_dice > 0 {
        uses.push(text!("choice-add-dice", count = DICE_EACH * split.add_dice));
    }
    if split.add_d10 > 0 {
        uses.push(text!("choice-keep-titus", count = split.add_d10));
    }
    Value::list(uses)
}

/// Short enough for a table: `C-2 +10D +1D10`.
pub fn in_notation(split: Split) -> Value {
    let mut uses = Vec::new();
    if split.lower_crit > 0 {
        uses.push(format!("C-{}", split.lower_crit));
    }
    if split.add_dice > 0 {
        uses.push(format!("+{}D", DICE_EACH * split.add_dice));
    }
    if split.add_d10 > 0 {
        uses.push(format!("+{}D10", split.add_d10));
    }
    uses.join(" ").into()
}

/// The numbers of Tituses that get a line on the chart.
pub fn charted(count: usize) -> Vec<usize> {
    let mut counts = vec![1, count.div_ceil(2), count];
    counts.dedup();
    counts
}

pub struct Tried {
    pub split: Split,
    pub odds: Raised,
    pub chance: Chance,
}
