//! What every game's check can do.

use super::limits::Limit;
use super::{Curve, Dice, Exhausted, Meter, Outcome};

pub trait Rules {
    fn target(&self) -> Option<i32>;

    /// Whether a high or a low result is known to be the lucky one.
    fn has_a_lucky_end(&self) -> bool {
        true
    }

    /// False where the result is a word or a mere sum, which has no average and no rank.
    fn has_odds(&self) -> bool {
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

    /// The difficulties that `approaches` are asked about, unless they are any number to reach.
    fn grades(&self) -> Option<Grades> {
        None
    }
}

/// A game's own difficulties, each known by the number that a GM types for it.
#[derive(Clone, Copy)]
pub struct Grades {
    /// Those that are suggested, the easiest first. The numbers only rise, or only fall.
    pub usual: &'static [i32],
    /// The one that holds where the GM names none.
    pub ordinary: i32,
    /// Those that may be asked about.
    pub limit: Limit,
    /// A few ASCII characters for the head of a table's column.
    pub heading: fn(i32) -> String,
}

/// One of the ways in which a game lets a check be rolled.
pub struct Approach {
    pub name: Option<&'static str>,
    pub curve: Box<dyn Curve>,
}
