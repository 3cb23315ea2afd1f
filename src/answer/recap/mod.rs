//! The end of a session: who was lucky, how their counter moved, and every public roll.

mod entry;
mod roller;

pub use entry::{CounterMove, LogEntry, LoggedRoll};
pub use roller::{Roller, UsedSkill, rollers};

use super::{Answer, Chart, Detail, Lines, Scale, Series, Spreadsheet, Text, Value};
use crate::odds::{Chance, Exhausted, Luck, Meter, Span, successes};

/// The file has the rest.
const MOST_ROLLERS: usize = 12;
/// Of each kind. The Growth button has the rest.
const MOST_SKILLS: usize = 8;

pub fn answer(entries: &[LogEntry], meter: &Meter) -> Result<Answer, Exhausted> {
    let mut rollers = rollers(entries);
    // Stable, so characters stay in their order, ahead of players who had none.
    rollers.sort_by_key(|roller| roller.actor.is_none());
    let rolls = entries.iter().filter(|entry| entry.roll.is_some()).count();
    let detail = Detail::Spreadsheet(sheet(entries), chart(&rollers, rolls as i32));
    let mut answer = Answer::new(text!("recap-title", rolls = rolls), (), detail);
    for (position, roller) in rollers.iter().take(MOST_ROLLERS).enumerate() {
        if position > 0 {
            answer.say(text!("recap-gap"));
        }
        answer.say(text!(
            "recap-roller",
            name = Value::clipped(roller.name, 20),
            rolls = roller.rolls.len()
        ));
        for line in describe(roller, meter)? {
            answer.say(line);
        }
    }
    if rollers.len() > MOST_ROLLERS {
        answer.say(text!(
            "recap-more-rollers",
            count = rollers.len() - MOST_ROLLERS
        ));
    }
    if rollers
        .iter()
        .any(|roller| roller.rolls.iter().any(|roll| roll.chance.is_some()))
    {
        answer.footnotes.push(text!("recap-note"));
    }
    Ok(answer)
}

fn as_chance(chance: f64) -> Chance {
    Chance::split(chance, 1.0 - chance)
}

fn describe(roller: &Roller, meter: &Meter) -> Result<Vec<Text>, Exhausted> {
    let mut lines = Vec::new();
    let chances: Vec<_> = roller
        .checks(true)
        .chain(roller.checks(false))
        .map(|(chance, _)| chance)
        .collect();
    if !chances.is_empty() {
        let passed = roller.checks(true).count();
        let luck = standing(successes::luck(&chances, passed, meter)?);
        lines.push(text!(
            "recap-passed",
            passed = passed,
            checks = chances.len(),
            expected = chances.iter().sum::<f64>(),
            luck = luck
        ));
    }
    let by_chance = |first: &(f64, _), second: &(f64, _)| first.0.total_cmp(&second.0);
    let unlikeliest = [
        (text!("recap-best"), roller.checks(true).min_by(by_chance)),
        (text!("recap-worst"), roller.checks(false).max_by(by_chance)),
    ];
    for (line, found) in unlikeliest {
        if let Some((chance, roll)) = found {
            let name = if roll.name.is_empty() {
                &roll.check
            } else {
                &roll.name
            };
            lines.push(
                line.with("name", Value::clipped(name, 16))
                    .with("chance", as_chance(chance)),
            );
        }
    }
    if let (Some((_, first)), Some((_, last))) = (roller.moves.first(), roller.moves.last()) {
        lines.push(text!(
            "recap-counter",
            name = Value::clipped(&last.name, 12),
            before = first.before,
            after = last.after
        ));
    }
    let skills = roller.skills();
    let mut list = |line: Text, is_listed: fn(&UsedSkill) -> bool| {
        let named = |skill: &UsedSkill| {
            text!(
                "recap-skill",
                name = Value::clipped(skill.name, 14),
                value = skill.value
            )
            .into()
        };
        let listed: Vec<Value> = skills
            .iter()
            .filter(|skill| is_listed(skill))
            .map(named)
            .collect();
        if !listed.is_empty() {
            lines.push(line.with("skills", Value::at_most(MOST_SKILLS, listed)));
        }
    };
    list(text!("recap-criticals"), |skill| skill.was_critical);
    list(text!("recap-fumbles"), |skill| skill.was_fumbled);
    list(text!("recap-skills-passed"), |skill| skill.was_passed);
    Ok(lines)
}

/// By the smaller tail, as a single roll's luck is.
fn standing(Luck { as_good, as_bad }: Luck) -> Text {
    let is_unlucky = as_good.beats(as_bad);
    let share = if is_unlucky { as_bad } else { as_good };
    let words = match (share.hit() > 0.5, is_unlucky) {
        (false, false) => text!("luck-top"),
        (false, true) => text!("luck-bottom"),
        (true, false) => text!("recap-luck-middling-high"),
        (true, true) => text!("recap-luck-middling-low"),
    };
    words.with("share", share)
}

/// A party has one game, so the first counter that moved is the one that is drawn.
fn chart(rollers: &[Roller], rolls: i32) -> Option<Chart> {
    let counter = &rollers
        .iter()
        .find_map(|roller| roller.moves.first())?
        .1
        .name;
    let (mut series, mut names) = (Vec::new(), Vec::new());
    for roller in rollers {
        let Some((_, first)) = roller
            .moves
            .first()
            .filter(|(_, first)| first.name == *counter && series.len() < Lines::COLOURS)
        else {
            continue;
        };
        let mut steps = vec![(0, f64::from(first.before))];
        for &(rolled, moved) in &roller.moves {
            let at = rolled.max(1);
            steps.pop_if(|(earlier, _)| *earlier == at);
            steps.push((at, moved.after.into()));
        }
        series.push(Series {
            label: String::new(),
            steps,
        });
        names.push(Value::clipped(roller.name, 12));
    }
    let whose = match &names[..] {
        [only] => text!(
            "recap-caption-of",
            name = only.clone(),
            counter = counter.as_str()
        ),
        _ => text!("recap-caption", counter = counter.as_str()),
    };
    Some(Chart::of_lines(
        whose,
        Lines {
            across: Span::new(0, rolls.max(1)),
            scale: Scale::Count,
            mark: None,
            series,
        },
        names,
    ))
}

fn sheet(entries: &[LogEntry]) -> Spreadsheet {
    let start = entries.first().map_or(0, |entry| entry.made_at);
    let mut rows = Vec::new();
    for entry in entries {
        let Some(roll) = &entry.roll else { continue };
        rows.push(vec![
            (rows.len() + 1).into(),
            Value::Int((entry.made_at - start) / 60),
            entry.name.as_str().into(),
            format!("{} {}", roll.name, roll.comment).trim().into(),
            roll.check.as_str().into(),
            roll.total.map_or(Value::EMPTY, Value::from),
            roll.verdict.as_str().into(),
            roll.success
                .map_or(Value::EMPTY, |success| i32::from(success).into()),
            roll.chance.map_or(Value::EMPTY, |chance| {
                Value::Real((chance * 1e12).round() / 1e12)
            }),
            roll.dice.as_str().into(),
        ]);
    }
    let header = [
        text!("column-roll"),
        text!("column-minute"),
        text!("column-roller"),
        text!("column-rolled-for"),
        text!("column-check"),
        text!("column-result"),
        text!("column-verdict"),
        text!("column-passed"),
        text!("column-chance"),
        text!("column-faces"),
    ];
    Spreadsheet::new(header, rows)
}
