//! A roll, with the chance it had and how lucky it was.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value as Json;

use super::model::EvenOdds;
use super::{
    Advise, Answer, Block, Games, Headline, Judged, RollReport, Spreadsheet, Text, Tone, Value,
};
use crate::notation::Check;
use crate::odds::{Chance, Curve, Luck, Meter, Outcome, Remark, RemarkKind, last_where};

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
    of_its_game: BTreeMap<&'static str, Json>,
}

struct Roll {
    check: Check,
    outcome: Outcome,
    /// `None` without a target, and for dice too heavy for their odds.
    chance: Option<Chance>,
    has_odds: bool,
    /// Its total, or what the game says in place of that.
    result: Value,
    verdict: Value,
    luck: Option<Luck>,
    even_odds: Option<EvenOdds>,
    /// A d100 or a single die, whose number is its own rank.
    ranks_itself: bool,
}

/// `None` for dice that can't fall either way.
fn even_odds(curve: &dyn Curve, outcome: &Outcome) -> Option<EvenOdds> {
    let line = last_where(curve.span(), |total| curve.chance(total).reaches(0.5))?;
    let chance = curve.chance(line);
    (!chance.is_certain()).then(|| EvenOdds {
        chance: chance.value(),
        is_reached: outcome.total >= line,
    })
}

impl Roll {
    fn figures(&self, advice: Option<&dyn Advise>) -> RollFigures {
        let outcome = &self.outcome;
        let mut of_its_game = BTreeMap::new();
        for remark in outcome.own_remarks() {
            of_its_game.insert(remark.name, remark.figure.into());
        }
        of_its_game.extend(report_on(outcome, advice).figures);
        RollFigures {
            total: outcome.total,
            success: outcome.success,
            critical: outcome.critical,
            fumble: outcome.fumble,
            dice: outcome.faces(),
            as_good_or_better: self.luck.map(|luck| luck.as_good),
            of_its_game,
        }
    }

    fn is_a_score(&self) -> bool {
        let is_under = self
            .check
            .printed()
            .goal
            .is_some_and(|goal| goal.comparison.holds(goal.target - 1, goal.target));
        let is_no_total = self.ranks_itself || is_under || self.check.is_damage();
        self.has_odds && self.check.has_a_lucky_end() && !is_no_total
    }

    fn standing(&self) -> Option<Text> {
        if !self.check.has_a_lucky_end() || self.ranks_itself {
            return None;
        }
        standing(self.luck?)
    }

    /// `27 Success`
    fn result_and_verdict(&self) -> Value {
        let (result, verdict) = (self.result.clone(), self.verdict.clone());
        match result {
            _ if verdict == Value::EMPTY => result,
            Value::Int(_) => Value::Spaced(vec![result, verdict]),
            _ => text!("roll-worded-result", result = result, verdict = verdict).into(),
        }
    }

    /// `None` where the check says it, as `1D100<=70` does.
    fn chance_to_tell(&self) -> Option<Chance> {
        let (chance, target) = self.chance.zip(self.check.target())?;
        let is_target = (100.0 * chance.hit() - f64::from(target)).abs() < 1e-9;
        (!(self.ranks_itself && is_target)).then_some(chance)
    }

    /// What is said of it among its repeats.
    fn summary(&self, first: &Check) -> Value {
        let mut words = vec![self.verdict.clone()];
        if self.check != *first {
            words.insert(0, Value::from(&self.check));
        }
        words.retain(|verdict| *verdict != Value::EMPTY);
        for remark in &self.outcome.remarks {
            if !matches!(remark.kind, RemarkKind::Restating | RemarkKind::Unsaid) {
                words.push(describe(remark).into());
            }
        }
        if let Some(standing) = self.standing() {
            words.push(standing.into());
        }
        Value::List(words)
    }
}

fn report_on<'a>(outcome: &'a Outcome, advice: Option<&'a dyn Advise>) -> RollReport<'a> {
    advice
        .map(|advice| advice.report(outcome))
        .unwrap_or_default()
}

