//! A character's combos, as things to choose between.

use super::standing::ENCROACHMENT;
use crate::answer::question::{Form, Typed};
use crate::answer::{Refusal, Text, Value};
use crate::character::{Entry, Playing};
use crate::games::dx::notation::COST;
use crate::games::dx::rules::Check;
use crate::notation::counters::Operation;
use crate::notation::{Line, Mistake};
use crate::odds::Meter;

/// Something that they can roll now.
pub struct Ready<'a> {
    pub entry: &'a Entry,
    pub check: Check,
}

fn unread(entry: &Entry, mistake: &Mistake) -> Refusal {
    let name = Value::clipped(&entry.name, 40);
    text!(
        "combo-unread",
        name = name,
        cause = Text::from(&mistake.cause)
    )
    .into()
}

/// `None` for an entry that is only a cost, or is no check of this game.
pub fn check_of(entry: &Entry, who: &Playing, meter: &Meter) -> Result<Option<Check>, Refusal> {
    if entry.tiers.is_empty() {
        return Ok(None);
    }
    let line = who
        .line(entry, meter)
        .map_err(|mistake| unread(entry, &mistake))?;
    Ok(line.check.downcast().copied())
}

/// The encroachment that it adds. Dice in a cost count as their average, rounded up.
pub fn cost_of(entry: &Entry, who: &Playing, meter: &Meter) -> Result<i32, Refusal> {
    let mut cost = 0.0;
    for line in &entry.costs {
        let read = who.reading(meter, |reader| reader.read_counters(line));
        for step in read.map_err(|mistake| unread(entry, &mistake))?.steps {
            if ENCROACHMENT.is_called(&step.counter) && matches!(step.operation, Operation::Add) {
                cost += step.amount.distribution(meter)?.mean();
            }
        }
    }
    Ok(((cost - 1e-9).ceil() as i32).clamp(0, COST.max))
}

/// Their attacks or, if they have none, all their combos that are rolled.
pub fn rivals<'a>(who: &'a Playing, meter: &Meter) -> Result<Vec<Ready<'a>>, Refusal> {
    let mut combos = Vec::new();
    for entry in who.entries() {
        // A plain check that can't be read was reported when it was imported.
        let check = match check_of(entry, who, meter) {
            Err(_) if !entry.is_combo() => None,
            read => read?,
        };
        if let Some(check) = check.filter(|check| entry.is_combo() || check.tags.power.is_some()) {
            combos.push(Ready { entry, check });
        }
    }
    if combos.iter().any(|combo| combo.check.tags.power.is_some()) {
        combos.retain(|combo| combo.check.tags.power.is_some());
    }
    Ok(combos)
}

/// With no effects given, `dx choose` weighs their combos.
pub fn fill(form: &mut Form, who: &Playing, meter: &Meter) -> Result<(), Refusal> {
    if form.typed.contains_key("effects") {
        return Ok(());
    }
    let mut lines = Vec::new();
    for Ready { entry, check } in rivals(who, meter)? {
        lines.push(Line {
            comment: format!("{}% {}", cost_of(entry, who, meter)?, entry.name),
            ..crate::notation::Check::from(check).into()
        });
    }
    if !lines.is_empty() {
        form.typed.insert("combos", Typed::Party(lines));
    }
    Ok(())
}
