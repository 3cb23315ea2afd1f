//! `choice[a,b,c]`: a pick from a list.

mod notation;
mod odds;

pub use notation::read;
pub use odds::Odds;

use crate::odds::{
    Comparison, Curve, Dice, Distribution, Exhausted, FiniteCurve, Meter, Outcome, Rules, Throw,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// At least one, and no more than there are items.
    picks: usize,
    items: Vec<String>,
    /// The list in its brackets, with a range left as a range.
    written: String,
}

impl Choice {
    /// Each die counts along the items that are still left.
    fn chosen(&self, outcome: &Outcome) -> Vec<&str> {
        let mut left: Vec<_> = self.items.iter().map(String::as_str).collect();
        let mut chosen = Vec::new();
        for throw in &outcome.throws {
            chosen.push(left.remove(throw.score as usize - 1));
        }
        chosen
    }
}

impl Rules for Choice {
    fn target(&self) -> Option<i32> {
        None
    }

    fn has_odds(&self) -> bool {
        false
    }

    /// Its total is the first pick's place in the list.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let mut throws = Vec::new();
        for taken in 0..self.picks {
            let left = (self.items.len() - taken) as i32;
            throws.push(Throw::in_order(vec![dice.roll(left)]));
        }
        Outcome {
            total: throws.first().map_or(0, |first| first.score),
            throws,
            ..Outcome::default()
        }
    }

    fn curve(&self, _: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        let places = Distribution::sum_of_dice(1, self.items.len() as i32);
        Ok(Box::new(FiniteCurve::new(places, Comparison::AtLeast)))
    }
}
