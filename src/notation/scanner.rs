//! A cursor over typed text, with whatever a keyboard produces folded to upper-case ASCII.

use super::characters::{fold, is_invisible, tidy};
use super::types::Symbol;
use super::{Cause, Dialect, Mistake, Parsed, Scanner};
use crate::odds::Comparison;
use crate::odds::limits::Limit;
use std::cell::Cell;

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        let mut symbols = Vec::with_capacity(text.len());
        for (offset, c) in text.char_indices() {
            if !is_invisible(c) {
                symbols.push(Symbol {
                    folded: fold(c),
                    offset,
                });
            }
        }
        Self {
            text,
            symbols,
            position: 0,
            depth: 0,
            dialect,
            rounding: dialect.played.rounding,
            reads_dice: true,
            meant: dialect.played,
            looks: Cell::new(0),
        }
    }

    /// What the reading has taken so far, in a meter's units.
    pub fn work(&self) -> usize {
        500 + 10 * self.text.len() + 8 * self.looks.get()
    }

    /// Goes to a byte offset in the text as typed.
    pub fn seek(&mut self, offset: usize) {
        self.position = self
            .symbols
            .partition_point(|symbol| symbol.offset < offset);
    }

    pub fn peek(&self) -> Option<char> {
        self.peek_at(0)
    }

    pub fn peek_at(&self, ahead: usize) -> Option<char> {
        self.char_at(self.position + ahead)
    }

    pub fn char_at(&self, position: usize) -> Option<char> {
        self.looks.set(self.looks.get() + 1);
        self.symbols.get(position).map(|symbol| symbol.folded)
    }

    pub fn offset(&self, position: usize) -> usize {
        self.symbols
            .get(position)
            .map_or(self.text.len(), |symbol| symbol.offset)
    }

    /// The text as typed, from here on.
    pub fn rest(&self) -> &'a str {
        &self.text[self.offset(self.position)..]
    }

    /// A stretch of the text as typed, as one line of visible text.
    pub fn typed(&self, from: usize, to: usize) -> String {
        tidy(&self.text[self.offset(from)..self.offset(to)])
    }

    pub fn folded(&self, from: usize, to: usize) -> String {
        self.symbols
            .iter()
            .take(to)
            .skip(from)
            .map(|symbol| symbol.folded)
            .collect()
    }

    pub fn skip_spaces(&mut self) {
        while self.eat(" ") {}
    }

    pub fn has_at(&self, position: usize, word: &str) -> bool {
        (position..)
            .zip(word.chars())
            .all(|(at, c)| self.char_at(at) == Some(c))
    }

    pub fn eat(&mut self, word: &str) -> bool {
        let found = self.has_at(self.position, word);
        if found {
            self.position += word.chars().count();
        }
        found
    }

    /// Runs `read`, and goes back to where it started if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position;
        let depth = self.depth;
        let found = read(self);
        if found.is_none() {
            self.position = start;
            self.depth = depth;
        }
        found
    }

    /// Goes back to a place outside all brackets, though a failed reading may have left some open.
    pub fn start_again_at(&mut self, position: usize) {
        self.position = position;
        self.depth = 0;
    }

    /// Eats a sign that may stand between spaces.
    pub fn eat_spaced(&mut self, sign: &str) -> bool {
        let start = self.position;
        self.skip_spaces();
        if self.eat(sign) {
            self.skip_spaces();
            return true;
        }
        self.position = start;
        false
    }

    /// Eats the first of the words that stands here, and gives what it means.
    pub fn eat_one_of<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        for &(word, meaning) in words {
            if self.eat(word) {
                return Some(meaning);
            }
        }
        None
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
        // An emoji or a mention, as Discord writes it.
        if ["<:", "<A:", "<@"]
            .iter()
            .any(|start| self.has_at(self.position, start))
        {
            return None;
        }
        const SIGNS: [(&str, Comparison); 14] = [
            (">=", AtLeast),
            ("=>", AtLeast),
            ("≥", AtLeast),
            ("<=", AtMost),
            ("=<", AtMost),
            ("≤", AtMost),
            ("<>", Unequal),
            ("!=", Unequal),
            ("=!", Unequal),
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
            if markup {
                return None;
            }
            let comparison = scanner.eat_one_of(&SIGNS)?;
            scanner.skip_spaces();
            Some(comparison)
        })
    }

    pub fn mistake_at(&self, position: usize, cause: impl Into<Cause>) -> Mistake {
        Mistake {
            cause: cause.into(),
            text: self.text.to_owned(),
            at: self.offset(position),
            game: self.meant.label(),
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

impl Mistake {
    pub fn at_start(text: &str, cause: impl Into<Cause>, dialect: Dialect) -> Self {
        Self {
            cause: cause.into(),
            text: text.to_owned(),
            at: 0,
            game: dialect.played.label(),
        }
    }
}
