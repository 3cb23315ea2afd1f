//! Whatever a keyboard or a paste produces, made regular.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Byte-order marks, zero-width and direction marks, which come along with pasted text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || (is_invisible(c) && c != '\u{FE0F}'))
}

/// Not NFKC, which would read `2D6²` as `2D62` and `10DX8①` as `10DX81`.
pub fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8).to_ascii_uppercase(),
        '−' | '‐'..='―' | 'ー' | 'ｰ' | '─' | '﹣' | '➖' => '-',
        '﹢' | '➕' => '+',
        '×' | '✕' | '✖' | '∗' | '⨯' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '≧' | '⩾' => '≥',
        '≦' | '⩽' => '≤',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_uppercase(),
    }
}

/// Names and notation seldom hold any, and a Japanese sentence nearly always does.
pub fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ')
}

/// One line of visible text.
pub fn tidy(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in trim(text).chars() {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            line.push(' ');
        } else if c == '\u{FE0F}' || !is_invisible(c) {
            line.push(c);
        }
    }
    if line.trim().len() == line.len() {
        line
    } else {
        line.trim().to_owned()
    }
}

/// What makes two names the same: width, case and spacing don't count. This is stored, so it never changes.
pub fn name_key(name: &str) -> String {
    borrowed_key(name).into_owned()
}

/// The same, without a copy of a name that is its own key.
pub(super) fn borrowed_key(name: &str) -> Cow<'_, str> {
    // Most names are already in this form, and normalising them is slow.
    let is_settled = |c: char| matches!(c, '!'..='~' | 'ぁ'..='ゖ' | 'ァ'..='ー' | '一'..='鿿');
    if name.chars().all(is_settled) {
        let has_capitals = name.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capitals {
            name.to_ascii_lowercase().into()
        } else {
            name.into()
        };
    }
    let normal: String = tidy(name).nfkc().flat_map(char::to_lowercase).collect();
    normal
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .into()
}

/// What it took to make a key and to look it up, in a meter's units.
pub fn key_work(key: &str) -> usize {
    200 + 50 * key.len()
}

/// A whole number as people type it. One too large for any limit reads as the largest there is.
pub fn read_number(text: &str) -> Option<i32> {
    let folded: String = trim(text)
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(fold)
        .collect();
    let digits = folded.strip_prefix(['+', '-']).unwrap_or(&folded);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let size = digits.parse().unwrap_or(i32::MAX);
    Some(if folded.starts_with('-') { -size } else { size })
}

/// Numbers between commas, spaces or the like, in brackets or not; `Err` holds what is no number.
pub fn read_numbers(text: &str) -> Result<Vec<i32>, String> {
    let words = text
        .split(|c| " ,、;/・[]".contains(fold(c)))
        .filter(|word| !word.is_empty());
    words
        .map(|word| read_number(word).ok_or_else(|| word.to_owned()))
        .collect()
}

/// Text copied out of a Discord message comes in its code marks.
pub fn without_backticks(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    let inner = text.trim_start_matches('`');
    match inner.split_once('`') {
        Some((code, rest)) if inner.len() < text.len() => {
            trim(&format!("{code}{}", rest.trim_start_matches('`')))
                .to_owned()
                .into()
        }
        _ => inner.into(),
    }
}

/// Whether it stands between the items of a list.
pub fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | '，' | '、' | '､' | ';' | '；' | '\n' | '\r' | '\u{2028}'
    )
}
