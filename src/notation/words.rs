//! The words that a game adds beside its keywords, and the version that brought each.

use serde::{Deserialize, Serialize};

/// An edition of the notation. Stored text is read for ever in the one that it was written in,
/// so a word that comes later takes the next number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NotationVersion(pub u8);

impl NotationVersion {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    pub const THIRD: Self = Self(3);
    pub const FOURTH: Self = Self(4);
    pub const LATEST: Self = Self::FOURTH;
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
    /// A name, after a colon or a dot.
    Name,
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

/// How a declared game is listed. Any other game has these in `locales/`.
#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    /// As BCDice has it.
    pub id: &'static str,
    pub japanese: &'static str,
    pub english: &'static str,
    /// Usual checks, of which the first is the most usual.
    pub examples: &'static [&'static str],
    /// The id of the game that stands for all which read alike, as editions do.
    pub family: &'static str,
}

/// All that it takes to speak of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameLabel {
    /// The name in its messages' keys.
    Named(&'static str),
    Listed(&'static Listing),
}
