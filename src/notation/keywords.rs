//! Finding whose check a text is, by its letters.

use super::{Cause, Check, Grammar, Keyword, Parsed, Scanner};
use crate::odds::limits::Limit;

/// What stands before a game's own part: the letters, and the number before them.
#[derive(Clone, Copy)]
pub struct Head {
    pub start: usize,
    pub count: Option<i32>,
    pub letters: &'static str,
}

impl Head {
    /// The number before the letters; `usual` if the game lets it be left out.
    pub fn count(&self, scanner: &Scanner, limit: Limit, usual: Option<i32>) -> Parsed<i32> {
        let Some(count) = self.count.or(usual) else {
            return Err(scanner.mistake_at(self.start, Cause::Named("count-missing")));
        };
        scanner.blame(self.start, limit.check(count))
    }
}

impl Scanner<'_> {
    pub fn keyword_at(&self, position: usize) -> Option<(&'static Grammar, &'static Keyword)> {
        if !self.char_at(position)?.is_ascii_alphabetic() {
            return None;
        }
        let played_first = std::iter::once(&self.dialect.played).chain(self.dialect.grammars);
        for &grammar in played_first {
            for keyword in grammar.keywords {
                if keyword.since <= self.dialect.vintage
                    && self.has_word_at(position, keyword.letters)
                {
                    return Some((grammar, keyword));
                }
            }
        }
        None
    }

    pub fn is_keyword_at(&self, position: usize) -> bool {
        self.keyword_at(position).is_some()
    }

    /// Letters that run on into a longer word don't count: `Bob`, `Ursula`.
    fn has_word_at(&self, position: usize, letters: &str) -> bool {
        let runs_on = self
            .char_at(position + letters.len())
            .is_some_and(|c| c.is_ascii_alphabetic());
        !runs_on && self.has_at(position, letters)
    }

    /// Reads a check of any game.
    pub fn check(&mut self) -> Parsed<Check> {
        let start = self.position;
        let count = if self.at_operand() {
            Some(self.operand()?)
        } else {
            None
        };
        self.skip_spaces();
        let Some((grammar, keyword)) = self.keyword_at(self.position) else {
            self.position = start;
            return match self
                .dialect
                .played
                .read_unmarked
                .or(self.dialect.default.read_unmarked)
            {
                Some(read) => read(self),
                None => Err(self.mistake(Cause::NotACheck)),
            };
        };
        self.meant = grammar;
        self.eat(keyword.letters);
        let count = match count {
            Some(count) => Some(self.constant(start, &count)?),
            None => None,
        };
        (keyword.read)(
            self,
            Head {
                start,
                count,
                letters: keyword.letters,
            },
        )
    }
}
