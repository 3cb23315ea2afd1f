//! What to offer while a check is being typed.

use super::palette::{INSTANT, one_line};
use super::{Text, Value};
use crate::notation::{Library, Preset, name_key};
use crate::odds::Game;

const MOST: usize = 25;
/// Nanoseconds for the odds of the check being typed.
const TYPED_BUDGET: u64 = 5_000_000;

pub struct Suggestion {
    /// What picking it types.
    pub text: String,
    pub note: Value,
    /// The player has this text already, so the note is the news.
    pub as_typed: bool,
}

/// How the text reads, or its mistake, and the presets it could become.
pub fn for_check(library: &Library, typed: &str, game: Game) -> Vec<Suggestion> {
    let mut found = presets(library, typed, game);
    let as_typed = |note: Value| Suggestion {
        text: typed.to_owned(),
        note,
        as_typed: true,
    };
    match library.read(typed, game) {
        _ if library.preset(typed).is_some() => {}
        Ok(line) => {
            let odds = one_line(&line.check, TYPED_BUDGET);
            let repeats = (line.repeats > 1).then(|| format!("x{} ", line.repeats));
            let read = Value::Run(
                repeats
                    .map(Value::from)
                    .into_iter()
                    .chain(line.secret.then(|| "S".into()))
                    .chain([odds])
                    .collect(),
            );
            let note = if line.comment.is_empty() {
                read
            } else {
                text!("named-title", title = read, name = line.comment).into()
            };
            found.insert(0, as_typed(note));
        }
        Err(_) if typed.trim().is_empty() => {}
        // Half a preset's name is no mistake.
        Err(mistake) if found.is_empty() => found.push(as_typed(
            text!("suggest-mistake", cause = Text::from(&mistake.cause)).into(),
        )),
        Err(_) => {}
    }
    found
}

/// The same for the last check of a list.
pub fn for_list(library: &Library, typed: &str, game: Game) -> Vec<Suggestion> {
    let last = library
        .split_list(typed)
        .last()
        .copied()
        .filter(|last| typed.trim_end().ends_with(last))
        .unwrap_or_default();
    let before = typed.trim_end().strip_suffix(last).unwrap_or_default();
    let mut found = for_check(library, last, game);
    found
        .iter_mut()
        .for_each(|suggestion| suggestion.text.insert_str(0, before));
    found
}

pub fn presets(library: &Library, typed: &str, game: Game) -> Vec<Suggestion> {
    let suggest = |preset: &Preset| {
        let note = match library.read_formula(&preset.check, game) {
            Ok(line) => one_line(&line.check, INSTANT),
            Err(mistake) => Text::from(&mistake.cause).into(),
        };
        Suggestion {
            text: preset.name.clone(),
            note,
            as_typed: false,
        }
    };
    library
        .search(typed)
        .into_iter()
        .take(MOST)
        .map(suggest)
        .collect()
}

pub fn variables(library: &Library, typed: &str) -> Vec<Suggestion> {
    let wanted = name_key(typed);
    let matching = library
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
