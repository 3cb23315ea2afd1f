//! Raising a roll after it is seen: a Titus for +1D10, or Fairy Hand.

use super::{Crit, Pool};
use crate::odds::{Chance, Dice, Outcome, Remark, Throw};

/// The chance of passing `target` once a d10 is added to whatever `without` describes.
fn with_d10(target: i32, without: impl Fn(i32) -> Chance) -> Chance {
    Chance::average(&std::array::from_fn::<_, 10, _>(|face| {
        without(target - 1 - face as i32)
    }))
}

/// Why no dice show a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSuchRoll {
    TooLow,
    /// The last die would have been rolled again.
    EndsOnCrit {
        face: i32,
    },
    /// Over 10 with a crit that never explodes.
    TooHigh,
}

/// A roll that has been made.
#[derive(Clone, Copy, Debug)]
pub struct Rolled {
    /// A fumble's is 1.
    dice_total: i32,
    crit: Crit,
    modifier: i32,
}

impl Rolled {
    /// A total of 0 that no other dice could make is a fumble.
    pub fn new(total: i32, crit: Crit, modifier: i32) -> Result<Self, NoSuchRoll> {
        let dice_total = total - modifier;
        let face = (dice_total - 1).rem_euclid(10) + 1;
        let impossible = match dice_total {
            ..=0 => NoSuchRoll::TooLow,
            11.. if !crit.explodes() => NoSuchRoll::TooHigh,
            _ if face >= crit.value() => NoSuchRoll::EndsOnCrit { face },
            _ => {
                return Ok(Self {
                    dice_total,
                    crit,
                    modifier,
                });
            }
        };
        if total != 0 {
            return Err(impossible);
        }
        Ok(Self {
            dice_total: 1,
            crit,
            modifier,
        })
    }

    /// A total that something has been added to, which only another +1D10 can follow.
    pub fn already_raised(total: i32) -> Self {
        Self {
            dice_total: 2,
            crit: Crit(11),
            modifier: total - 2,
        }
    }

    /// The total that `new` reads as this outcome. Under a penalty, 0 may be an ordinary roll, so
    /// a fumble is then given as the 1 that it shows.
    pub fn total_of(outcome: &Outcome, pool: Pool) -> i32 {
        if outcome.fumble && pool.modifier < 0 {
            1 + pool.modifier
        } else {
            outcome.total
        }
    }

    /// The 財産点 that would make it pass. None mend a fumble.
    pub fn wealth_needed(self, target: i32) -> Option<i32> {
        (!self.is_fumble()).then(|| (target - self.total()).max(0))
    }

    pub fn is_fumble(self) -> bool {
        self.dice_total == 1
    }

    /// The achievement.
    pub fn total(self) -> i32 {
        if self.is_fumble() {
            0
        } else {
            self.dice_total + self.modifier
        }
    }

    pub fn as_it_stands(self, target: i32) -> Chance {
        Chance::known(!self.is_fumble() && self.total() >= target)
    }

    pub fn add_d10(self, target: i32) -> Chance {
        with_d10(target, |target| self.as_it_stands(target))
    }

    /// Spends a Titus on +1D10, which doesn't mend a fumble.
    pub fn roll_d10(self, target: Option<i32>, dice: &mut dyn Dice) -> Outcome {
        let throw = Throw::keeping(dice.roll_many(1, 10), 1, true);
        let fumble = self.is_fumble();
        let total = if fumble {
            0
        } else {
            self.total() + throw.score
        };
        Outcome {
            total,
            success: target.map(|target| !fumble && total >= target),
            fumble,
            throws: vec![throw],
            ..Outcome::default()
        }
    }

    /// Uses Fairy Hand, which does mend one. `new` takes the outcome's total, for what comes next.
    pub fn roll_fairy_hand(self, target: Option<i32>, dice: &mut dyn Dice) -> Outcome {
        let throws = self.crit.throw_after_fairy_hand(dice);
        let fresh: i32 = throws.iter().map(|throw| throw.score).sum();
        let total = self.rounded_up() + fresh + self.modifier;
        let outcome = Outcome {
            total,
            success: target.map(|target| total >= target),
            critical: self.crit.explodes(),
            throws,
            ..Outcome::default()
        };
        outcome
            .noting(Remark::restating("rounded_up", self.rounded_up()))
            .noting(Remark::modifier(self.modifier))
    }

    fn rounded_up(self) -> i32 {
        (self.dice_total + 9) / 10 * 10
    }

    /// What is still missing once the dice total is rounded up to a multiple of 10.
    fn short_after_rounding(self, target: i32) -> i32 {
        target - self.modifier - self.rounded_up()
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
