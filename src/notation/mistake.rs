//! What is wrong with a typed check, and where.

use super::words::{GameLabel, Listing};
use crate::odds::expression::ExprError;
use crate::odds::limits::OutOfRange;

pub type Parsed<T> = Result<T, Mistake>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NotACheck,
    NumberMissing,
    TooMuchWork,
    /// Holds a check that may be what was meant.
    Suggesting(String),
    /// A cause that is only ever shown, in the message `mistake-<name>`.
    Named(&'static str),
    OutOfRange(OutOfRange),
    /// Arithmetic before a game's letters; holds the check with the brackets it needs.
    Ambiguous(String),
    UnsetVariable(String),
    CircularVariable(String),
    /// Holds a value that the character needs for this check.
    Lacking(&'static str),
    /// Holds the names that a part fits.
    UnclearName(String),
    /// Holds a word that looks like a rule, and is none for this check.
    UnknownRule(String),
    /// Someone has to say a number first. Holds its word, which `mistake-unsaid` asks for.
    Unsaid(&'static str),
    /// It is the keyword of a table in a game's books, which are their publishers' text.
    BookTable,
    /// Holds a command, or a part of one, that BCDice has in this game and that isn't scored here.
    Unsupported(&'static str),
    /// It is a check in each of these games, and none of them is played here.
    WhichGame(Vec<&'static Listing>),
}

impl From<OutOfRange> for Cause {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

impl From<ExprError> for Cause {
    fn from(error: ExprError) -> Self {
        match error {
            ExprError::DivisionByZero => Cause::Named("division-by-zero"),
            ExprError::OutOfRange(error) => error.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cause: Cause,
    /// The text that was read, and the byte offset of the fault in it.
    pub text: String,
    pub at: usize,
    /// The game that the writer seems to have meant.
    pub game: GameLabel,
}
