//! `3B6`: dice that are only listed.

use crate::odds::expression::{Group, SIDES, added};
use crate::odds::limits::{Limit, OutOfRange};
use crate::odds::{
    Comparison, Curve, Dice, Distribution, Exhausted, FiniteCurve, Meter, Outcome, Rules, Throw,
};

/// The faces are the verdict, which has one line.
const LISTED: Limit = Limit::new("listed-dice", 1, 40);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faces(pub Vec<Group>);

impl Faces {
    pub fn new(groups: Vec<Group>) -> Result<Self, OutOfRange> {
        let mut dice = 0;
        for &Group { count, sides } in &groups {
            SIDES.check(sides)?;
            dice = LISTED.check(dice + LISTED.check(count)?)?;
        }
        Ok(Self(groups))
    }
}

impl Rules for Faces {
    fn target(&self) -> Option<i32> {
        None
    }

    fn has_odds(&self) -> bool {
        false
    }

    /// Its total, which only JSON shows, is the sum of the faces.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let mut outcome = Outcome::default();
        for group in &self.0 {
            let throw = Throw::in_order(dice.roll_many(group.count, group.sides));
            outcome.total += throw.score;
            outcome.throws.push(throw);
        }
        outcome
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        let mut sum = Distribution::constant(0);
        for &Group { count, sides } in &self.0 {
            meter.spend(count * count * sides)?;
            sum = added(&sum, &Distribution::sum_of_dice(count, sides), meter)?;
        }
        Ok(Box::new(FiniteCurve::new(sum, Comparison::AtLeast)))
    }
}
