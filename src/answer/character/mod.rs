//! Answers that know the character: their rolls, their counters and their dashboard.

pub mod changes;
mod filling;
pub mod imported;
mod overview;
mod perform;

pub use filling::{Seat, Seating};
pub use overview::{Show, counter_figures};
pub use perform::{Perform, dice_of, roll};

use super::question::Form;
use super::{Answer, Refusal, Request, Text, Value};
use crate::character::{CharacterId, CharacterRules, Entry, Playing};
use crate::notation::Check;
use crate::odds::{Meter, Outcome};

/// Whose request it is, so that its buttons change that character and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub character: CharacterId,
    /// The entry that its check came from, whose costs a roll pays.
    pub entry: Option<u32>,
}

pub struct Rolled<'a> {
    pub check: &'a Check,
    pub outcome: &'a Outcome,
    pub entry: Option<&'a Entry>,
    pub who: &'a Playing,
}

/// What a game has to say about its characters.
pub trait CharacterAdvice: CharacterRules {
    /// A counter's value with its unit.
    fn shown(&self, _counter: &str, value: Value) -> Value {
        value
    }

    /// What follows from a change, and what may be done about it.
    fn follows(&self, _before: &Playing, _after: &Playing, _: &Meter, _: &mut Answer) {}

    /// How an entry came to the check that it is now.
    fn explain(&self, _: &Entry, _: &Playing, _: &Meter) -> Option<Text> {
        None
    }

    /// Adds what the roll does to the character, and what they may do next.
    fn after_roll(&self, _: Rolled, _: &Meter, _: &mut Answer) {}

    /// Adds the game's lines and buttons to the dashboard.
    fn dashboard(&self, _: &Playing, _: &Meter, _: &mut Answer) {}

    /// What the game lets any character do by name, such as entering a scene.
    fn deed_called(&self, _typed: &str, _: &Playing) -> Option<Request> {
        None
    }

    /// Fills options that take more than one of the character's values.
    fn fill(&self, _: &mut Form, _: &Playing, _: &Meter) -> Result<(), Refusal> {
        Ok(())
    }

    /// Fills a question's party, if it is this game's to fill.
    fn fill_party(&self, _: &mut Form, _: &[Seat], _: &Meter) -> Result<(), Refusal> {
        Ok(())
    }
}

/// For a game with nothing to say.
pub struct Silent;

impl CharacterRules for Silent {}

impl CharacterAdvice for Silent {}
