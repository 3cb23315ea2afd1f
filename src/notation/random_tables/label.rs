//! The numbers at the start of a row, as tools and people write them.

use crate::notation::{fold, read_number, trim};

/// The results that a row is for. `None` is an end that is left open, as in `10以上` or `*-3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Results {
    pub low: Option<i32>,
    pub high: Option<i32>,
}

impl Results {
    /// A bare `*`: whatever no other row has.
    pub const THE_REST: Self = Self {
        low: None,
        high: None,
    };
}

/// What `00` is read as until the dice are known: it is 100 on a d100.
pub const DOUBLE_ZERO: i32 = i32::MIN;

/// What follows the first of these words that the text begins with, in any width or letter case.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let mut rest = text.chars();
        let is_here = word.chars().all(|c| rest.next().map(fold) == Some(c));
        is_here.then_some(rest.as_str())
    })
}

fn without_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '　'])
}

/// A number, or `*` for none.
fn bound(text: &str) -> Option<(Option<i32>, &str)> {
    if let Some(rest) = after(text, &["*"]) {
        return Some((None, rest));
    }
    let digits = after(text, &["-"]).unwrap_or(text);
    let rest = digits.trim_start_matches(|c| fold(c).is_ascii_digit());
    let written = &text[..text.len() - rest.len()];
    let number = match read_number(written)? {
        0 if written.chars().map(fold).eq(['0', '0']) => DOUBLE_ZERO,
        number => number,
    };
    Some((Some(number), rest))
}

fn results(text: &str) -> Option<(Results, &str)> {
    const TILDES: [&str; 2] = ["~", "〜"];
    if let Some(rest) = after(text, &TILDES) {
        let (high, rest) = bound(rest)?;
        return Some((Results { low: None, high }, rest));
    }
    let (first, rest) = bound(text)?;
    let from_first = |high| Results { low: first, high };
    let spaced = without_spaces(rest);
    if let Some(rest) = after(spaced, &["-", "~", "〜", "..", "TO "])
        && let Some((high, rest)) = bound(without_spaces(rest))
    {
        return Some((from_first(high), rest));
    }
    if let Some(rest) = after(rest, &["以上", "+", " OR MORE"]).or(after(rest, &TILDES)) {
        return Some((from_first(None), rest));
    }
    if let Some(rest) = after(rest, &["以下", " OR LESS"]) {
        let high = first;
        return Some((Results { low: None, high }, rest));
    }
    Some((from_first(first), rest))
}

/// `2-4:rain`, or `1,3,5:rain`.
pub fn split_at_colon(line: &str) -> Option<(Vec<Results>, &str)> {
    let mut listed = Vec::new();
    let mut rest = line;
    loop {
        let (next, following) = results(without_spaces(rest))?;
        listed.push(next);
        let following = without_spaces(following);
        if let Some(text) = after(following, &[":"]) {
            return Some((listed, trim(text)));
        }
        rest = after(following, &[",", "、", "・"])?;
    }
}

/// With any other mark between the numbers and the text, or only a space.
pub fn split_at_any_mark(line: &str) -> Option<(Vec<Results>, &str)> {
    const MARKS: [&str; 12] = [
        ":", ",", ";", "、", ".", ")", "]", "】", "=", "|", "→", "- ",
    ];
    let (numbers, rest) = results(after(line, &["(", "[", "【"]).unwrap_or(line))?;
    let spaced = without_spaces(rest);
    let text = match spaced.strip_prefix('\t').or(after(spaced, &MARKS)) {
        Some(text) => text,
        None if spaced.len() < rest.len() || rest.is_empty() => spaced,
        None => return None,
    };
    Some((vec![numbers], trim(text)))
}
