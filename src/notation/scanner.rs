//! A cursor over typed text, with whatever a keyboard produces folded to upper-case ASCII.

use super::{Cause, Mistake};
use crate::odds::limits::Limit;
use crate::odds::{Comparison, Game};

pub type Parsed<T> = Result<T, Mistake>;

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

/// A whole number as people type it. One too large for any limit reads as the largest there is.
pub fn read_number(text: &str) -> Option<i32> {
    let mut scanner = Scanner::new(trim(text), Game::Plain);
    let negative = scanner.eat("-");
    if !negative {
        scanner.eat("+");
    }
    let size = scanner.digits().filter(|_| scanner.peek().is_none())?;
    Some(if negative { -size } else { size })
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

pub struct Scanner<'a> {
    text: &'a str,
    /// Each visible character, folded, with its byte offset in `text`.
    chars: Vec<(char, usize)>,
    pub position: usize,
    pub depth: usize,
    /// The channel's game, which decides what a bare `2D` or `D66` means.
    pub table: Game,
    /// The game whose example a mistake shows.
    pub meant: Game,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, table: Game) -> Self {
        let mut chars = Vec::with_capacity(text.len());
        chars.extend(
            text.char_indices()
                .filter(|&(_, c)| !is_invisible(c))
                .map(|(at, c)| (fold(c), at)),
        );
        Self {
            text,
            chars,
            position: 0,
            depth: 0,
            table,
            meant: table,
        }
    }

    pub fn peek(&self) -> Option<char> {
        self.peek_at(0)
    }

    pub fn peek_at(&self, ahead: usize) -> Option<char> {
        self.char_at(self.position + ahead)
    }

    pub fn char_at(&self, position: usize) -> Option<char> {
        self.chars.get(position).map(|entry| entry.0)
    }

    pub fn offset(&self, position: usize) -> usize {
        self.chars
            .get(position)
            .map_or(self.text.len(), |entry| entry.1)
    }

    /// The text as typed, from here on.
    pub fn rest(&self) -> &'a str {
        &self.text[self.offset(self.position)..]
    }

    pub fn folded(&self, from: usize, to: usize) -> String {
        self.chars
            .iter()
            .take(to)
            .skip(from)
            .map(|entry| entry.0)
            .collect()
    }

    pub fn skip_spaces(&mut self) {
        while self.eat(" ") {}
    }

    pub fn eat(&mut self, word: &str) -> bool {
        let found = word
            .chars()
            .enumerate()
            .all(|(ahead, c)| self.peek_at(ahead) == Some(c));
        if found {
            self.position += word.chars().count();
        }
        found
    }

    /// Runs `read`, and goes back to where it started if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position;
        let found = read(self);
        if found.is_none() {
            self.position = start;
        }
        found
    }

    /// Eats a sign that may stand between spaces.
    pub fn eat_spaced(&mut self, sign: &str) -> bool {
        self.attempt(|scanner| {
            scanner.skip_spaces();
            scanner.eat(sign).then(|| scanner.skip_spaces())
        })
        .is_some()
    }

    pub fn at_operand(&self) -> bool {
        self.peek()
            .is_some_and(|c| c.is_ascii_digit() || c == '(' || c == '{')
    }

    pub fn digits(&mut self) -> Option<i32> {
        let mut value = None;
        while let Some(digit) = self.peek().and_then(|c| c.to_digit(10)) {
            value = Some(
                value
                    .unwrap_or(0_i32)
                    .saturating_mul(10)
                    .saturating_add(digit as i32),
            );
            self.position += 1;
        }
        value
    }

    pub fn comparison(&mut self) -> Option<Comparison> {
        use Comparison::*;
        const SIGNS: [(&str, Comparison); 13] = [
            (">=", AtLeast),
            ("=>", AtLeast),
            ("≥", AtLeast),
            ("<=", AtMost),
            ("=<", AtMost),
            ("≤", AtMost),
            ("<>", Unequal),
            ("!=", Unequal),
            ("≠", Unequal),
            ("==", Equal),
            ("=", Equal),
            (">", Above),
            ("<", Below),
        ];
        self.attempt(|scanner| {
            scanner.skip_spaces();
            // Discord writes mentions and emoji in angle brackets; those are comments.
            let markup = scanner.peek() == Some('<')
                && matches!(scanner.peek_at(1), Some('@' | '#' | ':' | 'A'));
            let &(_, comparison) = SIGNS
                .iter()
                .find(|(sign, _)| !markup && scanner.eat(sign))?;
            scanner.skip_spaces();
            Some(comparison)
        })
    }

    pub fn mistake_at(&self, position: usize, cause: impl Into<Cause>) -> Mistake {
        Mistake {
            cause: cause.into(),
            text: self.text.to_owned(),
            at: self.offset(position),
            game: self.meant,
        }
    }

    pub fn mistake(&self, cause: impl Into<Cause>) -> Mistake {
        self.mistake_at(self.position, cause)
    }

    /// Blames a failed `result` on what begins at `position`.
    pub fn blame<T>(&self, position: usize, result: Result<T, impl Into<Cause>>) -> Parsed<T> {
        result.map_err(|cause| self.mistake_at(position, cause))
    }

    /// Reads a number with `read`, and holds it to `limit`.
    pub fn within(
        &mut self,
        limit: Limit,
        read: impl FnOnce(&mut Self) -> Parsed<i32>,
    ) -> Parsed<i32> {
        let start = self.position;
        let value = read(self)?;
        self.blame(start, limit.check(value))
    }
}
