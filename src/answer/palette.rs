//! What a chat palette holds.

use serde::Serialize;

use super::glance::{Glance, worded};
use super::{Answer, Spreadsheet, Text, Value, clip};
use crate::notation::palette::{Note, Palette, Skipped};
use crate::notation::{Check, Dialect, Reader, Variable, Variables};
use crate::odds::{Chance, Meter};

#[derive(Serialize)]
struct Figures {
    checks: Vec<CheckFigures>,
    skipped: Vec<SkippedFigures>,
}

#[derive(Default, Serialize)]
struct CheckFigures {
    name: String,
    check: Option<Check>,
    chance: Option<Chance>,
    mean: Option<f64>,
}

#[derive(Serialize)]
pub(super) struct SkippedFigures {
    /// 0 where the file has no lines to count.
    line: usize,
    text: String,
}

impl From<&Skipped> for SkippedFigures {
    fn from(skipped: &Skipped) -> Self {
        Self {
            line: skipped.number,
            text: skipped.mistake.text.clone(),
        }
    }
}

fn a_few(texts: &[String]) -> Value {
    Value::at_most(
        6,
        texts.iter().map(|text| Value::clipped(text, 16)).collect(),
    )
}

pub(super) fn note_line(note: &Note) -> Text {
    let code = |text: &str| Value::Code(clip(text, 40));
    match note {
        Note::DefinedTwice { used, unused } => text!(
            "note-defined-twice",
            name = code(&used.name),
            used = code(&used.value),
            unused = code(unused)
        ),
        Note::NoNumber(Variable { name, value }) => {
            text!("note-no-number", name = code(name), value = code(value))
        }
        Note::NotKept(names) => text!("note-not-kept", names = a_few(names)),
        Note::Chatter(lines) => text!("note-chatter", lines = a_few(lines)),
        Note::NoCheck { combo } => text!("note-no-check", name = Value::clipped(combo, 40)),
        Note::GeneralPower(variable) => text!(
            "note-general-power",
            name = code(&variable.name),
            power = code(&variable.value)
        ),
    }
}

/// What presets can't hold is said too.
pub(super) fn notes(palette: &Palette) -> Vec<Text> {
    let mut lines: Vec<_> = palette.notes.iter().map(note_line).collect();
    let costs: Vec<_> = palette
        .combos
        .iter()
        .flat_map(|combo| &combo.costs)
        .collect();
    if !costs.is_empty() {
        let first = costs
            .iter()
            .take(10)
            .map(|cost| Value::Code(clip(cost, 24)));
        lines.push(text!(
            "note-costs-left-out",
            count = costs.len(),
            costs = Value::list(first)
        ));
    }
    lines
}

pub(super) fn skipped_line(Skipped { number, mistake }: &Skipped) -> Text {
    let said = if *number == 0 {
        text!("palette-skipped-text")
    } else {
        text!("palette-skipped-line", number = *number)
    };
    said.with("line", Value::Code(clip(&mistake.text, 40)))
        .with("cause", Text::from(&mistake.cause))
}

/// The first unread lines, and how many more there are.
pub(super) fn first_skipped(most: usize, skipped: &[Skipped]) -> Vec<Text> {
    let mut lines: Vec<_> = skipped.iter().take(most).map(skipped_line).collect();
    if skipped.len() > most {
        lines.push(text!("and-more", count = skipped.len() - most));
    }
    lines
}

/// Every unread line and note, where a reply that shows `most` of each doesn't hold them all.
pub fn beyond(most: usize, notes: &[Note], unread: &[Skipped]) -> Option<Vec<Text>> {
    if notes.len().max(unread.len()) <= most {
        return None;
    }
    Some(
        unread
            .iter()
            .map(skipped_line)
            .chain(notes.iter().map(note_line))
            .collect(),
    )
}

/// The odds of each check in a palette.
pub fn answer(palette: &Palette, dialect: Dialect) -> Answer {
    let meter = Meter::for_question();
    let variables = Variables::from(palette.variables.clone());
    let reader = Reader::new(dialect, &meter).with_variables(&variables);
    let mut lines = Vec::new();
    let mut checks = Vec::new();
    for preset in &palette.presets {
        let mut figures = CheckFigures {
            name: preset.name.clone(),
            ..CheckFigures::default()
        };
        let odds = match reader
            .in_dialect(preset.origin.dialect(dialect))
            .read_formula(&preset.check)
        {
            Ok(line) => {
                let glance = Glance::at(&line.check, &meter);
                figures.chance = glance.and_then(|glance| glance.chance);
                figures.mean = glance.map(|glance| glance.mean);
                figures.check = Some(line.check.clone());
                worded(&line.check, glance)
            }
            Err(mistake) => Text::from(&mistake.cause).into(),
        };
        lines.push(text!(
            "palette-entry",
            name = preset.name.as_str(),
            odds = odds
        ));
        checks.push(figures);
    }
    lines.extend(notes(palette));
    if !palette.skipped.is_empty() {
        lines.push(text!("palette-skipped", count = palette.skipped.len()));
        lines.extend(palette.skipped.iter().map(skipped_line));
    }

    let title = text!(
        "palette-title",
        checks = palette.presets.len(),
        variables = palette.variables.len()
    );
    let sheet = sheet(&checks);
    let skipped = palette.skipped.iter().map(SkippedFigures::from);
    let mut answer = Answer::new(
        title,
        Figures {
            checks,
            skipped: skipped.collect(),
        },
        sheet,
    );
    for line in lines {
        answer.say(line);
    }
    answer
}

fn sheet(checks: &[CheckFigures]) -> Spreadsheet {
    let mut rows = Vec::new();
    for figures in checks {
        if let Some(check) = &figures.check {
            rows.push(vec![
                figures.name.as_str().into(),
                check.to_string().into(),
                figures.chance.map_or(Value::EMPTY, Value::from),
                figures.mean.map_or(Value::EMPTY, Value::from),
            ]);
        }
    }
    Spreadsheet::new(
        [
            text!("column-name"),
            text!("column-check"),
            text!("column-chance"),
            text!("column-mean"),
        ],
        rows,
    )
}
