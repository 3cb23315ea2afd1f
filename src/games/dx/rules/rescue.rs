//! Raising a roll after it is seen: a Titus for +1D10, or Fairy Hand.

use super::{Crit, Pool};
use crate::odds::{Chance, Curve};

/// The chance of passing `target` once a d10 is added to whatever `without` describes.
fn with_d10(target: i32, without: impl Fn(i32) -> Chance) -> Chance {
    Chance::average(&std::array::from_fn::<_, 10, _>(|face| {
        without(target - 1 - face as i32)
    }))
}

impl Pool {
    /// Passing with a Titus kept for +1D10, which doesn't mend a fumble.
    pub fn chance_with_d10(self, target: i32) -> Chance {
        with_d10(target, |target| self.chance(target))
    }

    /// The roll falls short by 10 or less, which is when a kept Titus is spent.
    pub fn needs_d10(self, target: i32) -> Chance {
        let within_reach = self.chance(target - 10);
        let passes = self.chance(target);
        if !within_reach.beats(passes) {
            return Chance::NEVER;
        }
        let between = if passes.hit() < 0.5 {
            within_reach.hit() - passes.hit()
        } else {
            passes.miss() - within_reach.miss()
        };
        Chance::split(between, passes.hit() + within_reach.miss()).not_impossible()
    }
}

/// Why no dice show a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSuchRoll {
    Fumble,
    TooLow,
    /// The last die would have been rolled again.
    EndsOnCrit {
        face: i32,
    },
    /// Over 10 with a crit that never explodes.
    TooHigh,
}

/// A roll that has been made, and is no fumble.
#[derive(Clone, Copy, Debug)]
pub struct Rolled {
    dice_total: i32,
    crit: Crit,
    modifier: i32,
}

impl Rolled {
    pub fn new(total: i32, crit: Crit, modifier: i32) -> Result<Self, NoSuchRoll> {
        let dice_total = total - modifier;
        let face = (dice_total - 1).rem_euclid(10) + 1;
        match dice_total {
            1 => Err(NoSuchRoll::Fumble),
            ..=0 if total == 0 => Err(NoSuchRoll::Fumble),
            ..=0 => Err(NoSuchRoll::TooLow),
            11.. if !crit.explodes() => Err(NoSuchRoll::TooHigh),
            _ if face >= crit.value() => Err(NoSuchRoll::EndsOnCrit { face }),
            _ => Ok(Self {
                dice_total,
                crit,
                modifier,
            }),
        }
    }

    pub fn as_it_stands(self, target: i32) -> Chance {
        Chance::known(self.dice_total + self.modifier >= target)
    }

    pub fn add_d10(self, target: i32) -> Chance {
        with_d10(target, |target| self.as_it_stands(target))
    }

    /// What is still missing once the dice total is rounded up to a multiple of 10.
    fn short_after_rounding(self, target: i32) -> i32 {
        target - self.modifier - (self.dice_total + 9) / 10 * 10
    }

    pub fn fairy_hand(self, target: i32) -> Chance {
        let short = self.short_after_rounding(target);
        if self.crit.explodes() {
            self.crit.chain_reaches(short)
        } else {
            Chance::known(short <= 0)
        }
    }

    pub fn fairy_hand_and_d10(self, target: i32) -> Chance {
        with_d10(target, |target| self.fairy_hand(target))
    }

    /// The first chain, of `n` crits, rounds up to `10(n+1)`. Each of the `rounds` values of `n` that
    /// leave the second chain something to do adds the same `(1 - again) * again^(rounds-1) * last`.
    pub fn fairy_hand_twice(self, target: i32) -> Chance {
        let short = self.short_after_rounding(target);
        if !self.crit.explodes() {
            return Chance::known(short <= 0);
        }
        if short <= 11 {
            return Chance::ALWAYS;
        }
        let again = self.crit.again();
        let rounds = (short - 1) / 10;
        let last = self.crit.chain_reaches(short - 10 * rounds).hit();
        Chance::power(
            f64::from(rounds) * (1.0 - again) * last + again,
            again,
            rounds - 1,
        )
    }
}
