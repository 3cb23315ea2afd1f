//! What follows from a character's rolls and counters, and what they may do next.

use super::deeds::{Damage, Raise, Raising, Routine, Task};
use super::habits::GENERAL_POWER;
use super::rules::{Bonus, bonus_in};
use super::standing::{self, HP};
use super::{Overed, filling, party, tiers};
use crate::answer::character::{CharacterAdvice, Rolled, Seat};
use crate::answer::question::{Form, Named};
use crate::answer::{Answer, Offer, Refusal, Request, Text, Value};
use crate::character::{Entry, Playing};
use crate::games::dx::questions;
use crate::games::dx::rules::backtrack::Odds;
use crate::games::dx::rules::{Amount, Check};
use crate::notation::{NamedChecks, Scanner, core_of, name_key};
use crate::odds::Meter;

const MOST_COMBOS_NAMED: usize = 4;

impl CharacterAdvice for Overed {
    fn shown(&self, counter: &str, value: Value) -> Value {
        if standing::ENCROACHMENT.is_called(counter) {
            Value::Run(vec![value, "%".into()])
        } else {
            value
        }
    }

    fn follows(&self, before: &Playing, after: &Playing, meter: &Meter, answer: &mut Answer) {
        let is_coming_back = standing::encroachment(after) < standing::encroachment(before);
        let mut news = Vec::new();
        if standing::bonus_dice(before) != standing::bonus_dice(after) {
            news.push(text!(
                "overed-bonus-now",
                dice = standing::bonus_dice(after)
            ));
        }
        news.extend(new_tiers(before, after));
        if !news.is_empty() {
            answer.say(text!("overed-follows", news = Value::list(news)));
        }
        let has_moved = standing::backtrack(before) != standing::backtrack(after);
        if has_moved
            && !is_coming_back
            && let Some(odds) = backtrack_odds(after, meter)
            && !odds.lost_after(0).is_impossible()
        {
            answer.say(risk(&odds));
        }
        if is_down(after) && !is_down(before) {
            answer.say(text!("overed-down"));
            offer_resurrect(after, answer);
        }
    }

    fn explain(&self, entry: &Entry, who: &Playing, meter: &Meter) -> Option<Text> {
        let tier = who.tier(entry)?;
        let encroachment = standing::encroachment(who);
        let mut parts = Vec::new();
        if !tier.condition.is_empty() {
            let said = if tiers::holds(tier, encroachment) {
                text!("overed-tier")
            } else {
                text!("overed-nearest-tier")
            };
            parts.push(said.with("condition", Value::clipped(&tier.condition, 20)));
        }
        let dice = standing::bonus_dice(who);
        let table = standing::bonus_table(who);
        if bonus_in(&tier.formula, who, meter).is_some_and(|bonus| bonus != Bonus::WorkedOut) {
            if table.matters_at(encroachment) {
                parts.push(text!(
                    "overed-bonus-by-table",
                    dice = dice,
                    table = Text::of_family("pick", table.name())
                ));
            } else if dice > 0 {
                parts.push(text!("overed-bonus", dice = dice));
            }
        }
        if parts.is_empty() {
            return None;
        }
        Some(text!(
            "overed-explained",
            rate = encroachment,
            parts = Value::list(parts)
        ))
    }

    fn after_roll(&self, rolled: Rolled, meter: &Meter, answer: &mut Answer) {
        let (Some(&check), Some(entry)) = (rolled.check.downcast::<Check>(), rolled.entry) else {
            return;
        };
        let Rolled { outcome, who, .. } = rolled;
        let mut check = check;
        if check.tags.power.is_none() && is_attack_skill(entry) {
            check = check.with_power(general_power(who, meter));
        }
        let wealth = who
            .number(standing::WEALTH.name())
            .filter(|&held| held > 0 && takes_wealth(entry));

        // In place of what any roll offers, since the character knows more.
        let rescue = questions::Rescue::with_wealth(&check, outcome, wealth);
        answer.offers = rescue.map(questions::Rescue::offer).into_iter().collect();
        answer.offers.extend(Damage::offer(check, outcome));
        // With a target, the rescue weighs this. Without one, only the player knows whether it is enough.
        if check.target.is_none()
            && (entry.is_combo() || check.tags.power.is_some())
            && !outcome.fumble
        {
            answer
                .offers
                .push(Raise::offer(check, outcome.total, Raising::Titus, 0));
        }
    }

