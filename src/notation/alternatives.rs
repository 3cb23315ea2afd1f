//! A check that may be rolled in several ways: `聞き耳 or 目星`, `情報:UGN、情報:噂話>=9`.

use super::characters::{fold, is_separator, trim};
use super::{Reader, Reading};

/// One for each member of the largest party.
const MOST: usize = 12;

/// Each as it would be typed alone.
pub struct Alternatives(pub Vec<String>);

/// The length of the word or the mark for "or" that the text begins with.
fn divider(text: &str, splits_at_ka: bool) -> Option<usize> {
    let first = text.chars().next()?;
    if is_separator(first) || (splits_at_ka && first == 'か') {
        return Some(first.len_utf8());
    }
    let length = |word: &&str| {
        let mut typed = text.char_indices();
        word.chars()
            .all(|c| typed.next().is_some_and(|(_, typed)| fold(typed) == c))
            .then(|| typed.offset())
    };
    [" OR ", "または", "もしくは"].iter().find_map(length)
}

/// Outside brackets, and before any `#`.
fn parts(text: &str, splits_at_ka: bool) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    for (at, c) in text.char_indices().take_while(|&(_, c)| fold(c) != '#') {
        match fold(c) {
            '(' | '[' | '【' | '〈' | '《' => depth += 1,
            ')' | ']' | '】' | '〉' | '》' => depth = depth.saturating_sub(1),
            _ if depth == 0
                && at >= start
                && let Some(length) = divider(&text[at..], splits_at_ka) =>
            {
                parts.push(trim(&text[start..at]));
                start = at + length;
            }
            _ => {}
        }
    }
    parts.push(trim(&text[start..]));
    parts
}

fn is_comparison(c: char) -> bool {
    "<>≥≤".contains(fold(c))
}

/// What stands after the last one's name holds for all: `>=9`, or `ハード`.
fn shared_ending(last: &str) -> &str {
    let begins_words = |at: usize| last[at..].trim_start().starts_with(char::is_alphabetic);
    let found = last
        .char_indices()
        .find(|&(at, c)| is_comparison(c) || (c.is_whitespace() && begins_words(at)));
    found.map_or("", |(at, _)| &last[at..])
}

/// `情報:UGN` of `情報:UGN>=9`.
pub fn without_target(text: &str) -> &str {
    trim(text.split(is_comparison).next().unwrap_or_default())
}

/// The `>=8` that a text begins with, where it names no check.
pub fn bare_target_in(text: &str) -> Option<&str> {
    let number = text
        .strip_prefix(is_comparison)?
        .trim_start_matches(|c| " =".contains(fold(c)));
    let rest = number.trim_start_matches(|c| fold(c).is_ascii_digit());
    (rest.len() < number.len()).then(|| &text[..text.len() - rest.len()])
}

fn has_comment(reading: &Reading) -> bool {
    reading.has_comment || (reading.name.is_empty() && !reading.line.comment.is_empty())
}

impl Alternatives {
    /// A quick first look.
    pub fn may_be_in(text: &str) -> bool {
        parts(text, true).len() > 1
    }

    /// `None` unless every part is a check for one of the readers, and the whole is nobody's name.
    pub fn among(text: &str, readers: &[Reader]) -> Option<Self> {
        let read = |text: &str| {
            readers
                .iter()
                .find_map(|reader| reader.read_in_full(text).ok())
        };
        let split = |splits_at_ka| {
            let parts = parts(text, splits_at_ka);
            let (last, others) = parts
                .split_last()
                .filter(|_| (2..=MOST).contains(&parts.len()))?;
            let last_reading = read(last)?;
            // A name may have a space in it.
            let after_name = last
                .strip_prefix(last_reading.name.as_str())
                .filter(|_| !last_reading.name.is_empty());
            let ending = shared_ending(after_name.unwrap_or(last));
            let mut texts = Vec::new();
            for &other in others {
                read(other)
                    .filter(|reading| !has_comment(reading) && reading.line.check.has_odds())?;
                let whole = format!("{other}{ending}");
                let has_it = other.contains(is_comparison) || other.ends_with(ending);
                texts.push(if has_it || read(&whole).is_none() {
                    other.to_owned()
                } else {
                    whole
                });
            }
            texts.push((*last).to_owned());
            Some(Self(texts))
        };
        let found = split(false).or_else(|| split(true))?;
        (!is_a_name(text, readers)).then_some(found)
    }

    /// The part that keeps a list from being one, since none of the readers has it.
    pub fn first_unknown<'a>(text: &'a str, readers: &[Reader]) -> Option<&'a str> {
        let parts = parts(text, false);
        let is_one_check =
            |reader: &Reader| reader.read(text).is_ok_and(|line| line.comment.is_empty());
        if parts.len() < 2 || is_a_name(text, readers) || readers.iter().any(is_one_check) {
            return None;
        }
        let is_unknown = |part: &&str| readers.iter().all(|reader| reader.read(part).is_err());
        parts.into_iter().find(is_unknown)
    }
}

fn is_a_name(text: &str, readers: &[Reader]) -> bool {
    let mut sheets = readers
        .iter()
        .flat_map(|reader| reader.character.into_iter().chain(reader.presets));
    sheets.any(|sheet| sheet.names().called(text).is_some())
}
