//! What is wrong with a typed check, and where.

use crate::odds::Game;
use crate::odds::limits::OutOfRange;
use crate::odds::plain::ExprError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A cause that needs no more than its name, which is also its message's.
    Named(&'static str),
    OutOfRange(OutOfRange),
    /// Arithmetic before a game's letters; holds the check with the brackets it needs.
    Ambiguous(String),
    UnsetVariable(String),
    CircularVariable(String),
}

impl From<OutOfRange> for Cause {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

impl From<ExprError> for Cause {
    fn from(error: ExprError) -> Self {
        match error {
            ExprError::DivisionByZero => Self::Named("division-by-zero"),
            ExprError::OutOfRange(error) => error.into(),
        }
    }
}

impl From<&'static str> for Cause {
    fn from(name: &'static str) -> Self {
        Self::Named(name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cause: Cause,
    /// The text that was read, and the byte offset of the fault in it.
    pub text: String,
    pub at: usize,
    /// The game that the writer seems to have meant.
    pub game: Game,
}

impl Mistake {
    pub(super) fn at_start(text: &str, cause: impl Into<Cause>, game: Game) -> Self {
        Self {
            cause: cause.into(),
            text: text.to_owned(),
            at: 0,
            game,
        }
    }
}
