//! A request as JSON: `[tag, options, repeats, name, character, entry]`, without those at the end
//! that say nothing.

use super::FIRST_FORMAT;
use crate::answer::character::Cast;
use crate::answer::{Question, Request, Subject};
use crate::character::CharacterId;
use crate::games::CATALOG;
use crate::notation::Line;
use serde::Deserialize;
use serde_json::{Value as Json, json};

const ROLL_TAG: &str = "roll";

pub fn written(request: &Request) -> String {
    let dialect = CATALOG.dialect(None);
    let mut parts = match &request.subject {
        Subject::Roll(check) => vec![
            json!(ROLL_TAG),
            json!(Line::from(check.clone()).to_stored(dialect)),
        ],
        Subject::Question(question) => vec![
            json!(question.kind().command.tag),
            question.to_stored(dialect),
        ],
    };
    if request.repeats != 1 || !request.name.is_empty() || request.cast.is_some() {
        parts.extend([json!(request.repeats), json!(request.name)]);
    }
    if let Some(Cast { character, entry }) = request.cast {
        parts.push(json!(character));
        parts.extend(entry.map(Json::from));
    }
    Json::Array(parts).to_string()
}

/// Read from a list, in this order.
#[derive(Deserialize)]
struct Parts {
    tag: String,
    options: Json,
    #[serde(default)]
    repeats: Option<i32>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    character: Option<CharacterId>,
    #[serde(default)]
    entry: Option<u32>,
}

pub fn unpack(text: &str, format: &str) -> Option<Request> {
    let Parts {
        tag,
        mut options,
        repeats,
        name,
        character,
        entry,
    } = serde_json::from_str(text).ok()?;
    let dialect = CATALOG.dialect(None);
    let subject = if tag == ROLL_TAG {
        Subject::Roll(Line::from_stored(options.as_str()?, dialect).ok()?.check)
    } else {
        let kind = CATALOG.questions().find(|kind| kind.command.tag == tag)?;
        if format == FIRST_FORMAT {
            options = (kind.command.from_first_format)(options);
        }
        Subject::Question(Question::from_stored(kind, &options, dialect)?)
    };
    Some(Request {
        subject,
        repeats: repeats.unwrap_or(1),
        name,
        cast: character.map(|character| Cast { character, entry }),
    })
}
