//! What every game's check can do.

use super::{Curve, Dice, Exhausted, Meter, Outcome};

pub trait Rules {
    fn target(&self) -> Option<i32>;

    /// Whether a high or a low result is known to be the lucky one.
    fn has_a_lucky_end(&self) -> bool {
        true
    }

    /// Scores real dice, drawn in the order that BCDice draws them.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome;

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted>;

    /// How a player may take on a difficulty set by the GM; empty if the check has no such thing.
    fn approaches(&self, meter: &Meter) -> Result<Vec<Approach>, Exhausted> {
        Ok(vec![Approach {
            name: None,
            curve: self.curve(meter)?,
        }])
    }
}

/// One of the ways in which a game lets a check be rolled.
pub struct Approach {
    pub name: Option<&'static str>,
    pub curve: Box<dyn Curve>,
}
