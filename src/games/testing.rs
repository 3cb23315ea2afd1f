//! What the games' tests share.

use super::CATALOG;
use crate::answer::{Context, Request};
use crate::notation::{Cause, Line};
use crate::odds::{Meter, ScriptedDice};
use crate::render::{Language, Page};
use crate::tests::{answer, ask, dialect, line};
use serde_json::Value as Json;

pub fn figures(command: &str) -> Json {
    answer(&ask(command)).expect(command).into_json().unwrap()
}

/// The whole answer, in Japanese.
pub fn words(command: &str) -> String {
    Page::new(&answer(&ask(command)).expect(command), Language::Ja.plain()).to_string()
}

/// The JSON of a roll that takes exactly these faces.
pub fn rolled(text: &str, faces: &[i32]) -> Json {
    let mut dice = ScriptedDice::new(faces);
    let meter = Meter::for_question();
    let answer = Request::roll(line(text)).answer(&mut Context::new(&CATALOG, &meter, &mut dice));
    assert_eq!(dice.finish(), Ok(()), "{text}");
    answer.unwrap().into_json().unwrap()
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
        assert_eq!(
            Line::from_stored(&line.to_stored(here), dialect()),
            Ok(line)
        );
    }
}

/// The name of the mistake, or of the limit, for which a text is refused.
pub fn cause(typed: &str) -> &'static str {
    match Line::parse(typed, dialect()).expect_err(typed).cause {
        Cause::Named(name) => name,
        Cause::OutOfRange(error) => error.0.name,
        Cause::NumberMissing => "number-missing",
        Cause::NotACheck => "not-a-check",
        other => panic!("{typed}: {other:?}"),
    }
}
