//! Finding whose check a text is, by its letters.

use super::{Cause, Check, Grammar, Head, Keyword, Mistake, NotationVersion, Parsed, Scanner};
use crate::odds::expression::Expr;
use crate::odds::limits::Limit;

impl Head {
    /// The number before the letters; `usual` if the game lets it be left out.
    pub fn count(&self, scanner: &Scanner, limit: Limit, usual: Option<i32>) -> Parsed<i32> {
        let Some(count) = self.count.or(usual) else {
            return Err(scanner.mistake_at(self.start, Cause::Named("count-missing")));
        };
        scanner.blame(self.start, limit.check(count))
    }

    /// For letters that take no number before them.
    pub fn refuse_count(&self, scanner: &Scanner) -> Parsed<()> {
        match self.count {
            Some(_) => Err(scanner.mistake_at(self.start, Cause::Named("count-not-allowed"))),
            None => Ok(()),
        }
    }
}

impl Scanner<'_> {
    pub fn keyword_at(&self, position: usize) -> Option<(&'static Grammar, &'static Keyword)> {
        let word = self.word_at(position)?;
        for grammar in self.dialect.played_first() {
            for keyword in grammar.keywords {
                if keyword.since <= self.dialect.version && keyword.letters == word {
                    return Some((grammar, keyword));
                }
            }
        }
        None
    }

    pub fn is_keyword_at(&self, position: usize) -> bool {
        self.keyword_at(position).is_some()
    }

    /// All the letters from here, so that `Bob` and `Ursula` hold no keyword.
    fn word_at(&self, position: usize) -> Option<String> {
        const LONGER_THAN_ANY: usize = 8;
        let letters = (position..position + LONGER_THAN_ANY)
            .map_while(|at| self.char_at(at).filter(char::is_ascii_alphabetic));
        Some(letters.collect()).filter(|word: &String| !word.is_empty())
    }

    /// The refusal of a command that is known and not supported, if one stands at `start`,
    /// behind any count.
    pub(super) fn unsupported_at(&self, start: usize) -> Option<Mistake> {
        let mut letters = start;
        while self.char_at(letters)?.is_ascii_digit() {
            letters += 1;
        }
        let word = self.word_at(letters)?;
        for grammar in self.dialect.played_first() {
            for (words, cause) in grammar.unsupported {
                if words.contains(&word.as_str()) {
                    let mistake = self.mistake_at(start, cause.clone());
                    return Some(match cause {
                        Cause::BookTable => Mistake {
                            game: grammar.label(),
                            ..mistake
                        },
                        _ => mistake,
                    });
                }
            }
        }
        None
    }

    /// Moves past arithmetic such as `2+2`, if the keyword after it takes that for its count.
    fn arithmetic_before_keyword(&mut self) -> Option<Expr> {
        self.attempt(|scanner| {
            let sum = scanner.sum().ok()?;
            let (_, keyword) = scanner.keyword_at(scanner.position)?;
            keyword.follows_arithmetic.then_some(sum)
        })
    }

    /// What stands before a game's letters.
    fn count(&mut self) -> Parsed<Option<Expr>> {
        if !self.at_operand() {
            return Ok(None);
        }
        let start = self.position;
        let operand = self.operand()?;
        let end = self.position;
        if matches!(self.peek(), Some('+' | '-' | '*' | '/')) {
            self.position = start;
            if let Some(sum) = self.arithmetic_before_keyword() {
                return Ok(Some(sum));
            }
            self.position = end;
        }
        Ok(Some(operand))
    }

    /// Reads what has no keyword as it is read where no game is played.
    pub fn ordinary_check(&mut self) -> Parsed<Check> {
        match self.dialect.default.read_unmarked {
            Some(read) => read(self),
            None => Err(self.mistake(Cause::NotACheck)),
        }
    }

    /// `None` unless a command of the declared game that is played stands here.
    pub(super) fn local_check(&mut self) -> Option<Parsed<Check>> {
        let local = self.dialect.played.local?;
        if self.dialect.version < NotationVersion::FOURTH {
            return None;
        }
        self.attempt(|scanner| local.read(scanner))
    }

    /// Whether `local_check` would find one, well written or not.
    pub(super) fn is_at_local_check(&mut self) -> bool {
        let start = self.position;
        let found = self.local_check().is_some();
        self.start_again_at(start);
        found
    }

    /// Reads a check of any game. Where the game that is played has the same form as another, it is that game's.
    pub fn check(&mut self) -> Parsed<Check> {
        let start = self.position;
        let Some(local) = self.local_check() else {
            return self.check_known_everywhere();
        };
        let end = self.position;
        let reached = match &local {
            Ok(_) => self.offset(end),
            Err(mistake) if matches!(mistake.cause, Cause::OutOfRange(_)) => return local,
            Err(mistake) => mistake.at,
        };
        // `3B6+2B4` only begins as such a game's `3B6` does.
        self.start_again_at(start);
        if let Ok(check) = self.check_known_everywhere()
            && self.offset(self.position) > reached
        {
            return Ok(check);
        }
        self.start_again_at(end);
        self.meant = self.dialect.played;
        local
    }

    fn check_known_everywhere(&mut self) -> Parsed<Check> {
        let start = self.position;
        let count = self.count()?;
        self.skip_spaces();
        let Some((grammar, keyword)) = self.keyword_at(self.position) else {
            self.position = start;
            return match self.dialect.played.read_unmarked {
                Some(read) => read(self),
                None => self.ordinary_check(),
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
