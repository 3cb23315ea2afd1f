//! What every game's check can do.

use super::{Curve, Dice, Outcome};

pub trait Rules {
    fn target(&self) -> Option<i32>;

    /// Scores real dice, drawn in the order that BCDice draws them.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome;

    fn curve(&self) -> Box<dyn Curve>;

    /// Roughly the nanoseconds that `curve` takes, where that can be more than a moment.
    fn cost(&self) -> u64 {
        0
    }

    /// How a player may take on a difficulty set by the GM; empty if the check has no such thing.
    fn approaches(&self) -> Vec<Approach> {
        vec![Approach {
            name: None,
            curve: self.curve(),
        }]
    }
}

/// One of the ways in which a game lets a check be rolled.
pub struct Approach {
    pub name: Option<&'static str>,
    pub curve: Box<dyn Curve>,
}
