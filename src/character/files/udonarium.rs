//! ユドナリウム's XML: nested `<data name="…">` elements, and a `<chat-palette>`.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::document::{Document, FileError};
use super::unused::drop_unused_words;
use crate::character::rules::Games;
use crate::notation::read_number;
use crate::odds::limits::Limit;

const DEPTH: Limit = Limit::new("xml-depth", 0, 50);

/// An element that has been opened.
#[derive(Default)]
struct Element {
    tag: String,
    name: String,
    /// A resource's value. Its text is then its maximum.
    current: Option<String>,
    is_resource: bool,
    dice_bot: String,
    text: String,
    has_children: bool,
}

fn broken(error: impl ToString) -> FileError {
    FileError::Broken(error.to_string())
}

impl Element {
    fn open(start: &BytesStart) -> Result<Self, FileError> {
        let mut element = Self {
            tag: start.name().as_ref().to_owned(),
            ..Self::default()
        };
        // Looking for repeated attributes takes time that grows with their square.
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(broken)?;
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .map_err(broken)?
                .into_owned();
            match attribute.key.as_ref() {
                "name" => element.name = value,
                "currentValue" => element.current = Some(value),
                "type" => element.is_resource = value.eq_ignore_ascii_case("numberResource"),
                "dicebot" => element.dice_bot = value,
                _ => {}
            }
        }
        Ok(element)
    }
}

pub fn read(text: &str, games: Games) -> Result<Document, FileError> {
    let mut document = Document {
        has_line_numbers: true,
        ..Document::default()
    };
    document.setting.first_definition_holds = true;
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    let mut characters = 0;
    loop {
        let text = match reader.read_event().map_err(broken)? {
            Event::Start(start) => {
                let element = Element::open(&start)?;
                match open.last_mut() {
                    Some(parent) => parent.has_children = true,
                    None if element.tag == "character" && characters == 0 => characters += 1,
                    None => return Err(FileError::Unknown),
                }
                open.push(element);
                DEPTH
                    .check_count(open.len())
                    .map_err(FileError::OutOfRange)?;
                continue;
            }
            Event::End(_) => {
                if let Some(element) = open.pop() {
                    take(element, open.last(), &mut document);
                }
                continue;
            }
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(name) => escape::unescape(&format!("&{};", &*name))
                .map_err(broken)?
                .into_owned(),
            Event::Eof if characters == 0 => return Err(FileError::Unknown),
            Event::Eof => break,
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.text += &text;
        }
    }
    if let Some(unclosed) = open.last() {
        return Err(broken(format!("</{}>", unclosed.tag)));
    }
    drop_unused_words(&mut document, games);
    Ok(document)
}

fn take(element: Element, group: Option<&Element>, document: &mut Document) {
    let Element { name, text, .. } = &element;
    if element.tag == "chat-palette" {
        // The first line is the one that the tag stands on.
        document.palette += text.strip_prefix('\n').unwrap_or(text);
        document.setting.game = Some(element.dice_bot.clone());
        return;
    }
    if element.tag != "data" || element.has_children {
        return;
    }
    let group = group.map_or("", |group| &group.name);
    if group == "common" {
        if name == "name" {
            document.name.clone_from(text);
            document.define(name, text);
        }
        return;
    }
    match element
        .current
        .as_deref()
        .filter(|current| element.is_resource && !current.is_empty())
    {
        Some(current) if group.contains("バフ") => document.define(name, current),
        Some(current) => document.count(name, current, read_number(text)),
        None if group == "リソース" => document.count(name, text, None),
        None => document.define(name, text),
    }
}
