//! The files that players keep characters in, told apart by what they hold.

mod archive;
mod ccfolia;
mod document;
mod export;
mod udonarium;
mod unused;

pub use document::{ComboFacts, Document, FILE_BYTES, FileError, ZIP_BYTES, written};
pub use export::Export;

use std::borrow::Cow;

use serde_json::Value as Json;

use super::rules::Games;
use crate::notation::{name_key, trim};
use crate::odds::limits::Limit;

/// A value takes some hundred bytes once it is parsed, however short its text.
const JSON_VALUES: Limit = Limit::new("json-values", 0, 20_000);

pub enum File {
    Document(Document),
    Export(Export),
}

/// A file as it is, or the one that a zip holds.
pub fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, FileError> {
    if archive::is_zip(bytes) {
        return archive::unpack(bytes).map(Cow::Owned);
    }
    FILE_BYTES
        .check_count(bytes.len())
        .map_err(FileError::OutOfRange)?;
    Ok(Cow::Borrowed(bytes))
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

pub fn read(bytes: &[u8], games: Games) -> Result<File, FileError> {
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
            document.setting.game = Some(game.to_owned());
            return Ok(File::Document(document));
        }
    }
    Err(FileError::Unknown)
}
