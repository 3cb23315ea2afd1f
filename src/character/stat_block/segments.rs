//! Cutting a stat block's text into pieces, and a piece into words.

use crate::character::stats::{joining_phrases, meaning};
use crate::notation::{fold, is_separator, trim};

/// The signs before a number of copies.
pub const TIMES: [char; 8] = ['×', '✕', '*', '＊', 'x', 'X', 'ｘ', 'Ｘ'];

/// What stands before a segment.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Break {
    Comma,
    Line,
    /// A blank line.
    Paragraph,
    /// A `;`, which always ends a block.
    Block,
}

pub struct Segment<'a> {
    pub before: Break,
    pub text: &'a str,
}

fn is_digit(c: char) -> bool {
    fold(c).is_ascii_digit()
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}')
}

/// Each piece with the character that ended it. A bracket that is left open closes with its line.
fn cut_outside_brackets(text: &str, is_cut: fn(char) -> bool) -> Vec<(&str, char)> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        match fold(c) {
            '[' | '(' => depth += 1,
            ']' | ')' => depth = depth.saturating_sub(1),
            _ if is_line_end(c) => depth = 0,
            _ => {}
        }
        // The comma in `1,200` is part of its number.
        let digits_after = || {
            text[at + c.len_utf8()..]
                .chars()
                .take_while(|&c| is_digit(c))
                .count()
        };
        let is_in_number = fold(c) == ',' && text[..at].ends_with(is_digit) && digits_after() == 3;
        if depth == 0 && is_cut(c) && !is_in_number {
            pieces.push((trim(trim(&text[start..at]).trim_matches('`')), c));
            start = at + c.len_utf8();
        }
    }
    pieces
}

pub fn split_outside_brackets(text: &str, is_cut: fn(char) -> bool) -> Vec<&str> {
    let pieces = cut_outside_brackets(text, is_cut).into_iter();
    pieces
        .map(|(piece, _)| piece)
        .filter(|piece| !piece.is_empty())
        .collect()
}

pub fn segments(text: &str) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    let (mut before, mut last_end) = (Break::Block, ' ');
    for (text, end) in cut_outside_brackets(text, is_separator) {
        if !text.is_empty() {
            segments.push(Segment { before, text });
            before = Break::Comma;
        }
        if fold(end) == ';' {
            before = Break::Block;
        } else if is_line_end(end) && before == Break::Comma {
            before = Break::Line;
        } else if is_line_end(end) && before == Break::Line && !(last_end == '\r' && end == '\n') {
            before = Break::Paragraph;
        }
        last_end = end;
    }
    segments
}

/// `【HP】90` is `HP:90`, and `HP90／装甲3` two words.
fn with_plain_labels(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        let is_between_values = fold(c) == '/'
            && plain
                .trim_end()
                .ends_with(|c| is_digit(c) || "%]".contains(fold(c)))
            && characters
                .clone()
                .find(|c| !c.is_whitespace())
                .is_none_or(|next| !is_digit(next));
        match c {
            // These brackets tell a skill's level from a value of the same name, such as a fixed dodge.
            '〈' if meaning(
                &characters
                    .clone()
                    .take_while(|&c| c != '〉')
                    .take(10)
                    .collect::<String>(),
            )
            .is_some() =>
            {
                plain.push_str(" 〈");
                plain.extend(characters.by_ref().take_while(|&c| c != '〉'));
                characters.next_if(|&next| fold(next) == ':');
                plain.push_str("〉:");
            }
            '【' | '〈' | '《' => plain.push(' '),
            '】' | '〉' | '》' => {
                characters.next_if(|&next| fold(next) == ':');
                plain.push(':');
            }
            _ if is_between_values || fold(c) == '|' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

/// A sum with spaces in it, such as `1D6 + DB`, is one word. So are `HP : 30` and `Fighting (Brawl) 50%`, but for their numbers.
pub fn words(text: &str) -> Vec<String> {
    let is_sign = |c: char| c != 'ー' && "+-".contains(fold(c));
    let text = with_plain_labels(&joining_phrases(text));
    let mut words: Vec<String> = Vec::new();
    let mut typed = split_outside_brackets(&text, char::is_whitespace)
        .into_iter()
        .peekable();
    while let Some(word) = typed.next() {
        let is_specialty = word.starts_with(|c| fold(c) == '(')
            && !word.contains(is_digit)
            && typed.peek().is_some_and(|next| next.starts_with(is_digit));
        let word = word
            .trim_start_matches(['・', '•', '●', '◇', '▼'])
            .trim_end_matches(['。', '.']);
        let is_colon = word.chars().all(|c| ":=".contains(fold(c)));
        match words.last_mut() {
            Some(last)
                if is_colon
                    || (last.contains(is_digit)
                        && (word.starts_with(is_sign) || last.ends_with(is_sign))) =>
            {
                *last += word
            }
            Some(last) if is_specialty && !last.contains(is_digit) => *last += word,
            // The dash of a list.
            None if word.chars().all(|c| is_sign(c) || c == '*') => {}
            _ => words.push(word.to_owned()),
        }
    }
    words
}