    fn dashboard(&self, who: &Playing, meter: &Meter, answer: &mut Answer) {
        let table = Text::of_family("pick", standing::bonus_table(who).name());
        answer.say(text!(
            "overed-bonus-by-table",
            dice = standing::bonus_dice(who),
            table = table
        ));
        answer.say(
            backtrack_odds(who, meter).map_or(text!("overed-risk-needs-lois"), |odds| risk(&odds)),
        );
        if is_down(who) {
            offer_resurrect(who, answer);
        }
        answer
            .offers
            .extend([Task::Scene, Task::Impulse].map(Routine::offer));
        if let Some(backtrack) = standing::backtrack(who) {
            answer.offers.push(Offer::new(
                text!("button-backtrack"),
                questions::Backtrack::about(backtrack),
            ));
        }
        answer.offers.push(Routine::offer(Task::NewSession));
    }

    fn deed_called(&self, typed: &str, _: &Playing) -> Option<Request> {
        let task = match name_key(typed).as_str() {
            "登場" | "シーン登場" | "登場侵蝕" | "scene" => Task::Scene,
            "衝動" | "衝動判定" | "impulse" => Task::Impulse,
            "リザレクト" | "resurrect" => Task::Resurrect,
            _ => return None,
        };
        Some(Routine { task }.into())
    }

    fn fill(&self, form: &mut Form, who: &Playing, meter: &Meter) -> Result<(), Refusal> {
        filling::fill(form, who, meter)
    }

    fn fill_party(&self, form: &mut Form, seats: &[Seat], meter: &Meter) -> Result<(), Refusal> {
        party::fill(form, seats, meter)
    }
}

/// The combos that have moved to another tier.
fn new_tiers(before: &Playing, after: &Playing) -> Option<Text> {
    let mut moved = after
        .entries()
        .iter()
        .filter(|entry| entry.tiers.len() > 1 && before.tier(entry) != after.tier(entry))
        .peekable();
    let condition = &after.tier(moved.peek()?)?.condition;
    let (alike, others): (Vec<_>, Vec<_>) = moved.partition(|entry| {
        after
            .tier(entry)
            .is_some_and(|tier| tier.condition == *condition)
    });
    if !others.is_empty() || alike.len() > MOST_COMBOS_NAMED {
        return Some(text!(
            "overed-many-tiers-now",
            count = alike.len() + others.len()
        ));
    }
    let names = Value::list(alike.iter().map(|entry| Value::clipped(&entry.name, 16)));
    Some(text!(
        "overed-tiers-now",
        names = names,
        condition = Value::clipped(condition, 20)
    ))
}

fn backtrack_odds(who: &Playing, meter: &Meter) -> Option<Odds> {
    Odds::new(standing::backtrack(who)?, meter).ok()
}

fn risk(odds: &Odds) -> Text {
    text!(
        "overed-risk",
        lost = odds.lost_after(0),
        safe = odds.safe_ceiling()
    )
}

fn is_down(who: &Playing) -> bool {
    who.number(HP.name()).is_some_and(|hp| hp <= 0)
}

fn offer_resurrect(who: &Playing, answer: &mut Answer) {
    if standing::can_resurrect(who) {
        answer
            .offers
            .push(Routine::offer(Task::Resurrect).advised());
    }
}

pub(super) fn is_attack_skill(entry: &Entry) -> bool {
    !entry.is_combo() && ["白兵", "射撃"].contains(&core_of(&entry.name))
}

fn takes_wealth(entry: &Entry) -> bool {
    ["調達", "情報"]
        .iter()
        .any(|skill| core_of(&entry.name).starts_with(skill))
}

pub(super) fn general_power(who: &Playing, meter: &Meter) -> Option<Amount> {
    let written = who
        .variables()
        .expand_except(who.text(GENERAL_POWER)?, |_| false, meter)?;
    let mut scanner = Scanner::new(&written, who.dialect());
    Amount::read(&mut scanner)
        .ok()
        .filter(|_| scanner.peek().is_none())
}
