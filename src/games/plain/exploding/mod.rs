//! Dice that are thrown again: `R` adds a die to the pool, and `U` adds to the die's own value.

mod notation;
mod odds;
#[cfg(test)]
mod tests;

pub use notation::{read_added, read_summed};
pub use odds::Odds;

use crate::odds::expression::Group;
use crate::odds::{
    Chain, Curve, Dice, Distribution, Endless, Exhausted, FiniteCurve, Goal, Meter, OpenCurve,
    Opposable, Outcome, RankedRoll, Remark, Rules, Throw,
};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scoring {
    /// `R`: every throw that meets the goal is a success.
    EachThrow(Goal),
    /// `U`: a die is worth all its throws. With a goal, the dice that meet it are counted.
    EachDie { modifier: i32, goal: Option<Goal> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploding {
    groups: Vec<Group>,
    /// The faces that are thrown again, which are never all of a die's.
    again: Goal,
    scoring: Scoring,
}

impl Exploding {
    fn counts_successes(&self) -> bool {
        !matches!(self.scoring, Scoring::EachDie { goal: None, .. })
    }

    fn chain(&self, sides: i32) -> Chain {
        let score = |face: i32| match self.scoring {
            Scoring::EachThrow(goal) => usize::from(goal.is_met_by(face)),
            Scoring::EachDie { .. } => face as usize,
        };
        Chain::new(sides, score, |face| self.again.is_met_by(face))
    }

    /// One `U` die with its modifier, listed at least as far as `reaching`.
    fn one_die(&self, sides: i32, reaching: i32, meter: &Meter) -> Result<Distribution, Exhausted> {
        let modifier = self.modifier();
        let reaching = (reaching - modifier + 1).max(0) as usize;
        let weights = self.chain(sides).added_to(&[1.0], reaching, meter)?;
        Ok(Distribution::dense(modifier, weights))
    }

    fn modifier(&self) -> i32 {
        match self.scoring {
            Scoring::EachThrow(_) => 0,
            Scoring::EachDie { modifier, .. } => modifier,
        }
    }

    fn open_curve(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        if let Scoring::EachDie {
            goal: Some(goal), ..
        } = self.scoring
        {
            return Ok(OpenCurve::new(
                self.dice_meeting(goal, meter)?,
                Endless::default(),
            ));
        }
        let mut weights = vec![1.0];
        let mut is_endless = false;
        for group in &self.groups {
            let chain = self.chain(group.sides);
            is_endless |= chain.is_endless();
            for _ in 0..group.count {
                weights = chain.added_to(&weights, 0, meter)?;
            }
        }
        let results = Distribution::dense(self.modifier(), weights);
        Ok(OpenCurve::new(results, Endless::upwards_if(is_endless)))
    }

    fn dice_meeting(&self, goal: Goal, meter: &Meter) -> Result<Distribution, Exhausted> {
        let mut events = Vec::new();
        for group in &self.groups {
            let die = self.one_die(group.sides, goal.target, meter)?;
            let chance = FiniteCurve::new(die, goal.comparison).chance(goal.target);
            events.extend(std::iter::repeat_n(chance, group.count as usize));
        }
        meter.spend(5 * events.len() * events.len())?;
        Ok(Distribution::successes(events))
    }

    /// The average of the highest `U` die: its least value, and the chance of passing each value from there.
    fn mean_highest(&self, meter: &Meter) -> Result<f64, Exhausted> {
        let mut all_within: Vec<f64> = Vec::new();
        for group in &self.groups {
            let weights = self.chain(group.sides).added_to(&[1.0], 0, meter)?;
            all_within.resize(all_within.len().max(weights.len()), 1.0);
            let mut within = 0.0;
            for (all, weight) in all_within.iter_mut().zip(weights) {
                within += weight;
                *all *= within.powi(group.count);
            }
        }
        let above: f64 = all_within.iter().map(|within| 1.0 - within).sum();
        Ok(f64::from(self.modifier()) + above)
    }

    /// Each group's new dice wait behind the groups that are still to be thrown.
    fn roll_rounds(&self, goal: Goal, dice: &mut dyn Dice) -> Outcome {
        let mut outcome = Outcome::default();
        let mut waiting = VecDeque::from(self.groups.clone());
        while let Some(group) = waiting.pop_front() {
            let faces = dice.roll_many(group.count, group.sides);
            let meeting = |goal: Goal| faces.iter().filter(|&&face| goal.is_met_by(face)).count();
            let successes = meeting(goal) as i32;
            let count = meeting(self.again) as i32;
            if count > 0 {
                waiting.push_back(Group { count, ..group });
            }
            outcome.total += successes;
            let throw = Throw::sorted(faces, successes, |_, face| goal.is_met_by(face));
            outcome.throws.push(throw);
        }
        outcome
    }

    fn roll_chains(&self, dice: &mut dyn Dice) -> Vec<Throw> {
        let mut throws = Vec::new();
        for group in &self.groups {
            for _ in 0..group.count {
                let mut faces = vec![dice.roll(group.sides)];
                while faces.last().is_some_and(|&face| self.again.is_met_by(face)) {
                    faces.push(dice.roll(group.sides));
                }
                throws.push(Throw::in_order(faces));
            }
        }
        throws
    }
}

impl Rules for Exploding {
    fn target(&self) -> Option<i32> {
        None
    }

    fn has_a_lucky_end(&self) -> bool {
        self.counts_successes()
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let (modifier, goal) = match self.scoring {
            Scoring::EachThrow(goal) => return self.roll_rounds(goal, dice),
            Scoring::EachDie { modifier, goal } => (modifier, goal),
        };
        let mut outcome = Outcome {
            throws: self.roll_chains(dice),
            ..Outcome::default()
        };
        let values = outcome.throws.iter().map(|throw| throw.score);
        if let Some(goal) = goal {
            let meeting = values.filter(|value| goal.is_met_by(value + modifier));
            outcome.total = meeting.count() as i32;
        } else {
            outcome.total = values.clone().sum::<i32>() + modifier;
            let highest = values.max().unwrap_or(0) + modifier;
            outcome.remarks.push(Remark::new("highest", highest));
        }
        outcome
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        Ok(Box::new(self.open_curve(meter)?))
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        Some(self)
    }
}

impl Opposable for Exploding {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        RankedRoll::by_total(self.roll(dice))
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        self.open_curve(meter)
    }
}
