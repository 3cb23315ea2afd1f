//! Like dice thrown together, of which all or some are added up.

use super::operator::{Operator, PER_RESULT, combined};
use crate::odds::limits::{DICE, Limit, OutOfRange};
use crate::odds::{Dice, Distribution, Exhausted, FLOOR, Meter, Span, Sums, Throw};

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
        let (Self::Like { count, .. } | Self::D66 { count, .. }) = self;
        count
    }

    pub(super) fn bounds(self) -> Span {
        match self {
            Self::Like { sides, keep, .. } => Span::new(keep, keep * sides),
            Self::D66 { count, .. } => Span::new(11 * count, 66 * count),
        }
    }

    pub(super) fn roll(self, dice: &mut dyn Dice) -> Throw {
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
        }
    }

    pub(super) fn distribution(self, meter: &Meter) -> Result<Distribution, Exhausted> {
        let Span { low, high } = self.bounds();
        meter.spend(PER_RESULT * (high - low + 1) as usize)?;
        Ok(match self {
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

/// The sum of the `keep` highest dice, split by the lowest kept face and the number of dice above it.
/// Those above are fair dice over the higher faces; enough of the others must show that very face.
fn highest_of(count: i32, sides: i32, keep: i32, meter: &Meter) -> Result<Distribution, Exhausted> {
    let (n, k) = (count as usize, keep as usize);
    let mut weights = vec![FLOOR; k * (sides as usize - 1) + 1];
    // Powers under the floor are dropped: subnormal numbers would slow the sums a hundredfold.
    let powers = |faces: i32| -> Vec<f64> {
        let share = f64::from(faces) / f64::from(sides);
        let next = |power: &f64| {
            Some(if power * share < FLOOR {
                0.0
            } else {
                power * share
            })
        };
        std::iter::successors(Some(1.0), next).take(n + 1).collect()
    };
    let binomials = |n: usize| -> Vec<f64> {
        let mut row = vec![1.0];
        for i in 0..n {
            row.push(row[i] * (n - i) as f64 / (i + 1) as f64);
        }
        row
    };
    let choose: Vec<_> = (0..k).map(|above| binomials(n - above)).collect();
    let equal = powers(1);
    for face in 1..=sides {
        meter.spend(12 * n)?;
        let higher = powers(sides - face);
        let lower = powers(face - 1);
        let mut sums = Sums::only(0);
        let most_above = if face < sides { k } else { k.min(1) };
        for above in 0..most_above {
            if above > 0 {
                sums.add_like_die(sides - face);
            }
            meter.spend(2 * sums.weights().len() + 3 * (n - k) + 20)?;
            let rest = n - above;
            let others: f64 = (k - above..=rest)
                .map(|on| choose[above][on] * equal[on] * lower[rest - on])
                .sum();
            let weight = (choose[0][above] * higher[above] * others).max(FLOOR);
            let from = k * (face as usize - 1) + above;
            for (to, sum) in weights[from..].iter_mut().zip(sums.weights()) {
                *to += weight * sum;
            }
        }
    }
    Ok(if k == 0 {
        Distribution::constant(0)
    } else {
        Distribution::dense(keep, weights)
    })
}
