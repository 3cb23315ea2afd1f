//! What follows from a character's rolls and counters, and what they may do next.

use super::bonus::{self, Bonus};
use super::combos::{general_power, is_attack_skill};
use super::counters::{self, BERSERK, HP};
use super::rules::IMPULSE;
use super::skills::{ability_of, is_impulse};
use super::stakes::Stakes;
use super::{Overed, filling, tiers};
use crate::action::{RollText, dice_of};
use crate::answer::character::{CharacterAdvice, Doubt, FinishedRoll, Lineup};
use crate::answer::question::{Given, Named};
use crate::answer::{Answer, Intent, Offer, Question, Refusal, Text, Value};
use crate::character::effects::Effect;
use crate::character::{Change, Entry, LoadedCharacter};
use crate::games::dx::actions::{
    Damage, MoveBond, Raise, Raising, Revive, Routine, StartBacktrack, Task,
};
use crate::games::dx::questions;
use crate::games::dx::rules::Check;
use crate::games::dx::rules::backtrack::Odds;
use crate::notation::{NamedChecks, core_of, name_key};
use crate::odds::Meter;

const MOST_COMBOS_NAMED: usize = 4;

/// A smaller risk of being lost is left to the dashboard.
const WORTH_A_WARNING: f64 = 0.005;

impl CharacterAdvice for Overed {
    fn shown(&self, counter: &str, value: Value) -> Value {
        if counters::ENCROACHMENT.is_called(counter) {
            Value::Run(vec![value, "%".into()])
        } else {
            value
        }
    }

    fn follows(
        &self,
        before: &LoadedCharacter,
        after: &LoadedCharacter,
        meter: &Meter,
        answer: &mut Answer,
    ) {
        let is_coming_back = counters::encroachment(after) < counters::encroachment(before);
        let mut news = Vec::new();
        if counters::bonus_dice(before) != counters::bonus_dice(after) {
            news.push(text!(
                "overed-bonus-now",
                dice = counters::bonus_dice(after)
            ));
        }
        news.extend(new_tiers(before, after));
        if !news.is_empty() {
            answer.say(text!("overed-follows", news = Value::list(news)));
        }
        let has_moved = counters::backtrack(before) != counters::backtrack(after);
        if has_moved
            && !is_coming_back
            && let Some(odds) = backtrack_odds(after, meter)
            && odds.lost_after(0).reaches(WORTH_A_WARNING)
        {
            answer.say(risk(&odds));
        }
        if is_down(after) && !is_down(before) {
            answer.say(text!("overed-down"));
            offer_resurrect(after, answer);
        }
    }

    fn doubts(&self, who: &LoadedCharacter) -> Vec<Doubt> {
        super::doubts::of(who)
    }

