//! What a question is answered with, beside its options.

use super::{Catalog, Refusal};
use crate::character::Playing;
use crate::odds::{Dice, Meter};

pub struct Context<'a> {
    pub catalog: &'a Catalog,
    pub meter: &'a Meter,
    pub dice: &'a mut dyn Dice,
    /// The character whose request it is.
    pub playing: Option<&'a Playing>,
    /// The id of their entry that its check came from.
    pub entry: Option<u32>,
}

impl<'a> Context<'a> {
    pub fn new(catalog: &'a Catalog, meter: &'a Meter, dice: &'a mut dyn Dice) -> Self {
        Self {
            catalog,
            meter,
            dice,
            playing: None,
            entry: None,
        }
    }

    pub fn played_by(self, playing: Option<&'a Playing>) -> Self {
        Self { playing, ..self }
    }

    /// For what only a character can do.
    pub fn character(&self) -> Result<&'a Playing, Refusal> {
        self.playing.ok_or_else(|| text!("character-needed").into())
    }
}
