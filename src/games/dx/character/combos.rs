//! A character's combos, as things to choose between.

use super::counters::ENCROACHMENT;
use super::palettes::GENERAL_POWER;
use crate::answer::question::Given;
use crate::answer::{Question, Refusal, Text, Value};
use crate::character::{Entry, LoadedCharacter, stats};
use crate::games::dx::notation::{COST, read_amount};
use crate::games::dx::rules::{Amount, Check};
use crate::notation::counters::Operation;
use crate::notation::{Line, Mistake, NamedChecks, core_of};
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
pub fn check_of(
    entry: &Entry,
    who: &LoadedCharacter,
    meter: &Meter,
) -> Result<Option<Check>, Refusal> {
    if entry.tiers.is_empty() {
        return Ok(None);
    }
    let line = who
        .line(entry, meter)
        .map_err(|mistake| unread(entry, &mistake))?;
    Ok(line.check.downcast().copied())
}

/// The encroachment that it adds. Dice in a cost count as their average, rounded up.
pub fn cost_of(entry: &Entry, who: &LoadedCharacter, meter: &Meter) -> Result<i32, Refusal> {
    let mut cost = 0.0;
    for line in &entry.costs {
        let read = who.reader(meter).read_counters(line);
        for step in read.map_err(|mistake| unread(entry, &mistake))?.steps {
            if ENCROACHMENT.is_called(&step.counter) && matches!(step.operation, Operation::Add) {
                cost += step.amount.distribution(meter)?.mean();
            }
        }
    }
    Ok(((cost - 1e-9).ceil() as i32).clamp(0, COST.max))
}

/// Those of `every_rival` that they can use at their encroachment.
pub fn rivals<'a>(who: &'a LoadedCharacter, meter: &Meter) -> Result<Vec<Ready<'a>>, Refusal> {
    let mut rivals = every_rival(who, meter)?;
    rivals.retain(|rival| !who.rules.is_locked(rival.entry, who));
    Ok(rivals)
}

/// Their attacks or, if they have none, all their combos that are rolled.
pub fn every_rival<'a>(who: &'a LoadedCharacter, meter: &Meter) -> Result<Vec<Ready<'a>>, Refusal> {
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

/// The attack power of a palette's one damage line that belongs to no combo, or else the sheet's own 攻撃力.
pub fn general_power(who: &LoadedCharacter, meter: &Meter) -> Option<Amount> {
    let mut words = [GENERAL_POWER].iter().chain(stats::words_for(stats::POWER));
    let written =
        who.variables()
            .expand_except(words.find_map(|word| who.text(word))?, &|_| false, meter)?;
    read_amount(&written)
}

pub fn is_attack_skill(name: &str) -> bool {
    let is_named = |skill: &&str| core_of(name) == *skill || name.contains(&format!("〈{skill}〉"));
    ["白兵", "射撃"].iter().any(is_named)
}

/// With no effects given, `dx choose` weighs their combos.
pub fn fill(question: &mut Question, who: &LoadedCharacter, meter: &Meter) -> Result<(), Refusal> {
    if question.get("effects").is_some() {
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
        question.set("combos", Given::Lines(lines));
    }
    Ok(())
}
