//! A roll, with the chance it had and how lucky it was.

use super::{Answer, Block, Question, Refusal, Sheet, Text, Tone, Value, dx};
use crate::odds::{Chance, Check, Dice, Luck, Outcome};
use serde_json::{Value as Json, json};

pub fn answer(check: &Check, repeats: i32, dice: &mut dyn Dice) -> Answer {
    let rules = check.rules();
    let outcomes: Vec<_> = (0..repeats).map(|_| rules.roll(dice)).collect();
    let curve = Refusal::unless_affordable([check])
        .ok()
        .map(|()| rules.curve());
    let chance = curve
        .as_ref()
        .zip(rules.target())
        .map(|(curve, target)| curve.chance(target));
    let luck = |outcome: &Outcome| curve.as_ref().and_then(|curve| curve.luck(outcome));

    let rolls: Vec<_> = outcomes
        .iter()
        .map(|outcome| figures(outcome, luck(outcome)))
        .collect();
    let mut all = rolls.first().cloned().unwrap_or_else(|| json!({}));
    (all["check"], all["chance"], all["rolls"]) = (json!(check), json!(chance), rolls.into());
    let header = ["column-roll", "column-result", "column-verdict"].map(|key| text!(key));
    let rows = (1..)
        .zip(&outcomes)
        .map(|(number, o): (i32, _)| vec![number.into(), o.total.into(), verdict(o)]);
    let sheet = Sheet::new(header, rows);

    let mut answer = match &outcomes[..] {
        [outcome] => {
            let title = text!(
                "roll-title",
                check = check,
                total = outcome.total,
                verdict = verdict(outcome)
            );
            let mut answer = Answer::new(title, all, sheet);
            answer.tone = match outcome.success {
                Some(true) => Tone::Good,
                None if !outcome.fumble => Tone::Neutral,
                _ => Tone::Bad,
            };
            answer.next = next_question(check, outcome);
            answer.body.push(Block::Dice(outcome.clone()));
            remarks(outcome).for_each(|remark| answer.say(remark));
            answer
        }
        _ => {
            let passed = outcomes
                .iter()
                .filter(|outcome| outcome.success == Some(true))
                .count();
            let title = match rules.target() {
                Some(_) => text!(
                    "roll-title-passes",
                    check = check,
                    count = repeats,
                    passed = passed
                ),
                None => text!("roll-title-repeats", check = check, count = repeats),
            };
            let mut answer = Answer::new(title, all, sheet);
            let summary = |outcome: &Outcome| {
                let own = outcome
                    .remarks
                    .iter()
                    .filter(|remark| !SAME_EVERY_TIME.contains(&remark.0));
                let words = [verdict(outcome)]
                    .into_iter()
                    .chain(own.map(|&remark| describe(remark).into()));
                let words = words.chain(luck(outcome).and_then(standing).map(Value::from));
                Value::List(words.filter(|word| *word != Value::EMPTY).collect())
            };
            answer.body.push(Block::Repeats(
                outcomes
                    .iter()
                    .map(|outcome| (outcome.clone(), summary(outcome)))
                    .collect(),
            ));
            answer
        }
    };
    let standing = if let [outcome] = &outcomes[..] {
        luck(outcome).and_then(standing)
    } else {
        None
    };
    match (chance, standing) {
        (Some(chance), Some(luck)) => {
            answer.say(text!("roll-chance-and-luck", chance = chance, luck = luck))
        }
        (Some(chance), None) => answer.say(text!("roll-chance", chance = chance)),
        (None, Some(luck)) => answer.say(text!("roll-luck", luck = luck)),
        (None, None) => answer
            .footnotes
            .extend(curve.is_none().then(|| text!("roll-note-too-heavy"))),
    }
    answer
}

/// Remarks that only restate the check.
const SAME_EVERY_TIME: [&str; 2] = ["modifier", "dragon"];

fn next_question(check: &Check, outcome: &Outcome) -> Option<(Text, Question)> {
    match check {
        Check::Dx(check) => {
            dx::Rescue::after(check, outcome).map(|rescue| (text!("button-rescue"), rescue.into()))
        }
        _ => None,
    }
}

fn figures(outcome: &Outcome, luck: Option<Luck>) -> Json {
    let faces = |throw: &crate::odds::Throw| {
        throw
            .faces
            .iter()
            .map(|face| face.value)
            .collect::<Vec<_>>()
    };
    let mut figures = json!({
        "total": outcome.total, "success": outcome.success, "critical": outcome.critical, "fumble": outcome.fumble,
        "dice": outcome.throws.iter().map(faces).collect::<Vec<_>>(), "as_good_or_better": luck.map(|luck| luck.as_good),
    });
    outcome
        .remarks
        .iter()
        .for_each(|&(name, figure)| figures[name] = figure.into());
    figures
}

fn verdict(outcome: &Outcome) -> Value {
    Value::from(match (outcome.success, outcome.critical) {
        _ if outcome.fumble => text!("verdict-fumble"),
        (Some(true), true) => text!("verdict-critical-success"),
        (Some(true), false) => text!("verdict-success"),
        (Some(false), _) => text!("verdict-failure"),
        (None, true) => text!("verdict-critical"),
        (None, false) => return Value::EMPTY,
    })
}

fn describe((name, figure): (&str, i32)) -> Text {
    text!(
        format!("remark-{}", name.replace('_', "-")),
        figure = figure,
        signed = format!("{figure:+}"),
        digits = format!("{figure:02}")
    )
}

fn remarks(outcome: &Outcome) -> impl Iterator<Item = Text> {
    outcome.remarks.iter().map(|&remark| describe(remark))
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
    match as_good.beats(as_bad) {
        _ if as_good.is_certain() && as_bad.is_certain() => None,
        _ if [as_good, as_bad]
            .iter()
            .all(|tail| tail.hit() > 0.5 && !tail.is_certain()) =>
        {
            Some(text!("luck-middling"))
        }
        true => Some(text!("luck-bottom", share = share(as_bad))),
        false => Some(text!("luck-top", share = share(as_good))),
    }
}
