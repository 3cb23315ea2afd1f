//! A check's odds in one line.

use super::{Refusal, Text, Value};
use crate::notation::Check;
use crate::odds::Chance;

/// Nanoseconds for odds that are only mentioned in passing.
pub const INSTANT: u64 = 100_000;

#[derive(Clone, Copy)]
pub struct Glance {
    /// `None` without a target.
    pub chance: Option<Chance>,
    pub mean: f64,
}

impl Glance {
    /// `None` for dice too heavy to work out.
    pub fn at(check: &Check) -> Option<Self> {
        Refusal::unless_affordable([check]).ok()?;
        let curve = check.curve();
        Some(Self {
            chance: check.target().map(|target| curve.chance(target)),
            mean: curve.mean(),
        })
    }
}

/// The check as it was read, with its odds where those come within `budget` nanoseconds.
pub fn one_line(check: &Check, budget: u64) -> Value {
    worded(
        check,
        if check.cost() <= budget {
            Glance::at(check)
        } else {
            None
        },
    )
}

pub fn worded(check: &Check, odds: Option<Glance>) -> Value {
    match odds {
        Some(Glance { chance, mean }) => headline(check, chance, mean).into(),
        None => check.into(),
    }
}

/// The check with its chance, or without a target its average.
pub fn headline(check: &Check, chance: Option<Chance>, mean: f64) -> Text {
    match chance {
        Some(chance) => text!("title-chance", check = check, chance = chance),
        None => text!("title-average", check = check, mean = mean),
    }
}