/// `thrown` is never empty. A character's repeats may differ, as each changes them.
pub fn answer(thrown: Vec<(Check, Outcome)>, games: &dyn Games, meter: &Meter) -> Answer {
    let mut rolls = Vec::new();
    for alike in thrown.chunk_by(|(first, _), (second, _)| first == second) {
        let (check, _) = &alike[0];
        let advice = games.advice(check);
        // Dice that are too heavy for their odds can still be rolled.
        let curve = if check.has_odds() {
            check.curve(meter).ok()
        } else {
            None
        };
        let curve = curve.as_deref();
        for (_, outcome) in alike {
            let report = report_on(outcome, advice);
            rolls.push(Roll {
                check: check.clone(),
                outcome: outcome.clone(),
                chance: curve
                    .zip(check.target())
                    .map(|(curve, target)| curve.chance(target)),
                has_odds: curve.is_some(),
                result: report.result.unwrap_or(outcome.total.into()),
                verdict: report.verdict.unwrap_or_else(|| verdict(outcome)),
                even_odds: curve
                    .filter(|_| check.target().is_none())
                    .and_then(|curve| even_odds(curve, outcome)),
                luck: curve.and_then(|curve| curve.luck(outcome)),
                ranks_itself: outcome.is_told_by_its_total() || report.is_percentile,
            });
        }
    }
    let first = &rolls[0];
    let (check, chance) = (&first.check, first.chance);
    let advice = games.advice(check);
    let figures = Figures {
        first: Some(first.figures(advice)),
        check: check.clone(),
        chance,
        rolls: rolls.iter().map(|roll| roll.figures(advice)).collect(),
    };
    let report = report_on(&first.outcome, advice);
    let mut answer = Answer::new(title(check, &report, &rolls), figures, sheet(check, &rolls));
    if rolls.len() == 1 {
        tell_one(check, first, &report, &mut answer);
    } else {
        tell_repeats(check, &rolls, &mut answer);
        let are_alike = rolls.iter().all(|roll| roll.check == *check);
        if let Some(chance) = first.chance_to_tell().filter(|_| are_alike) {
            answer.say_aside(text!("roll-chance", chance = chance));
        }
    }
    answer.rolled = thrown;
    let judged = |roll: &Roll| Judged {
        chance: roll.chance,
        even_odds: roll.even_odds.filter(|_| roll.is_a_score()),
        is_a_score: roll.is_a_score(),
        verdict: if roll.check.has_odds() {
            roll.verdict.clone()
        } else {
            roll.result.clone()
        },
    };
    answer.judged = rolls.iter().map(judged).collect();
    let has_failure = rolls.iter().any(|roll| tone(&roll.outcome) == Tone::Bad);
    answer.may_roll_again = report.may_roll_again && !has_failure;
    if !first.has_odds && check.has_odds() {
        answer.footnotes.push(text!("roll-note-too-heavy"));
    }
    answer
}

fn tell_one(check: &Check, roll: &Roll, report: &RollReport, answer: &mut Answer) {
    let outcome = &roll.outcome;
    answer.tone = tone(outcome);
    if check.has_odds() {
        answer.body.push(Block::Headline(Headline {
            chance: roll.chance_to_tell(),
            ..Headline::new(called(check, report), roll.result_and_verdict())
        }));
        answer.body.push(Block::Dice(outcome.clone()));
    }
    say_remarks(outcome, roll.standing(), answer);
    for line in &report.lines {
        answer.say(line.clone());
    }
    answer.offers = report.offers();
}

fn tell_repeats(check: &Check, rolls: &[Roll], answer: &mut Answer) {
    if check.has_odds() {
        let summaries = rolls
            .iter()
            .map(|roll| (roll.outcome.clone(), roll.summary(check)));
        answer.body.push(Block::Repeats(summaries.collect()));
        return;
    }
    for (number, roll) in (1..).zip(rolls) {
        answer.say(text!(
            "roll-numbered",
            number = number,
            result = roll.result.clone()
        ));
    }
}

