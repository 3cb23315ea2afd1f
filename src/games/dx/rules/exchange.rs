//! What crit −1 is worth in dice, and in points of modifier.

use super::attack::{DodgeOdds, Landing};
use super::damage::Means;
use super::{Achievement, Check};
use crate::odds::limits::DICE;
use crate::odds::{Chance, Curve, Exhausted, Meter};

/// No more dice than this are tried.
pub const MOST_DICE: i32 = 999_999;

const FIRST_GUESS: i32 = 15;

/// The fewest of each that do as much as crit −1. `None` where no number is enough.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    /// A float, since it outgrows every integer.
    pub dice: Option<f64>,
    pub modifier: Option<i32>,
}

/// The first number up to `most` that is enough, where more never hurts.
fn fewest(
    most: i32,
    mut is_enough: impl FnMut(i32) -> Result<bool, Exhausted>,
) -> Result<Option<i32>, Exhausted> {
    let mut too_few = -1;
    let mut enough = most + 1;
    // The answer is usually small, so the range is first narrowed from below.
    let mut guess = FIRST_GUESS;
    while guess < enough {
        if is_enough(guess)? {
            enough = guess;
        } else {
            too_few = guess;
            guess *= 4;
        }
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if is_enough(middle)? {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    Ok((enough <= most).then_some(enough))
}

fn matches_mean(mean: f64, wanted: f64) -> bool {
    mean >= wanted - 1e-11 * wanted.abs()
}

/// The fewest points of modifier that make the chance at `target` good enough.
pub fn points_until(
    odds: &Achievement,
    target: i32,
    is_enough: impl Fn(Chance) -> bool,
) -> Option<i32> {
    let most = (target - odds.pool().modifier()).max(0);
    fewest(most, |points| Ok(is_enough(odds.chance(target - points)))).unwrap_or(None)
}

impl Worth {
    /// `lower` is the same check at crit −1.
    pub fn in_chance(
        check: Check,
        lower: &Achievement,
        target: i32,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let wanted = lower.chance(target);
        let odds = check.achievement(meter)?;
        let dice = if odds.is_plain() && lower.is_plain() {
            check.pool.dice_worth_crit(target)
        } else {
            let is_enough = |extra| {
                let more = check.with_more_dice(extra).achievement(meter)?;
                Ok(!wanted.beats(more.chance(target)))
            };
            fewest(MOST_DICE, is_enough)?.map(f64::from)
        };
        Ok(Self {
            dice,
            modifier: points_until(&odds, target, |chance| !wanted.beats(chance)),
        })
    }

    /// `wanted` is the average at crit −1.
    pub fn in_average(check: Check, wanted: f64, meter: &Meter) -> Result<Self, Exhausted> {
        let dice = fewest(MOST_DICE, |extra| {
            let more = check.with_more_dice(extra).achievement(meter)?;
            Ok(matches_mean(more.mean(), wanted))
        })?;
        let odds = check.achievement(meter)?;
        let mean = odds.mean();
        let counts = odds.fails_outright().miss();
        let modifier = fewest(MOST_DICE, |points| {
            Ok(matches_mean(mean + counts * f64::from(points), wanted))
        })?;
        Ok(Self {
            dice: dice.map(f64::from),
            modifier,
        })
    }
}

/// The fewest extra dice, up to a whole pool more, that deal `wanted` on average.
pub fn dice_to_deal(
    wanted: f64,
    check: Check,
    dodge: &DodgeOdds,
    means: &mut Means,
    meter: &Meter,
) -> Result<Option<i32>, Exhausted> {
    fewest(DICE.max, |extra| {
        let landing = Landing::of(check.with_more_dice(extra), dodge, meter)?;
        Ok(matches_mean(means.of(&landing, check.tags, meter)?, wanted))
    })
}
