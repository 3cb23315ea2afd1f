//! What to offer while a check is being typed.

use super::glance::{INSTANT, one_line};
use super::{Text, Value};
use crate::notation::{Cause, Line, Preset, Reader, name_key};
use crate::odds::Meter;

/// As many as Discord shows.
pub const MOST: usize = 25;
/// The work allowed for the odds of the check being typed.
const TYPED_BUDGET: u64 = 5_000_000;

pub struct Suggestion {
    /// What picking it types.
    pub text: String,
    pub note: Value,
    /// The player has this text already, so the note is the news.
    pub as_typed: bool,
}

/// How the text reads, or its mistake, and the presets it could become.
pub fn for_check(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let mut found = presets(reader, typed);
    let as_typed = |note: Value| Suggestion {
        text: typed.to_owned(),
        note,
        as_typed: true,
    };
    match reader.read(typed) {
        _ if reader.library.preset(typed).is_some() => {}
        Ok(line) => found.insert(0, as_typed(reading(line, reader.meter))),
        Err(_) if typed.trim().is_empty() => {}
        // Half a preset's name is no mistake.
        Err(mistake) if found.is_empty() => found.push(as_typed(
            text!("suggest-mistake", cause = Text::from(&mistake.cause)).into(),
        )),
        Err(_) => {}
    }
    found
}

fn reading(line: Line, meter: &Meter) -> Value {
    let mut parts = Vec::new();
    if line.repeats > 1 {
        parts.push(format!("x{} ", line.repeats).into());
    }
    if line.secret {
        parts.push("S".into());
    }
    parts.push(one_line(&line.check, meter, TYPED_BUDGET));
    if line.comment.is_empty() {
        return Value::Run(parts);
    }
    text!(
        "named-title",
        title = Value::Run(parts),
        name = line.comment
    )
    .into()
}

/// The same for the last check of a list.
pub fn for_list(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let last = reader
        .split_list(typed)
        .last()
        .copied()
        .filter(|last| typed.trim_end().ends_with(last))
        .unwrap_or_default();
    let before = typed.trim_end().strip_suffix(last).unwrap_or_default();
    let mut found = for_check(reader, last);
    for suggestion in &mut found {
        suggestion.text.insert_str(0, before);
    }
    found
}

pub fn presets(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let suggest = |preset: &Preset| {
        let note = match reader.read_preset(preset) {
            Ok(line) => one_line(&line.check, reader.meter, INSTANT),
            Err(mistake) if mistake.cause == Cause::TooMuchWork => Value::EMPTY,
            Err(mistake) => Text::from(&mistake.cause).into(),
        };
        Suggestion {
            text: preset.name.clone(),
            note,
            as_typed: false,
        }
    };
    reader
        .library
        .search(typed)
        .into_iter()
        .take(MOST)
        .map(suggest)
        .collect()
}

pub fn variables(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let wanted = name_key(typed);
    let matching = reader
        .library
        .variables
        .iter()
        .filter(|variable| name_key(&variable.name).contains(&wanted));
    matching
        .take(MOST)
        .map(|variable| Suggestion {
            text: variable.name.clone(),
            note: format!("= {}", variable.value).into(),
            as_typed: false,
        })
        .collect()
}
