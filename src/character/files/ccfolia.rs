//! ココフォリア's clipboard JSON. Every field is optional, and it names no game.

use serde_json::Value as Json;

use super::document::{Document, written};
use super::unused::drop_unused_words;
use crate::character::rules::Games;
use crate::character::stats::{INITIATIVE, meaning};
use crate::notation::read_number;

pub fn read(data: &Json, games: Games) -> Document {
    let list = |key: &str| data[key].as_array().into_iter().flatten();
    let mut document = Document {
        name: written(&data["name"]),
        palette: written(&data["commands"]),
        has_line_numbers: true,
        ..Document::default()
    };
    for status in list("status") {
        let max = read_number(&written(&status["max"])).filter(|&max| max > 0);
        let value = match written(&status["value"]) {
            blank if blank.trim().is_empty() => "0".to_owned(),
            value => value,
        };
        document.count(&written(&status["label"]), &value, max);
    }
    for param in list("params") {
        document.define(&written(&param["label"]), &written(&param["value"]));
    }
    let initiative = written(&data["initiative"]);
    if read_number(&initiative).is_some_and(|place| place != 0)
        && document
            .setting
            .variables
            .iter()
            .all(|variable| meaning(&variable.name) != Some(INITIATIVE))
    {
        document.define(INITIATIVE, &initiative);
    }
    drop_unused_words(&mut document, games);
    document
}
