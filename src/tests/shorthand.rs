//! Checks and questions from short texts, for the tests and the benchmarks.

use crate::answer::Request;
use crate::answer::question::{Accepts, Form, Typed};
use crate::games::CATALOG;
use crate::notation::{Dialect, Library, Line, Reader};
use crate::odds::Meter;
use std::collections::HashMap;

pub fn dialect() -> Dialect {
    CATALOG.dialect(None)
}

pub fn reader(library: &Library) -> Reader<'_> {
    // Each has a whole budget, and lives as long as the test.
    Reader::new(
        library,
        dialect(),
        Box::leak(Box::new(Meter::for_question())),
    )
}

pub fn line(text: &str) -> Line {
    Line::parse(text, dialect()).unwrap()
}

/// A question as it is typed, such as `gm difficulty party:2D6,3D6 want:80`.
pub fn ask(command: &str) -> Request {
    let filled = form(command).fill(reader(&Library::default()));
    filled.expect(command).into()
}

pub fn form(command: &str) -> Form {
    let mut path = Vec::new();
    let mut options: Vec<(&str, String)> = Vec::new();
    for word in command.split_whitespace() {
        match (word.split_once(':'), options.last_mut()) {
            (Some((name, value)), _) if name.is_ascii() => options.push((name, value.to_owned())),
            (_, Some((_, value))) => *value += &format!(" {word}"),
            (_, None) => path.push(word),
        }
    }
    let kind = CATALOG
        .questions()
        .find(|kind| kind.command.path == Some(&path.join(" ")))
        .expect(command);
    let mut typed = HashMap::new();
    for (name, text) in options {
        let option = kind
            .options
            .iter()
            .find(|option| option.name == name)
            .expect(name);
        let value = match option.accepts {
            Accepts::Number(_) => Typed::Number(text.parse().unwrap()),
            Accepts::Switch => Typed::Switch(text.parse().unwrap()),
            _ => Typed::Text(text),
        };
        typed.insert(option.name, value);
    }
    Form { kind, typed }
}