    fn explain(
        &self,
        name: &str,
        entry: Option<&Entry>,
        who: &LoadedCharacter,
        meter: &Meter,
        answer: &mut Answer,
    ) {
        let tier = entry.and_then(|entry| who.tier(entry));
        let encroachment = counters::encroachment(who);
        let mut parts = Vec::new();
        if who.names().called(name).is_none()
            && let Some(ability) = ability_of(name)
        {
            parts.push(text!("overed-untrained", ability = ability));
        }
        if let Some(tier) = tier.filter(|tier| !tier.condition.is_empty()) {
            let condition = Value::clipped(&tier.condition, 20);
            if tiers::holds(tier, encroachment) {
                parts.push(text!("overed-tier", condition = condition));
            } else {
                answer.say(text!("overed-nearest-tier", condition = condition));
            }
        }
        let dice = counters::bonus_dice(who);
        let table = counters::bonus_table(who);
        if tier
            .map_or(Some(Bonus::Added), |tier| {
                bonus::in_formula(&tier.formula, who, meter)
            })
            .is_some_and(|bonus| bonus != Bonus::WorkedOut)
        {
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
        for part in parts {
            answer.say_beside_dice(part);
        }
    }

    fn after_roll(&self, rolled: FinishedRoll, meter: &Meter, answer: &mut Answer) -> Vec<Change> {
        let FinishedRoll {
            outcome,
            who,
            entry,
            name,
            ..
        } = rolled;
        let Some(mut check) = rolled
            .check
            .downcast::<Check>()
            .copied()
            .filter(|_| !name.is_empty())
        else {
            return Vec::new();
        };
        if check.tags.power.is_none() && is_attack_skill(name) {
            check = check.with_power(general_power(who, meter));
        }
        let wealth = wealth_for(name, who);

        // In place of what any roll offers, since the character knows more.
        answer.offers.clear();
        if let Some(rescue) = questions::Rescue::after(&check, outcome, wealth)
            && let Ok(offers) = rescue.offers(Some(who), meter)
        {
            if offers.is_empty() {
                answer.say(text!("rescue-out-of-reach"));
            }
            answer.offers = offers;
        }
        answer.offers.extend(Damage::offer(check, outcome));
        // With a target, the rescue weighs this. Without one, only the player knows whether it is enough.
        if check.target.is_none()
            && (entry.is_some_and(Entry::is_combo) || check.tags.power.is_some())
            && !outcome.fumble
            && has_titus_to_spare(who, meter)
        {
            answer
                .offers
                .push(Raise::offer(check, outcome.total, Raising::Titus, 0));
        }
        if !is_impulse(name) {
            return Vec::new();
        }
        let mut changes = Vec::new();
        if outcome.success == Some(false) {
            answer.say(text!("impulse-failed"));
            changes = who.gaining(&Effect::status(BERSERK[0])).unwrap_or_default();
        }
        // A sheet's own impulse check may have the rise for its cost.
        if entry.is_some_and(|entry| !entry.costs.is_empty()) {
            return changes;
        }
        let faces = rolled.dice.roll_many(2, 10);
        answer.say_beside_dice(dice_of(text!("impulse-encroaches").into(), &faces));
        changes.push(Change::add(
            counters::ENCROACHMENT.name(),
            faces.iter().sum(),
        ));
        changes
    }

    fn dashboard(&self, who: &LoadedCharacter, meter: &Meter, answer: &mut Answer) {
        let table = Text::of_family("pick", counters::bonus_table(who).name());
        answer.say(text!(
            "overed-bonus-by-table",
            dice = counters::bonus_dice(who),
            table = table
        ));
        answer.say(
            backtrack_odds(who, meter).map_or(text!("overed-risk-needs-lois"), |odds| risk(&odds)),
        );
        if is_down(who) {
            offer_resurrect(who, answer);
        }
        answer.offers.push(Routine::offer(Task::Scene));
        if let Some(roll) = RollText::of_name(IMPULSE, who, meter) {
            answer.offers.push(Offer {
                name: IMPULSE.to_owned(),
                ..Offer::new(text!("button-impulse"), roll)
            });
        }
        if counters::backtrack(who).is_some() {
            answer.offers.push(Offer::ask(
                text!("button-backtrack"),
                Question::new(questions::Backtrack::KIND.signature),
            ));
        }
        answer.offers.push(Routine::offer(Task::NewSession));
        MoveBond::add_to(answer, who);
    }

    fn action_called(&self, typed: &str, _: &LoadedCharacter) -> Option<Intent> {
        let task = match name_key(core_of(typed)).as_str() {
            "登場" | "シーン登場" | "登場侵蝕" | "scene" => Task::Scene,

            "リザレクト" | "resurrect" => Task::Resurrect,
            "タイタス復活" | "revive" => return Some(Revive {}.into()),
            _ => return StartBacktrack::typed(core_of(typed)).map(Intent::from),
        };
        Some(Routine { task }.into())
    }

    /// `一の型 タイタス`
    fn question_called(
        &self,
        typed: &str,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Option<Question> {
        let is_titus =
            |word: &&str| ["タイタス", "タイタス昇華", "titus"].contains(&name_key(word).as_str());
        let (titus, others): (Vec<_>, Vec<_>) = typed.split_whitespace().partition(is_titus);
        let check = others.join(" ");
        if titus.is_empty() || typed.contains(['#', '＃']) || who.names().called(typed).is_some() {
            return None;
        }
        let reading = who.reader(meter).read_in_full(&check).ok()?;
        if reading.name.is_empty() || reading.has_comment || reading.line.secret {
            return None;
        }
        let mut question = Question::new(questions::Titus::KIND.signature);
        question.set("check", Given::Typed(check));
        Some(question)
    }

    fn fill(
        &self,
        question: &mut Question,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Result<(), Refusal> {
        filling::fill(question, who, meter)
    }

    fn fill_party(&self, question: &mut Question, lineup: &Lineup) {
        if question.signature == questions::Boss::KIND.signature {
            questions::Boss::fill(question, lineup);
        }
    }
}

/// The combos that have moved to another tier.
fn new_tiers(before: &LoadedCharacter, after: &LoadedCharacter) -> Option<Text> {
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

fn backtrack_odds(who: &LoadedCharacter, meter: &Meter) -> Option<Odds> {
    Odds::new(counters::backtrack(who)?, meter).ok()
}

fn risk(odds: &Odds) -> Text {
    text!(
        "overed-risk",
        lost = odds.lost_after(0),
        safe = odds.safe_ceiling()
    )
}

fn is_down(who: &LoadedCharacter) -> bool {
    who.number(HP.name()).is_some_and(|hp| hp <= 0)
}

fn offer_resurrect(who: &LoadedCharacter, answer: &mut Answer) {
    if counters::can_resurrect(who) {
        answer
            .offers
            .push(Routine::offer(Task::Resurrect).advised());
    }
}

fn takes_wealth(name: &str) -> bool {
    ["調達", "情報"]
        .iter()
        .any(|skill| core_of(name).starts_with(skill))
}

/// One that would put them at real risk is not left a tap away from Damage.
pub fn has_titus_to_spare(who: &LoadedCharacter, meter: &Meter) -> bool {
    let stakes = Stakes::of(Some(who));
    stakes.has_titus() && stakes.cost(1, 0, meter).is_ok_and(|cost| !cost.is_risky())
}

/// The 財産点 that they could add to a check of this name.
pub fn wealth_for(name: &str, who: &LoadedCharacter) -> Option<i32> {
    let held = who.number(counters::WEALTH.name());
    held.filter(|&held| held > 0 && takes_wealth(name))
}
