//! Dice that are thrown again on some faces, to add to them or to replace them.

use super::kept::highest_of_uneven;
use super::operator::{added, mapped};
use crate::odds::limits::Limit;
use crate::odds::{Chain, Dice, Distribution, Exhausted, Face, Meter, Span, Throw};

/// How many throws a roll takes on average. It keeps a real roll quick.
pub const THROWS: Limit = Limit::new("exploding-throws", 0, 2000);

/// A run of explosions this unlikely is stopped, so that an expression has bounds.
const NEVER_SEEN: f64 = 1e-40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    /// On this face or more, it is thrown again and added.
    Explodes(i32),
    /// On this face or less, it is replaced by one more throw.
    Once(i32),
    /// The same, for as long as it takes.
    Until(i32),
}

/// Like dice under one such rule, of which `keep` are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThrownAgain {
    pub count: i32,
    pub sides: i32,
    pub again: Again,
    pub keep: i32,
    pub highest: bool,
}

impl Again {
    fn holds_on(self, face: i32) -> bool {
        match self {
            Self::Explodes(from) => face >= from,
            Self::Once(up_to) | Self::Until(up_to) => face <= up_to,
        }
    }

    /// How many of a die's faces it holds on.
    pub fn faces(self, sides: i32) -> i32 {
        match self {
            Self::Explodes(from) => (sides - from.max(1) + 1).max(0),
            Self::Once(up_to) | Self::Until(up_to) => up_to.clamp(0, sides),
        }
    }
}

impl ThrownAgain {
    /// `None` if they would never stop.
    pub fn average_throws(self) -> Option<i32> {
        match self.again {
            Again::Once(_) => Some(2 * self.count),
            _ => (self.count * self.sides).checked_div(self.sides - self.again.faces(self.sides)),
        }
    }

    pub(super) fn is_endless(self) -> bool {
        matches!(self.again, Again::Explodes(_)) && self.keep > 0
    }

    /// Of one die.
    fn most_throws(self) -> i32 {
        let goes_on = f64::from(self.again.faces(self.sides)) / f64::from(self.sides);
        match self.again {
            Again::Explodes(_) => (NEVER_SEEN.ln() / goes_on.ln()) as i32 + 2,
            Again::Once(_) => 2,
            Again::Until(_) => i32::MAX,
        }
    }

    pub(super) fn bounds(self) -> Span {
        let (least, most) = match self.again {
            Again::Explodes(_) => (1, self.sides * self.most_throws()),
            Again::Once(_) => (1, self.sides),
            Again::Until(up_to) => (up_to + 1, self.sides),
        };
        Span::new(self.keep * least, self.keep * most)
    }

    fn value_of(self, faces: &[i32]) -> i32 {
        match self.again {
            Again::Explodes(_) => faces.iter().sum(),
            Again::Once(_) | Again::Until(_) => faces[faces.len() - 1],
        }
    }

    /// All the dice are thrown first, and then each that needs it is thrown again.
    pub(super) fn roll(self, dice: &mut dyn Dice) -> Throw {
        let mut runs = Vec::new();
        for mut face in dice.roll_many(self.count, self.sides) {
            let mut run = vec![face];
            while self.again.holds_on(face) && run.len() < self.most_throws() as usize {
                face = dice.roll(self.sides);
                run.push(face);
            }
            runs.push(run);
        }
        runs.sort_by_key(|run| self.value_of(run));
        let kept = if self.highest {
            self.count - self.keep..self.count
        } else {
            0..self.keep
        };
        let is_added = matches!(self.again, Again::Explodes(_));
        let mut faces = Vec::new();
        for (position, run) in (0..).zip(&runs) {
            for (throw, &value) in (1..).zip(run) {
                let counts = kept.contains(&position) && (is_added || throw == run.len());
                faces.push(Face { value, counts });
            }
        }
        Throw::of_counting(faces)
    }

    fn chain(self) -> Chain {
        let goes_on = |face| self.again.holds_on(face);
        Chain::new(self.sides, |face| face as usize, goes_on)
    }

    fn one_die(self, meter: &Meter) -> Result<Distribution, Exhausted> {
        let share = 1.0 / f64::from(self.sides);
        let replaced = f64::from(self.again.faces(self.sides)) * share;
        let stands = |face| f64::from(!self.again.holds_on(face));
        let faces = 1..=self.sides;
        Ok(match self.again {
            Again::Explodes(_) => Distribution::dense(0, self.chain().added_to(&[1.0], 0, meter)?),
            Again::Once(_) => {
                Distribution::dense(1, faces.map(|face| (stands(face) + replaced) * share))
            }
            Again::Until(up_to) => {
                let each = 1.0 / f64::from(self.sides - up_to);
                Distribution::dense(1, faces.map(|face| stands(face) * each))
            }
        })
    }

    pub(super) fn distribution(self, meter: &Meter) -> Result<Distribution, Exhausted> {
        meter.spend(20 * self.sides)?;
        if self.keep == self.count && self.is_endless() {
            let chain = self.chain();
            let mut weights = vec![1.0];
            for _ in 0..self.count {
                weights = chain.added_to(&weights, 0, meter)?;
            }
            return Ok(Distribution::dense(0, weights));
        }
        let die = self.one_die(meter)?;
        if self.keep == self.count {
            let mut sum = Distribution::constant(0);
            for _ in 0..self.count {
                sum = added(&sum, &die, meter)?;
            }
            return Ok(sum);
        }
        if self.highest {
            return highest_of_uneven(self.count, &die, self.keep, meter);
        }
        let negated = mapped(&die, meter, |value| -value)?;
        let lowest = highest_of_uneven(self.count, &negated, self.keep, meter)?;
        mapped(&lowest, meter, |value| -value)
    }
}
