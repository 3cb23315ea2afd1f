//! What a game adds to the notation, and which games' words a text is read with.

use serde::{Deserialize, Serialize};

use super::palette::PaletteRules;
use super::{Cause, Check, Head, Parsed, Scanner};
use crate::odds::expression::D66Order;

/// An edition of the notation. Stored text is read for ever in the one that it was written in,
/// so a word that comes later takes the next number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NotationVersion(pub u8);

impl NotationVersion {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    pub const THIRD: Self = Self(3);
    pub const LATEST: Self = Self::THIRD;
}

/// The letters that mark a game's check.
pub struct Keyword {
    /// In upper case.
    pub letters: &'static str,
    pub since: NotationVersion,
    /// Reads what follows the letters.
    pub read: fn(&mut Scanner, Head) -> Parsed<Check>,
    /// Arithmetic before the letters is all the count, and needs no brackets.
    pub follows_arithmetic: bool,
}

impl Keyword {
    pub const fn new(
        letters: &'static str,
        since: NotationVersion,
        read: fn(&mut Scanner, Head) -> Parsed<Check>,
    ) -> Self {
        Self {
            letters,
            since,
            read,
            follows_arithmetic: false,
        }
    }

    pub const fn after_arithmetic(self) -> Self {
        Self {
            follows_arithmetic: true,
            ..self
        }
    }
}

/// A word that players put before a number, so that the two are not mistaken for a comment.
pub struct Label {
    /// In upper case.
    pub word: &'static str,
    pub since: NotationVersion,
}

impl Label {
    pub const fn new(word: &'static str, since: NotationVersion) -> Self {
        Self { word, since }
    }
}

/// A word that players type for a rule, after a name or a check.
#[derive(Clone, Copy, Debug)]
pub struct RuleWord {
    /// In upper case. One comes before those that it begins with.
    pub words: &'static [&'static str],
    pub takes: Takes,
    /// The adjustment that it stands for. `$` is its number, `$+` that with its sign, and `$-` that as a loss.
    pub means: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    Nothing,
    Number,
    /// A number with its sign, and anything in brackets after it.
    Change,
    NumberOrOne,
    NumberBefore,
}

impl RuleWord {
    pub const fn new(words: &'static [&'static str], takes: Takes, means: &'static str) -> Self {
        Self {
            words,
            takes,
            means,
        }
    }
}

pub struct Grammar {
    /// The game's name in settings and in message keys. It is stored, so it never changes.
    pub name: &'static str,
    pub keywords: &'static [Keyword],
    pub labels: &'static [Label],
    pub rule_words: &'static [RuleWord],
    /// Commands of other bots that are refused by name, in upper case, and the cause to give.
    pub unsupported: &'static [(&'static [&'static str], Cause)],
    /// What a question's option is, by its name, when it is left out where this game is played.
    pub implied_options: &'static [(&'static str, i32)],
    /// The sides of a `2D` where this game is played.
    pub bare_die: i32,
    pub bare_d66: D66Order,
    /// Reads a check that has no keyword, where this game is played.
    pub read_unmarked: Option<fn(&mut Scanner) -> Parsed<Check>>,
    /// Guesses what a mistyped check of this game was meant to be.
    pub guess: Option<fn(&str) -> Option<String>>,
    pub palette: Option<&'static dyn PaletteRules>,
}

impl Grammar {
    pub const fn new(name: &'static str, keywords: &'static [Keyword]) -> Self {
        Self {
            name,
            keywords,
            labels: &[],
            rule_words: &[],
            unsupported: &[],
            implied_options: &[],
            bare_die: 6,
            bare_d66: D66Order::AsRolled,
            read_unmarked: None,
            guess: None,
            palette: None,
        }
    }

    pub fn implied(&self, option: &str) -> Option<i32> {
        let found = self
            .implied_options
            .iter()
            .find(|(name, _)| *name == option);
        found.map(|&(_, value)| value)
    }
}

/// All that decides what a text means.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub grammars: &'static [&'static Grammar],
    /// The game that is played where the text was typed. Its keywords come first.
    pub played: &'static Grammar,
    /// What is played where nobody has said.
    pub default: &'static Grammar,
    pub version: NotationVersion,
}

impl Dialect {
    pub fn playing(self, played: &'static Grammar) -> Self {
        Self { played, ..self }
    }

    pub fn playing_default(self) -> Self {
        self.playing(self.default)
    }

    pub fn of_version(self, version: NotationVersion) -> Self {
        Self { version, ..self }
    }

    /// Every game, the one that is played before the rest.
    pub fn played_first(self) -> impl Iterator<Item = &'static Grammar> {
        std::iter::once(self.played).chain(self.grammars.iter().copied())
    }

    /// Whether the text simply isn't a check, as opposed to a check with a mistake in it.
    pub fn is_no_check(self, cause: &Cause) -> bool {
        let mut unsupported = self.played_first().flat_map(|grammar| grammar.unsupported);
        *cause == Cause::NotACheck || unsupported.any(|(_, named)| named == cause)
    }

    pub fn grammar_named(self, name: &str) -> Option<&'static Grammar> {
        self.grammars
            .iter()
            .copied()
            .find(|grammar| grammar.name == name)
    }
}