fn called(check: &Check, report: &RollReport) -> Value {
    report.called.clone().map_or(check.into(), Value::from)
}

/// Says before a roll what it is, as in "Reroll 2".
pub fn introduce(name: Text, answer: &mut Answer) {
    let named = |roll: Value| text!("roll-introduced", name = name.clone(), roll = roll);
    answer.title = named(answer.title.clone().into());
    for block in &mut answer.body {
        if let Block::Headline(headline) = block {
            headline.subject = named(headline.subject.clone()).into();
        }
    }
}

fn title(check: &Check, report: &RollReport, rolls: &[Roll]) -> Text {
    if let [roll] = rolls {
        let result = roll.result_and_verdict();
        return text!(
            "roll-headline",
            check = called(check, report),
            result = result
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

fn sheet(check: &Check, rolls: &[Roll]) -> Spreadsheet {
    let mut rows = Vec::new();
    for (number, roll) in (1..).zip(rolls) {
        // A spreadsheet can add up a total, and not a total in words.
        let result = if check.has_odds() {
            roll.outcome.total.into()
        } else {
            roll.result.clone()
        };
        rows.push(vec![Value::Int(number), result, roll.verdict.clone()]);
    }
    Spreadsheet::new(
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

/// All but warnings stand beside the dice.
fn say_remarks(outcome: &Outcome, luck: Option<Text>, answer: &mut Answer) {
    let (warnings, asides): (Vec<_>, Vec<_>) = outcome
        .remarks
        .iter()
        .filter(|remark| remark.figure != 0 && remark.kind != RemarkKind::Unsaid)
        .partition(|remark| {
            matches!(
                remark.kind,
                RemarkKind::Warning | RemarkKind::OpponentsWarning
            )
        });
    for aside in asides.into_iter().map(describe).chain(luck) {
        answer.say_aside(aside);
    }
    for warning in warnings {
        answer.say(describe(warning));
    }
}

pub fn describe(&Remark { name, figure, kind }: &Remark) -> Text {
    let said = Text::of_family("remark", name)
        .with("figure", figure)
        .with("signed", format!("{figure:+}"))
        .with("digits", format!("{figure:02}"));
    match kind {
        RemarkKind::OpponentsWarning => text!("versus-of-opponent", remark = said),
        _ => said,
    }
}

/// "Top 4%" or "bottom 9%", rounded up so that it is true. `None` for a roll in neither tenth.
fn standing(Luck { as_good, as_bad }: Luck) -> Option<Text> {
    let share = |chance: Chance| {
        let percent = 100.0 * chance.hit() * (1.0 - 1e-9);
        match percent {
            1.0.. => format!("{}%", percent.ceil()),
            0.1.. => format!("{}%", (percent * 10.0).ceil() / 10.0),
            _ => format!("{}%", (percent * 100.0).ceil().max(1.0) / 100.0),
        }
    };
    let is_rare = |tail: Chance| tail.hit() <= 0.1 + 1e-12;
    if is_rare(as_good) {
        Some(text!("luck-top", share = share(as_good)))
    } else if is_rare(as_bad) {
        Some(text!("luck-bottom", share = share(as_bad)))
    } else {
        None
    }
}

/// Dice that were thrown for something other than a check.
pub fn thrown(title: Text, headline: Headline, outcome: &Outcome) -> Answer {
    #[derive(Serialize)]
    struct Figures {
        total: i32,
        success: Option<bool>,
    }

    let figures = Figures {
        total: outcome.total,
        success: outcome.success,
    };
    let sheet = Spreadsheet::new([text!("column-result")], vec![vec![outcome.total.into()]]);
    let mut answer = Answer::new(title, figures, sheet);
    answer.tone = tone(outcome);
    answer.body.push(Block::Headline(headline));
    if outcome.throws.iter().any(|throw| !throw.faces.is_empty()) {
        answer.body.push(Block::Dice(outcome.clone()));
    }
    say_remarks(outcome, None, &mut answer);
    answer
}
