//! Why a stat block can't be read.

use crate::notation::Cause;
use crate::odds::limits::OutOfRange;

#[derive(Clone, Debug, PartialEq)]
pub enum StatBlockError {
    /// Holds a word that is neither a value nor a check.
    Word(String),
    /// Holds a word, and what is wrong with its check.
    Check(String, Cause),
    /// Holds a word, and the one that it is a slip away from.
    Nearly(String, &'static str),
    /// Holds damage that adds a bonus which the block doesn't give.
    BonusMissing(String),
    Twice(String),
    NameMissing,
    /// Holds the number of the block in its list, from 1.
    InBlock(usize, Box<Self>),
    OutOfRange(OutOfRange),
}

impl From<OutOfRange> for StatBlockError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}
