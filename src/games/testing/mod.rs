//! What the games' tests share.

mod player;

pub use player::{Player, Reply};

use serde_json::Value as Json;

use super::CATALOG;
use crate::answer::Answer;
use crate::answer::Language;
use crate::notation::{Cause, Line, Preset};
use crate::render::Page;
use crate::tests::{answer, ask, dialect, reader};

pub fn figures(command: &str) -> Json {
    let answer = answer(&ask(command)).expect(command);
    answer.into_json().unwrap()
}

/// The whole answer, in Japanese.
pub fn words(command: &str) -> String {
    let answer = answer(&ask(command)).expect(command);
    Page::new(&answer, Language::Ja.plain()).to_string()
}

/// A roll that takes exactly these faces.
pub fn roll(text: &str, faces: &[i32]) -> Answer {
    Player::without_a_character().roll(text, faces).answer
}

pub fn rolled(text: &str, faces: &[i32]) -> Json {
    roll(text, faces).into_json().unwrap()
}

pub fn roll_words(text: &str, faces: &[i32]) -> String {
    Page::new(&roll(text, faces), Language::Ja.plain()).to_string()
}

/// A preset of the check `saved`, with each adjustment after its name, reads as the check beside it.
#[track_caller]
pub fn assert_adjusts(saved: &str, cases: &[(&str, &str)]) {
    let presets = crate::internals::saved(vec![Preset::new("技", saved, dialect())], Vec::new());
    for &(adjustment, clean) in cases {
        let read = reader(Some(&presets)).read(&format!("技{adjustment}"));
        assert_eq!(read.expect(adjustment).check.to_string(), clean);
    }
}

/// The answer has all of `expected`, whose numbers are given to ten significant digits.
#[track_caller]
pub fn assert_figures(command: &str, expected: Json) {
    let actual = figures(command);
    assert!(has(&actual, &expected), "{command}: {actual}");
}

fn has(actual: &Json, expected: &Json) -> bool {
    if let Some(fields) = expected.as_object() {
        return fields.iter().all(|(key, value)| has(&actual[key], value));
    }
    if let Some(items) = expected.as_array() {
        return (0..items.len()).all(|index| has(&actual[index], &items[index]));
    }
    match (actual.as_f64(), expected.as_f64()) {
        (Some(actual), Some(expected)) => (actual - expected).abs() <= 1e-9 * expected.abs(),
        _ => actual == expected,
    }
}

/// Where `game` is played, each text prints as its clean form, and is the same after being stored.
#[track_caller]
pub fn assert_reads(game: Option<&str>, cases: &[(&str, &str)]) {
    let here = CATALOG.dialect(game);
    for &(typed, clean) in cases {
        let line = Line::parse(typed, here).expect(typed);
        assert_eq!(line.to_typed(here), clean);
        assert_eq!(Line::from_stored(&line.to_stored(), dialect()), Ok(line));
    }
}

/// The name of the mistake, or of the limit, for which a text is refused.
pub fn cause(typed: &str) -> &'static str {
    match Line::parse(typed, dialect()).expect_err(typed).cause {
        Cause::Named(name) => name,
        Cause::BookTable => "book-table",
        Cause::OutOfRange(error) => error.0.name,
        Cause::NumberMissing => "number-missing",
        Cause::NotACheck => "not-a-check",
        other => panic!("{typed}: {other:?}"),
    }
}
