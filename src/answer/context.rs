//! What a question is answered with, beside its options.

use super::Catalog;
use crate::odds::{Dice, Meter};

pub struct Context<'a> {
    pub catalog: &'a Catalog,
    pub meter: &'a Meter,
    pub dice: &'a mut dyn Dice,
}

impl<'a> Context<'a> {
    pub fn new(catalog: &'a Catalog, meter: &'a Meter, dice: &'a mut dyn Dice) -> Self {
        Self {
            catalog,
            meter,
            dice,
        }
    }
}
