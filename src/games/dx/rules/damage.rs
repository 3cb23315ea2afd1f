//! The damage roll, and the odds of its dice.

mod claw;
mod means;

pub use means::Means;

use super::Amount;
use crate::odds::{Dice, Exhausted, Meter, Outcome, Remark, Sums, Throw};
use claw::LOW_FACE;

/// The d10s that an achievement brings.
pub fn dice_for(achievement: i32) -> i32 {
    (achievement.div_euclid(10) + 1).max(0)
}

/// Before the defender takes anything off. `claw` rerolls, once, that many of the lowest low dice.
pub fn roll(achievement: i32, power: Amount, claw: i32, dice: &mut dyn Dice) -> Outcome {
    let faces = dice.roll_many(dice_for(achievement) + power.dice, 10);
    let low = faces.iter().filter(|&&face| face <= LOW_FACE).count();
    let rerolled = low.min(claw as usize);
    let kept = faces.len() - rerolled;
    let mut throws = vec![Throw::keeping(faces, kept, true)];
    if rerolled > 0 {
        let fresh = dice.roll_many(rerolled as i32, 10);
        throws.push(Throw::keeping(fresh, rerolled, true));
    }
    let rolled: i32 = throws.iter().map(|throw| throw.score).sum();
    let outcome = Outcome {
        total: (rolled + power.flat).max(0),
        throws,
        ..Outcome::default()
    };
    outcome
        .noting(Remark::new("claw", rerolled as i32))
        .noting(Remark::restating("power", power.flat))
}

/// The sum of the damage dice, where `by_dice[n]` is the weight of rolling `n` of them.
pub(super) fn sum_of_dice(by_dice: &[f64], claw: i32, meter: &Meter) -> Result<Sums, Exhausted> {
    if claw > 0 {
        return claw::sum_of_dice(by_dice, claw, meter);
    }
    let mut all = Sums::default();
    let mut sums = Sums::only(0);
    for &weight in by_dice {
        meter.spend(50 + 2 * sums.weights().len())?;
        if weight > 0.0 {
            all.add(&sums, 0, weight);
        }
        sums.add_like_die(10);
    }
    Ok(all)
}
