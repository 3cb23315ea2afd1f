//! A check that may be rolled in several ways: `聞き耳 or 目星`, `情報:UGN、情報:噂話>=9`.

use super::context::ReadContext;
use crate::answer::glance::Glance;
use crate::notation::{NamedChecks, Reading, fold, is_separator, trim};
use crate::odds::Meter;

const MOST: usize = 6;

/// Each as it would be typed alone.
pub struct Alternatives(Vec<String>);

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

fn has_comment(reading: &Reading) -> bool {
    reading.has_comment || (reading.name.is_empty() && !reading.line.comment.is_empty())
}

impl Alternatives {
    /// A quick first look.
    pub fn may_be_in(text: &str) -> bool {
        parts(text, true).len() > 1
    }

    /// `None` unless every part is a check for one of the readers, and the whole is nobody's name.
    pub fn among(text: &str, readers: &[ReadContext], meter: &Meter) -> Option<Self> {
        let read = |text: &str| {
            readers
                .iter()
                .find_map(|reader| reader.reader(meter).read_in_full(text).ok())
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
                texts.push(if other.contains(is_comparison) || read(&whole).is_none() {
                    other.to_owned()
                } else {
                    whole
                });
            }
            texts.push((*last).to_owned());
            Some(Self(texts))
        };
        let found = split(false).or_else(|| split(true))?;
        let mut sheets = readers
            .iter()
            .flat_map(|reader| reader.character.iter().chain(&reader.presets));
        sheets
            .all(|sheet| sheet.names().called(text).is_none())
            .then_some(found)
    }

    /// The likeliest to pass, or without a target the highest. `None` if this reader can roll none.
    pub fn best(&self, reader: &ReadContext, meter: &Meter) -> Option<String> {
        let mut best: Option<(f64, &String)> = None;
        for text in &self.0 {
            let Ok(line) = reader.reader(meter).read(text) else {
                continue;
            };
            let glance = meter.sparing(Meter::AUTOCOMPLETE / 4, |part| {
                Glance::at(&line.check, part)
            });
            let worth = glance.map_or(f64::MIN, |glance| {
                glance.chance.map_or(glance.mean, |chance| chance.value())
            });
            if best.is_none_or(|(so_far, _)| worth > so_far) {
                best = Some((worth, text));
            }
        }
        best.map(|(_, text)| text.clone())
    }
}
