//! What any tool's file is read into, or why it can't be.

use serde_json::Value as Json;

use crate::character::effects::{Effect, Timing};
use crate::character::{AttackTraits, SheetCounter};
use crate::notation::palette::{Note, Setting};
use crate::notation::{Variable, read_number};
use crate::odds::limits::{Limit, OutOfRange};

/// Of a zip, which holds portraits too. Only its XML is unpacked, and that is a file like any other.
pub const ZIP_BYTES: Limit = Limit::new("zip-size", 0, 10 * 1024 * 1024);
pub const FILE_BYTES: Limit = Limit::new("sheet-size", 0, 1024 * 1024);

/// What every tool's file comes to: a palette, and what stands round it.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub name: String,
    pub palette: String,
    pub setting: Setting,
    /// Their values are among the setting's variables.
    pub counters: Vec<SheetCounter>,
    /// Whether the player wrote the palette's lines, and so could find one by its number.
    pub has_line_numbers: bool,
    pub combos: Vec<ComboFacts>,
    pub effects: Vec<Effect>,
}

/// What a file says of a combo that no line of a palette can.
#[derive(Clone, Debug)]
pub struct ComboFacts {
    pub name: String,
    pub skill: Option<String>,
    pub timing: Option<Timing>,
    pub attack: Option<AttackTraits>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// A zip with no character in it, or with several.
    Zip,
    OutOfRange(OutOfRange),
    NotUtf8,
    Unknown,
    /// Holds what the parser said.
    Broken(String),
}

impl Document {
    /// A value that can't be a variable is left out. A check that uses it is then reported.
    pub fn define(&mut self, name: &str, value: &str) {
        self.setting.variables.extend(Variable::new(name, value));
    }

    pub fn count(&mut self, name: &str, value: &str, max: Option<i32>) {
        // A sheet may write `6/6` in one field.
        let (value, max) = match value.split_once(['/', '／']) {
            Some((now, most)) if read_number(now).is_some() && read_number(most).is_some() => {
                (now, read_number(most))
            }
            _ => (value, max),
        };
        let Ok(variable) = Variable::new(name, value) else {
            return;
        };
        if read_number(&variable.value).is_some() {
            self.counters.push(SheetCounter {
                name: variable.name.clone(),
                max,
            });
        } else if !variable.value.is_empty() && self.setting.notes.len() < 500 {
            self.setting.notes.push(Note::NoNumber(variable.clone()));
        }
        self.setting.variables.push(variable);
    }
}

/// A JSON string or number, which tools use for one another.
pub fn written(json: &Json) -> String {
    match json {
        Json::String(text) => text.clone(),
        // 5.0 is 5.
        Json::Number(number) => number
            .as_f64()
            .map_or(String::new(), |number| number.to_string()),
        _ => String::new(),
    }
}
