//! Like dice thrown together, of which all or some are added up.

use super::again::ThrownAgain;
use super::kept::highest_of;
use super::operator::{Operator, PER_RESULT, combined};
use crate::odds::limits::{DICE, Limit, OutOfRange};
use crate::odds::{Dice, Distribution, Exhausted, Meter, Span, Throw};

pub const SIDES: Limit = Limit::new("sides", 1, 1000);

/// Which of a D66's two dice is the tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum D66Order {
    AsRolled,
    Ascending,
    Descending,
}

impl D66Order {
    fn read(self, first: i32, second: i32) -> i32 {
        match self {
            Self::AsRolled => 10 * first + second,
            Self::Ascending => 10 * first.min(second) + first.max(second),
            Self::Descending => 10 * first.max(second) + first.min(second),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handful {
    Like {
        count: i32,
        sides: i32,
        keep: i32,
        highest: bool,
    },
    D66 {
        count: i32,
        order: D66Order,
    },
    /// Each shows −1, 0 or +1.
    Fudge {
        count: i32,
    },
    Again(ThrownAgain),
}

impl Handful {
    /// Keeping more dice than there are keeps them all.
    pub fn like(count: i32, sides: i32, keep: i32, highest: bool) -> Result<Self, OutOfRange> {
        DICE.check(count)?;
        SIDES.check(sides)?;
        let keep = keep.clamp(0, count);
        Ok(Self::Like {
            count,
            sides,
            keep,
            highest: highest || keep == count,
        })
    }

    pub fn d66(count: i32, order: D66Order) -> Result<Self, OutOfRange> {
        Ok(Self::D66 {
            count: DICE.check(count)?,
            order,
        })
    }

    pub(super) fn count(self) -> i32 {
        match self {
            Self::Like { count, .. } | Self::D66 { count, .. } | Self::Fudge { count } => count,
            Self::Again(dice) => dice.count,
        }
    }

    pub(in crate::odds) fn bounds(self) -> Span {
        match self {
            Self::Like { sides, keep, .. } => Span::new(keep, keep * sides),
            Self::D66 { count, .. } => Span::new(11 * count, 66 * count),
            Self::Fudge { count } => Span::new(-count, count),
            Self::Again(dice) => dice.bounds(),
        }
    }

    pub(in crate::odds) fn roll(self, dice: &mut dyn Dice) -> Throw {
        match self {
            Self::Like {
                count,
                sides,
                keep,
                highest,
            } => Throw::keeping(dice.roll_many(count, sides), keep as usize, highest),
            Self::D66 { count, order } => {
                let faces = (0..count)
                    .map(|_| order.read(dice.roll(6), dice.roll(6)))
                    .collect();
                Throw::keeping(faces, count as usize, true)
            }
            Self::Fudge { count } => {
                Throw::in_order((0..count).map(|_| dice.roll(3) - 2).collect())
            }
            Self::Again(thrown) => thrown.roll(dice),
        }
    }

    pub(in crate::odds) fn distribution(self, meter: &Meter) -> Result<Distribution, Exhausted> {
        // Most of what exploding dice could come to is never listed.
        if !matches!(self, Self::Again(_)) {
            let Span { low, high } = self.bounds();
            meter.spend(PER_RESULT * (high - low + 1) as usize)?;
        }
        Ok(match self {
            Self::Again(dice) => dice.distribution(meter)?,
            Self::Fudge { count } => {
                meter.spend(3 * count * count)?;
                Distribution::sum_of_dice(count, 3).map(|sum| sum - 2 * count)
            }
            Self::Like {
                count, sides, keep, ..
            } if keep == count => {
                meter.spend(count * count * sides)?;
                Distribution::sum_of_dice(count, sides)
            }
            Self::Like {
                count,
                sides,
                keep,
                highest: true,
            } => highest_of(count, sides, keep, meter)?,
            Self::Like {
                count,
                sides,
                keep,
                highest: false,
            } => highest_of(count, sides, keep, meter)?.map(|sum| keep * (sides + 1) - sum),
            Self::D66 { count, order } => {
                let throws =
                    (0..36).map(|both| (order.read(both / 6 + 1, both % 6 + 1), 1.0 / 36.0));
                let one = Distribution::gather(11, 66, throws);
                let mut sum = Distribution::constant(0);
                for dice in 1..=count {
                    sum = combined(
                        &sum,
                        Operator::Add,
                        &one,
                        Span::new(11 * dice, 66 * dice),
                        meter,
                    )?;
                }
                sum
            }
        })
    }
}
