//! Double Cross questions.

mod attack;
mod backtrack;
mod bonus_dice;
mod boost;
mod boss;
mod chart;
mod choose;
mod defence;
mod odds;
mod rescue;
mod stakes;
#[cfg(test)]
mod tests;
mod titus;

pub use attack::Attack;
pub use backtrack::Backtrack;
pub use boss::Boss;
pub use chart::ChartSheet;
pub use choose::Choose;
pub use odds::Odds;
pub use rescue::Rescue;
pub use stakes::{Stakes, VISIBLE};
pub use titus::Titus;

use super::notation::own;
use super::rules::attack::Damage;
use super::rules::{self, Pool};
use crate::action::RollCheck;
use crate::answer::{Kind, Offer, Plot, Refusal, Text, Value};
use crate::notation::{Check, Mistake};
use crate::odds::limits::DICE;
use crate::odds::{Curve, Span};

pub const ALL: &[&Kind] = &[
    &Odds::KIND,
    &Choose::KIND,
    &ChartSheet::KIND,
    &Titus::KIND,
    &Rescue::KIND,
    &Attack::KIND,
    &Backtrack::KIND,
    &Boss::KIND,
];

/// With its `dice` or its `crit` moved, unless that takes it out of its range.
fn stepped(check: &Check, step: &str, by: i32) -> Option<Check> {
    let (dice, crit) = if step == "dice" { (by, 0) } else { (0, by) };
    let check = own(check).ok()?;
    let pool = Pool::new(
        check.pool.dice() + dice,
        check.pool.crit().value() + crit,
        check.pool.modifier(),
    );
    Some(check.with_pool(pool.ok()?).into())
}

/// A mistake in an option that is no check, with an example of that option in place of a check's.
fn mistaken(mistake: Mistake, example: Text) -> Refusal {
    let mut refusal = Refusal::from(mistake);
    refusal.0.pop();
    refusal.with(text!("mistake-example", example = example))
}

impl From<rules::Check> for Value {
    fn from(check: rules::Check) -> Self {
        Self::from(&Check::from(check))
    }
}

/// A pool's name on a chart. The modifier is the same on every line, so it is left out.
fn label(pool: Pool) -> String {
    format!("{}DX{}", pool.dice(), pool.crit().value())
}

/// A named line for each.
fn damage_plot(lines: Vec<(impl Into<Value>, Damage)>) -> Plot {
    let shown = Span::joining(lines.iter().map(|(_, damage)| damage.span()));
    let mut plot = Plot::new(text!("column-damage"), text!("attack-caption"), shown, None);
    for (name, damage) in lines {
        plot.line(String::new(), name, move |least| damage.chance(least));
    }
    plot
}

/// A button that rolls it, unless it has more dice than can be rolled.
fn rolling(label: Text, check: rules::Check) -> Option<Offer> {
    DICE.check(check.pool.dice()).ok()?;
    Some(Offer::new(label, RollCheck::once(check)))
}
