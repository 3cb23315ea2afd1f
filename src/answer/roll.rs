//! A roll, with the chance it had and how lucky it was.

use super::{Answer, Block, Context, Sheet, Text, Tone, Value};
use crate::notation::Check;
use crate::odds::{Chance, Luck, Outcome, Remark, Throw};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    first: Option<RollFigures>,
    check: Check,
    chance: Option<Chance>,
    rolls: Vec<RollFigures>,
}

#[derive(Clone, Serialize)]
struct RollFigures {
    total: i32,
    success: Option<bool>,
    critical: bool,
    fumble: bool,
    dice: Vec<Vec<i32>>,
    as_good_or_better: Option<Chance>,
    #[serde(flatten)]
    remarks: BTreeMap<&'static str, i32>,
}

struct Roll {
    outcome: Outcome,
    verdict: Value,
    luck: Option<Luck>,
    /// Whether it may be called lucky or unlucky.
    is_ranked: bool,
}

impl Roll {
    fn figures(&self) -> RollFigures {
        let outcome = &self.outcome;
        let faces = |throw: &Throw| throw.faces.iter().map(|face| face.value).collect();
        RollFigures {
            total: outcome.total,
            success: outcome.success,
            critical: outcome.critical,
            fumble: outcome.fumble,
            dice: outcome.throws.iter().map(faces).collect(),
            as_good_or_better: self.luck.map(|luck| luck.as_good),
            remarks: outcome
                .remarks
                .iter()
                .map(|remark| (remark.name, remark.figure))
                .collect(),
        }
    }

    fn standing(&self) -> Option<Text> {
        if !self.is_ranked {
            return None;
        }
        standing(self.luck?)
    }

    /// What is said of it among its repeats.
    fn summary(&self) -> Value {
        let mut words = vec![self.verdict.clone()];
        words.retain(|verdict| *verdict != Value::EMPTY);
        for remark in &self.outcome.remarks {
            if !remark.same_every_time {
                words.push(describe(remark).into());
            }
        }
        if let Some(standing) = self.standing() {
            words.push(standing.into());
        }
        Value::List(words)
    }
}

pub fn answer(check: &Check, repeats: i32, context: &mut Context) -> Answer {
    // Dice that are too heavy for their odds can still be rolled.
    let curve = check.curve(context.meter).ok();
    let advice = context.catalog.advice(check);
    let chance = match (&curve, check.target()) {
        (Some(curve), Some(target)) => Some(curve.chance(target)),
        _ => None,
    };
    let mut rolls = Vec::new();
    for _ in 0..repeats {
        let outcome = check.roll(context.dice);
        let luck = curve.as_ref().and_then(|curve| curve.luck(&outcome));
        let verdict = advice
            .and_then(|advice| advice.verdict(&outcome))
            .unwrap_or_else(|| verdict(&outcome));
        rolls.push(Roll {
            outcome,
            verdict,
            luck,
            is_ranked: check.has_a_lucky_end(),
        });
    }

    let figures = Figures {
        first: rolls.first().map(Roll::figures),
        check: check.clone(),
        chance,
        rolls: rolls.iter().map(Roll::figures).collect(),
    };
    let mut answer = Answer::new(title(check, &rolls), figures, sheet(&rolls));
    let mut standing = None;
    if let [roll] = &rolls[..] {
        answer.tone = tone(&roll.outcome);
        if let Some(advice) = advice {
            answer.offers = advice.after_roll(&roll.outcome);
        }
        answer.body.push(Block::Dice(roll.outcome.clone()));
        for remark in &roll.outcome.remarks {
            answer.say(describe(remark));
        }
        standing = roll.standing();
    } else {
        let summaries = rolls
            .iter()
            .map(|roll| (roll.outcome.clone(), roll.summary()));
        answer.body.push(Block::Repeats(summaries.collect()));
    }
    match (chance, standing) {
        (Some(chance), Some(luck)) => {
            answer.say(text!("roll-chance-and-luck", chance = chance, luck = luck))
        }
        (Some(chance), None) => answer.say(text!("roll-chance", chance = chance)),
        (None, Some(luck)) => answer.say(text!("roll-luck", luck = luck)),
        (None, None) => {
            if let Some(curve) = &curve
                && rolls.len() == 1
            {
                answer.say(text!("roll-average", mean = curve.mean()));
            }
        }
    }
    if curve.is_none() {
        answer.footnotes.push(text!("roll-note-too-heavy"));
    }
    answer
}

