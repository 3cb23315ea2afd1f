//! Effects with their costs and names: `C-3(7) 2% コンセントレイト, +3D+2 3% 一閃`.

use super::{items, scanner_for};
use crate::games::dx::rules::Adjustment;
use crate::notation::{Cause, Parsed, Scanner, tidy};
use crate::odds::limits::Limit;
use std::fmt;

pub const COST: Limit = Limit::new("cost", 0, 999);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Currency {
    Encroachment,
    Experience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub amount: i32,
    pub currency: Currency,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedEffect {
    pub adjustment: Adjustment,
    pub cost: Cost,
    /// Empty where none was given.
    pub name: String,
}

/// A word comes before those that it begins with.
const UNITS: &[(&str, Currency)] = &[
    ("%", Currency::Encroachment),
    ("点", Currency::Experience),
    ("PTS", Currency::Experience),
    ("PT", Currency::Experience),
    ("XP", Currency::Experience),
];

fn eat_cost(scanner: &mut Scanner) -> Option<Cost> {
    scanner.attempt(|scanner| {
        scanner.skip_spaces();
        let amount = scanner.digits()?;
        scanner.skip_spaces();
        let currency = scanner.eat_one_of(UNITS)?;
        Some(Cost { amount, currency })
    })
}

/// `4% 一の型`, as a whole check's cost and name are written after it.
pub fn cost_and_name(text: &str) -> Option<(Cost, String)> {
    let mut scanner = scanner_for(text);
    let cost = eat_cost(&mut scanner)?;
    COST.check(cost.amount).ok()?;
    Some((cost, tidy(scanner.rest())))
}

pub fn read_effects(text: &str) -> Parsed<Vec<NamedEffect>> {
    items(text).map(read_effect).collect()
}

/// An adjustment, a cost, or dice such as `3D` whose sign was left out.
fn is_at_notation(scanner: &mut Scanner) -> bool {
    let start = scanner.position;
    let mut found = Adjustment::read(scanner).is_err() || scanner.position > start;
    scanner.position = start;
    found |= eat_cost(scanner).is_some() || (scanner.digits().is_some() && scanner.eat("D"));
    scanner.position = start;
    found
}

/// The words up to the end, or to one that is notation.
fn read_name(scanner: &mut Scanner) -> String {
    let text = scanner.rest();
    scanner.skip_spaces();
    while scanner.peek().is_some() && !is_at_notation(scanner) {
        while scanner.peek().is_some_and(|c| c != ' ') {
            scanner.position += 1;
        }
        scanner.skip_spaces();
    }
    tidy(&text[..text.len() - scanner.rest().len()])
}

/// The name may come first or last.
fn read_effect(text: &str) -> Parsed<NamedEffect> {
    let scanner = &mut scanner_for(text);
    let name_before = read_name(scanner);
    let start = scanner.position;
    let adjustment = Adjustment::read(scanner)?;
    if scanner.position == start {
        return Err(scanner.mistake(Cause::Named("effect-empty")));
    }
    let cost_start = scanner.position;
    let Some(cost) = eat_cost(scanner) else {
        return Err(scanner.mistake(Cause::Named("cost-missing")));
    };
    scanner.blame(cost_start, COST.check(cost.amount))?;
    let name_after = read_name(scanner);
    if scanner.peek().is_some() {
        return Err(scanner.mistake(Cause::Named("effect-stray")));
    }
    Ok(NamedEffect {
        adjustment,
        cost,
        name: tidy(&format!("{name_before} {name_after}")),
    })
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.currency {
            Currency::Encroachment => write!(out, "{}%", self.amount),
            Currency::Experience => write!(out, "{}pt", self.amount),
        }
    }
}
