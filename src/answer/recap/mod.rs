//! The end of a session: who was lucky, how their counter moved, and every public roll.

mod entry;
pub mod sheet;
mod tally;

pub use entry::{CounterMove, LogEntry, LoggedRoll};
pub use tally::{Roller, Tally, UsedSkill};

use super::{Answer, Chart, Detail, Lines, Scale, Series, Spreadsheet, Text, Value};
use crate::odds::{Chance, Exhausted, Luck, Meter, Span, successes};

/// The file has the rest.
const MOST_ROLLERS: usize = 12;
/// Of each kind. The Growth button has the rest.
const MOST_SKILLS: usize = 8;
/// With fewer rolls, any luck is only a roll or two.
const FEWEST_FOR_LUCK: usize = 5;

/// Its file is written apart, as the entries are read.
pub fn answer(rollers: &[Roller], rolls: usize, meter: &Meter) -> Result<Answer, Exhausted> {
    let detail = Detail::Spreadsheet(
        Spreadsheet::new(sheet::header(), []),
        chart(rollers, rolls as i32),
    );
    let mut answer = Answer::new(text!("recap-title", rolls = rolls), (), detail);
    for line in highlights(rollers) {
        answer.say(line);
    }
    for roller in rollers.iter().take(MOST_ROLLERS) {
        if !answer.body.is_empty() {
            answer.say(text!("recap-gap"));
        }
        answer.say(text!(
            "recap-roller",
            name = Value::clipped(&roller.name, 20),
            rolls = roller.rolls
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
    if rollers.iter().any(has_luck) {
        answer.footnotes.push(text!("recap-note"));
    }
    Ok(answer)
}

fn has_luck(roller: &Roller) -> bool {
    roller.chances.len() + roller.even_chances.len() >= FEWEST_FOR_LUCK
}

/// What a table talks about afterwards. Of equals, whoever came first.
fn highlights(rollers: &[Roller]) -> Vec<Text> {
    let best = |of: &dyn Fn(&Roller) -> Option<i32>| {
        let found = rollers
            .iter()
            .rev()
            .filter_map(|roller| Some((roller, of(roller)?)));
        found.max_by_key(|&(_, amount)| amount)
    };
    let name = |roller: &Roller| Value::clipped(&roller.name, 20);
    let mut lines = Vec::new();
    if let Some((roller, damage)) = best(&|roller| roller.best_hit) {
        lines.push(text!(
            "recap-best-hit",
            name = name(roller),
            damage = damage
        ));
    }
    if let Some((roller, total)) = best(&|roller| Some(roller.highest_total.as_ref()?.total))
        && let Some(score) = &roller.highest_total
    {
        lines.push(text!(
            "recap-highest-total",
            name = name(roller),
            total = total,
            check = Value::clipped(&score.name, 16)
        ));
    }
    let peak = |roller: &Roller| {
        let path = roller.counter.as_ref().filter(|path| path.rises)?;
        path.steps
            .iter()
            .map(|step| step.value)
            .chain([path.start])
            .max()
    };
    if let Some((roller, peak)) = best(&peak) {
        lines.push(text!("recap-peak", name = name(roller), peak = peak));
    }
    lines
}

fn as_chance(chance: f64) -> Chance {
    Chance::split(chance, 1.0 - chance)
}

fn describe(roller: &Roller, meter: &Meter) -> Result<Vec<Text>, Exhausted> {
    let mut lines = Vec::new();
    let Roller {
        chances, passed, ..
    } = roller;
    let mut figures = Vec::new();
    if !chances.is_empty() {
        figures.push(text!(
            "recap-passed",
            passed = *passed,
            checks = chances.len(),
            expected = format!("{:.1}", chances.iter().sum::<f64>())
        ));
    }
    if has_luck(roller) {
        let all = [&chances[..], &roller.even_chances].concat();
        figures.push(text!(
            "recap-luck",
            rolls = all.len(),
            luck = standing(successes::luck(&all, passed + roller.reached, meter)?)
        ));
    }
    if !figures.is_empty() {
        lines.push(text!(
            "button-name",
            name = Value::Spaced(figures.into_iter().map(Value::from).collect())
        ));
    }
    // A roll that went as expected is no story.
    let success = roller.unlikeliest_success.as_ref();
    let failure = roller.unlikeliest_failure.as_ref();
    let unlikeliest = [
        (
            text!("recap-best"),
            success.filter(|roll| roll.chance < 0.5),
        ),
        (
            text!("recap-worst"),
            failure.filter(|roll| roll.chance > 0.5),
        ),
    ];
    for (line, found) in unlikeliest {
        if let Some(roll) = found {
            lines.push(
                line.with("name", Value::clipped(&roll.name, 16))
                    .with("chance", as_chance(roll.chance)),
            );
        }
    }
    if let Some(path) = &roller.counter
        && let Some(last) = path.steps.last()
    {
        lines.push(text!(
            "recap-counter",
            name = Value::clipped(&path.name, 12),
            before = path.start,
            after = last.value
        ));
    }
    let skills = roller.skills();
    let mut list = |line: Text, is_listed: fn(&UsedSkill) -> bool| {
        let listed: Vec<Value> = skills
            .iter()
            .filter(|skill| is_listed(skill))
            .map(|skill| skill_in_words(skill, skill.value, 14).into())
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

/// `value` is the skill's, as it was rolled or as it is now.
pub fn skill_in_words(skill: &UsedSkill, value: i32, longest_name: usize) -> Text {
    let words = if skill.had_bonus {
        text!("recap-skill-with-bonus")
    } else {
        text!("recap-skill")
    };
    words
        .with("name", Value::clipped(&skill.name, longest_name))
        .with("value", value)
}

/// Middling, unless it is in the top or the bottom quarter.
fn standing(Luck { as_good, as_bad }: Luck) -> Text {
    const QUARTER: f64 = 0.25;
    if as_good.hit() <= QUARTER {
        text!("luck-top", share = as_good)
    } else if as_bad.hit() <= QUARTER {
        text!("luck-bottom", share = as_bad)
    } else {
        text!("recap-luck-middling")
    }
}

/// A party has one game, so the first counter that moved is the one that is drawn.
fn chart(rollers: &[Roller], rolls: i32) -> Option<Chart> {
    let counter = &rollers
        .iter()
        .find_map(|roller| roller.counter.as_ref())?
        .name;
    let (mut series, mut names) = (Vec::new(), Vec::new());
    for roller in rollers {
        let Some(path) = roller
            .counter
            .as_ref()
            .filter(|path| path.name == *counter && series.len() < Lines::COLOURS)
        else {
            continue;
        };
        let mut steps = vec![(0, f64::from(path.start))];
        for step in &path.steps {
            let at = step.rolled.max(1) as i32;
            steps.pop_if(|(earlier, _)| *earlier == at);
            steps.push((at, step.value.into()));
        }
        series.push(Series {
            label: String::new(),
            steps,
        });
        names.push(Value::clipped(&roller.name, 12));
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