fn title(check: &Check, rolls: &[Roll]) -> Text {
    if let [
        Roll {
            outcome, verdict, ..
        },
    ] = rolls
    {
        return text!(
            "roll-title",
            check = check,
            total = outcome.total,
            verdict = verdict.clone()
        );
    }
    if check.target().is_none() {
        return text!("roll-title-repeats", check = check, count = rolls.len());
    }
    let passed = rolls
        .iter()
        .filter(|roll| roll.outcome.success == Some(true));
    text!(
        "roll-title-passes",
        check = check,
        count = rolls.len(),
        passed = passed.count()
    )
}

fn tone(outcome: &Outcome) -> Tone {
    match outcome.success {
        Some(true) => Tone::Good,
        None if !outcome.fumble => Tone::Neutral,
        _ => Tone::Bad,
    }
}

fn sheet(rolls: &[Roll]) -> Sheet {
    let mut rows = Vec::new();
    for (
        index,
        Roll {
            outcome, verdict, ..
        },
    ) in rolls.iter().enumerate()
    {
        rows.push(vec![
            (index + 1).into(),
            outcome.total.into(),
            verdict.clone(),
        ]);
    }
    Sheet::new(
        [
            text!("column-roll"),
            text!("column-result"),
            text!("column-verdict"),
        ],
        rows,
    )
}

pub fn verdict(outcome: &Outcome) -> Value {
    Value::from(match (outcome.success, outcome.critical) {
        _ if outcome.fumble => text!("verdict-fumble"),
        (Some(true), true) => text!("verdict-critical-success"),
        (Some(true), false) => text!("verdict-success"),
        (Some(false), _) => text!("verdict-failure"),
        (None, true) => text!("verdict-critical"),
        (None, false) => return Value::EMPTY,
    })
}

fn describe(&Remark { name, figure, .. }: &Remark) -> Text {
    Text::of_family("remark", name)
        .with("figure", figure)
        .with("signed", format!("{figure:+}"))
        .with("digits", format!("{figure:02}"))
}

/// "Top 4%" or "bottom 12%", whichever is the smaller share, rounded up so that it is true.
fn standing(Luck { as_good, as_bad }: Luck) -> Option<Text> {
    let share = |chance: Chance| {
        let percent = 100.0 * chance.hit() * (1.0 - 1e-9);
        match percent {
            1.0.. => format!("{}%", percent.ceil()),
            0.1.. => format!("{}%", (percent * 10.0).ceil() / 10.0),
            _ => format!("{}%", (percent * 100.0).ceil().max(1.0) / 100.0),
        }
    };
    if as_good.is_certain() && as_bad.is_certain() {
        return None;
    }
    let is_usual = |tail: Chance| tail.hit() > 0.5 && !tail.is_certain();
    Some(if is_usual(as_good) && is_usual(as_bad) {
        text!("luck-middling")
    } else if as_good.beats(as_bad) {
        text!("luck-bottom", share = share(as_bad))
    } else {
        text!("luck-top", share = share(as_good))
    })
}

/// Dice that were thrown for something other than a check.
pub fn thrown(title: Text, outcome: &Outcome) -> Answer {
    #[derive(Serialize)]
    struct Figures {
        total: i32,
        success: Option<bool>,
    }

    let figures = Figures {
        total: outcome.total,
        success: outcome.success,
    };
    let sheet = Sheet::new([text!("column-result")], vec![vec![outcome.total.into()]]);
    let mut answer = Answer::new(title, figures, sheet);
    answer.tone = tone(outcome);
    if outcome.throws.iter().any(|throw| !throw.faces.is_empty()) {
        answer.body.push(Block::Dice(outcome.clone()));
    }
    for remark in &outcome.remarks {
        answer.say(describe(remark));
    }
    answer
}
