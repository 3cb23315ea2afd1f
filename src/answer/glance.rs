//! A check's odds in one line.

use super::{Refusal, Text, Value};
use crate::notation::{Alternatives, Check, Line, Reader};
use crate::odds::{Chance, Meter};

/// The work allowed for odds that are only mentioned in passing.
pub const INSTANT: u64 = 200_000;

#[derive(Clone, Copy)]
pub struct Glance {
    /// `None` without a target.
    pub chance: Option<Chance>,
    pub mean: f64,
}

impl Glance {
    /// `None` for dice too heavy to work out, and for what has no odds.
    pub fn at(check: &Check, meter: &Meter) -> Option<Self> {
        if !check.has_odds() {
            return None;
        }
        let curve = check.curve(meter).ok()?;
        Some(Self {
            chance: check.target().map(|target| curve.chance(target)),
            mean: curve.mean(),
        })
    }
}

/// Refuses a list with something in it such as a pick or a calculation.
pub fn require_odds(lines: &[Line]) -> Result<(), Refusal> {
    match lines.iter().find(|line| !line.check.has_odds()) {
        Some(line) => Err(text!("refused-no-odds", check = &line.check).into()),
        None => Ok(()),
    }
}

/// The check as it was read, with its odds where those take no more work than `most`.
pub fn one_line(check: &Check, meter: &Meter, most: u64) -> Value {
    worded(check, meter.sparing(most, |part| Glance::at(check, part)))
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

/// The likeliest to pass, or without a target the highest. `None` if this reader can roll none.
pub fn best_of(Alternatives(texts): Alternatives, reader: Reader) -> Option<String> {
    let mut best: Option<(f64, String)> = None;
    for text in texts {
        let Ok(line) = reader.read(&text) else {
            continue;
        };
        let glance = reader.meter.sparing(Meter::AUTOCOMPLETE / 4, |part| {
            Glance::at(&line.check, part)
        });
        let worth = glance.map_or(f64::MIN, |glance| {
            glance.chance.map_or(glance.mean, |chance| chance.value())
        });
        if best.as_ref().is_none_or(|(so_far, _)| worth > *so_far) {
            best = Some((worth, text));
        }
    }
    best.map(|(_, text)| text)
}
