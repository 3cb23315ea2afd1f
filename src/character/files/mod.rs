//! The files that players keep characters in, told apart by what they hold.

mod archive;
mod ccfolia;
mod export;
mod udonarium;

pub use export::Export;

use std::borrow::Cow;
use std::collections::HashSet;

use serde_json::Value as Json;

use super::{CharacterRules, SheetCounter};
use crate::notation::palette::{Note, Setting};
use crate::notation::{Variable, name_key, read_number, references, trim};
use crate::odds::limits::{Limit, OutOfRange};

pub const FILE_BYTES: Limit = Limit::new("sheet-size", 0, 1024 * 1024);

/// Each game that has something to say, by its name.
pub type Games<'a> = &'a [(&'static str, &'static dyn CharacterRules)];

/// A value takes some hundred bytes once it is parsed, however short its text.
const JSON_VALUES: Limit = Limit::new("json-values", 0, 20_000);

pub enum File {
    Document(Document),
    Export(Export),
}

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
    /// The names of the combos that hit an area.
    pub area_attacks: Vec<String>,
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

    /// A player's name and notes are not kept unless a check uses them.
    fn drop_unused_words(&mut self, games: Games) {
        let rules_read = |variable: &Variable| {
            games.iter().any(|(_, rules)| {
                rules
                    .value_named(&name_key(&variable.name), &variable.value)
                    .is_some()
            })
        };
        let variables = &mut self.setting.variables;
        let values = variables.iter().map(|variable| &variable.value);
        let used: HashSet<_> = values
            .chain([&self.palette])
            .flat_map(|text| references(text))
            .map(name_key)
            .collect();
        variables.retain(|variable| {
            read_number(&variable.value).is_some()
                || rules_read(variable)
                || used.contains(&name_key(&variable.name))
        });
    }
}

pub fn read(bytes: &[u8], games: Games) -> Result<File, FileError> {
    if bytes.starts_with(b"PK\x03\x04") {
        return read_text(&archive::unpack(bytes)?, games);
    }
    read_text(bytes, games)
}

/// `None` for a file that another tool saved, and for what is no text.
pub fn as_plain_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = without_cell_quotes(
        str::from_utf8(bytes)
            .ok()
            .filter(|text| !text.contains('\0'))?,
    );
    let body = without_title(&text);
    (!is_json(body) && !is_markup(body)).then_some(text)
}

/// A spreadsheet puts a cell of several lines in quotes, and doubles those inside it.
fn without_cell_quotes(text: &str) -> Cow<'_, str> {
    match trim(text)
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => {
            inside.replace("\"\"", "\"").into()
        }
        _ => text.into(),
    }
}

/// The commas and opening brackets outside its strings.
fn count_values(json: &str) -> usize {
    let (mut count, mut in_string, mut is_escaped) = (0, false, false);
    for byte in json.bytes() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}

fn read_text(bytes: &[u8], games: Games) -> Result<File, FileError> {
    let text = str::from_utf8(bytes).map_err(|_| FileError::NotUtf8)?;
    if text.contains('\0') {
        return Err(FileError::NotUtf8);
    }
    let text = &*without_cell_quotes(text);
    let body = without_title(text);
    if is_json(body) {
        JSON_VALUES
            .check_count(count_values(body))
            .map_err(FileError::OutOfRange)?;
        let json =
            serde_json::from_str(body).map_err(|error| FileError::Broken(error.to_string()))?;
        return read_json(json, games);
    }
    if is_markup(body) {
        return udonarium::read(body, games).map(File::Document);
    }
    Ok(File::Document(Document {
        palette: text.to_owned(),
        has_line_numbers: true,
        ..Document::default()
    }))
}

/// `{肉体}dx` opens a palette.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|c: char| "[{".contains(c) || c.is_whitespace());
    text.starts_with(['[', '{']) && inside.starts_with('"')
}

/// `<射撃> 4dx` opens a palette.
fn is_markup(text: &str) -> bool {
    let opens = |tag: &str| {
        text.get(..tag.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(tag))
    };
    ["<?xml", "<character", "<!doctype", "<!--", "<html"]
        .into_iter()
        .any(opens)
}

/// JSON or XML from under the code marks or the one title line that it was pasted with.
fn without_title(text: &str) -> &str {
    let text = trim(text).trim_matches('`');
    if is_json(text) || is_markup(text) {
        return text;
    }
    trim(
        text.split_once(['\n', '\r'])
            .map_or(text, |(_, below)| below),
    )
}

fn read_json(json: Json, games: Games) -> Result<File, FileError> {
    let object = json.as_object().ok_or(FileError::Unknown)?;
    if json["kind"] == export::KIND {
        return export::read(json).map(File::Export);
    }
    if name_key(&written(&json["kind"])) == "character" {
        return Ok(File::Document(ccfolia::read(&json["data"], games)));
    }
    for &(game, rules) in games {
        if let Some(mut document) = rules.read_sheet(object) {
            document.setting.game = Some(game);
            return Ok(File::Document(document));
        }
    }
    Err(FileError::Unknown)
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
