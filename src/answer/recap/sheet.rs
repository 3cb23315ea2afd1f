//! The columns of a session's file.

use super::entry::LogEntry;
use crate::answer::{Text, Value};

pub fn header() -> [Text; 10] {
    [
        text!("column-roll"),
        text!("column-minute"),
        text!("column-roller"),
        text!("column-rolled-for"),
        text!("column-check"),
        text!("column-result"),
        text!("column-verdict"),
        text!("column-passed"),
        text!("column-chance"),
        text!("column-faces"),
    ]
}

/// `start` is the time of the session's first entry. `None` for an entry that has no roll.
pub fn row(entry: &LogEntry, number: usize, start: i64) -> Option<Vec<Value>> {
    let roll = entry.roll.as_ref()?;
    Some(vec![
        number.into(),
        Value::Int((entry.made_at - start) / 60),
        entry.name.as_str().into(),
        format!("{} {}", roll.name, roll.comment).trim().into(),
        roll.check.as_str().into(),
        roll.total.map_or(Value::EMPTY, Value::from),
        roll.verdict.as_str().into(),
        roll.success
            .map_or(Value::EMPTY, |success| i32::from(success).into()),
        roll.chance.map_or(Value::EMPTY, |chance| {
            Value::Real((chance * 1e12).round() / 1e12)
        }),
        roll.dice.as_str().into(),
    ])
}
