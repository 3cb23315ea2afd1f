//! A question's options as a JSON list, in the order of their declaration. Buttons carry this.

use super::{Accepts, Given, Kind, Question};
use crate::notation::{Dialect, Line};
use serde_json::Value as Json;

impl Question {
    /// Defaults at the end are left out: an id has little room.
    pub fn to_stored(&self, dialect: Dialect) -> Json {
        let mut given = self.kind.options.iter().zip(&self.values);
        let last = given.rposition(|(option, value)| *value != option.default());
        let kept = &self.values[..last.map_or(0, |last| last + 1)];
        kept.iter()
            .map(|value| value_to_json(value, dialect))
            .collect()
    }

    /// An option that is newer than the list gets its default.
    pub fn from_stored(kind: &'static Kind, stored: &Json, dialect: Dialect) -> Option<Self> {
        let stored = stored.as_array()?;
        if stored.len() > kind.options.len() {
            return None;
        }
        let mut values = Vec::new();
        for (position, option) in kind.options.iter().enumerate() {
            values.push(match stored.get(position) {
                Some(json) => value_from_json(json, option.accepts, dialect)?,
                None => option.default(),
            });
        }
        (kind.build)(&values)?;
        Some(Self { kind, values })
    }
}

fn value_to_json(value: &Given, dialect: Dialect) -> Json {
    match value {
        Given::Absent => Json::Null,
        Given::Number(number) => Json::from(*number),
        Given::Switch(on) => Json::from(*on),
        Given::Word(word) => Json::from(word.as_str()),
        Given::Check(check) => Line::from(check.clone()).to_stored(dialect).into(),
        Given::Lines(lines) => lines.iter().map(|line| line.to_stored(dialect)).collect(),
    }
}

fn value_from_json(json: &Json, accepts: Accepts, dialect: Dialect) -> Option<Given> {
    let line = |json: &Json| Line::from_stored(json.as_str()?, dialect).ok();
    Some(match (json, accepts) {
        (Json::Null, _) => Given::Absent,
        (Json::Bool(on), _) => Given::Switch(*on),
        (Json::Number(number), _) => Given::Number(number.as_i64()?.try_into().ok()?),
        (Json::String(_), Accepts::Check | Accepts::NumberOrCheck) => {
            Given::Check(line(json)?.check)
        }
        (Json::String(word), _) => Given::Word(word.clone()),
        (Json::Array(items), _) => Given::Lines(items.iter().map(line).collect::<Option<_>>()?),
        (Json::Object(_), _) => return None,
    })
}
