//! How several questions show a check, step it and offer to roll it.

use crate::action::RollCheck;
use crate::answer::{Offer, Plot, Refusal, Text, Value};
use crate::games::dx::notation::own;
use crate::games::dx::rules;
use crate::games::dx::rules::Pool;
use crate::games::dx::rules::attack::Damage;
use crate::notation::{Check, Mistake};
use crate::odds::limits::DICE;
use crate::odds::{Curve, Span};

/// With its `dice` or its `crit` moved, unless that takes it out of its range.
pub fn stepped(check: &Check, step: &str, by: i32) -> Option<Check> {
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
pub fn mistaken(mistake: Mistake, example: Text) -> Refusal {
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
pub fn label(pool: Pool) -> String {
    format!("{}DX{}", pool.dice(), pool.crit().value())
}

/// A named line for each.
pub fn damage_plot(lines: Vec<(impl Into<Value>, Damage)>) -> Plot {
    let shown = Span::joining(lines.iter().map(|(_, damage)| damage.span()));
    let mut plot = Plot::new(text!("column-damage"), text!("attack-caption"), shown, None);
    for (name, damage) in lines {
        plot.line(String::new(), name, move |least| damage.chance(least));
    }
    plot
}

/// A button that rolls it, unless it has more dice than can be rolled.
pub fn rolling(label: Text, check: rules::Check) -> Option<Offer> {
    DICE.check(check.pool.dice()).ok()?;
    Some(Offer::new(label, RollCheck::once(check)))
}
