//! Dice, a crit and a modifier, and their odds in closed form.

use super::CRIT;
use crate::odds::limits::{DICE, MODIFIER, OutOfRange};
use crate::odds::{Chance, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crit(pub(super) i32);

impl Crit {
    pub fn new(value: i32) -> Result<Self, OutOfRange> {
        CRIT.check(value).map(Self)
    }

    pub fn value(self) -> i32 {
        self.0
    }

    pub fn explodes(self) -> bool {
        self.0 <= 10
    }

    /// The chance that one die is rolled again.
    pub(super) fn again(self) -> f64 {
        f64::from(11 - self.0) / 10.0
    }

    /// One die's chain reaches `10n + r` (`r` from 1 to 10) with `again^n * (11 - min(r, crit)) / 10`.
    pub fn chain_reaches(self, total: i32) -> Chance {
        let total = total.max(1);
        let rounds = (total - 1) / 10;
        let last = (total - 1) % 10 + 1;
        let faces = 11 - last.min(self.0);
        if rounds == 0 {
            Chance::ratio(faces, 10)
        } else {
            Chance::power(f64::from(faces) / 10.0, self.again(), rounds)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    pub(super) dice: i32,
    pub(super) crit: Crit,
    pub(super) modifier: i32,
}

impl Pool {
    pub fn new(dice: i32, crit: i32, modifier: i32) -> Result<Self, OutOfRange> {
        Ok(Self {
            dice: DICE.check(dice)?,
            crit: Crit::new(crit)?,
            modifier: MODIFIER.check(modifier)?,
        })
    }

    pub fn dice(self) -> i32 {
        self.dice
    }

    pub fn crit(self) -> Crit {
        self.crit
    }

    pub fn modifier(self) -> i32 {
        self.modifier
    }

    pub fn with_more_dice(self, extra: i32) -> Self {
        Self {
            dice: self.dice + extra,
            ..self
        }
    }

    pub fn with_lower_crit(self) -> Option<Self> {
        Crit::new(self.crit.0 - 1)
            .ok()
            .map(|crit| Self { crit, ..self })
    }

    /// The dice total that passes `target`. A total of 1 is the fumble, which passes nothing.
    pub(super) fn needed(self, target: i32) -> i32 {
        target.saturating_sub(self.modifier).max(2)
    }

    fn dice_reach(self, total: i32) -> Chance {
        self.crit.chain_reaches(total).in_tries(self.dice)
    }

    /// A fumble, or no dice at all.
    fn fails_outright(self) -> Chance {
        !self.dice_reach(2)
    }

    /// The targets around `target` that have the very same chance; `None` if they are unbounded.
    pub fn plateau(self, target: i32) -> Option<Span> {
        let total = target - self.modifier;
        let round = (total - 2).div_euclid(10) * 10 + self.modifier;
        let plateau = Span::new(round + self.crit.0, round + 11);
        let bounded = self.dice > 0 && self.crit.explodes() && plateau.low > self.modifier + 2;
        (bounded && plateau.values().contains(&target)).then_some(plateau)
    }

    /// The fewest extra dice that pass `target` as often as crit -1 does. It is a float since it
    /// outgrows every integer, and `None` where no number of dice is enough or the crit is at its floor.
    pub fn dice_worth_crit(self, target: i32) -> Option<f64> {
        let lower = self.with_lower_crit()?;
        if !lower.chance(target).beats(self.chance(target)) {
            return Some(0.0);
        }
        let [now, then] = [self, lower].map(|pool| pool.crit.chain_reaches(self.needed(target)));
        let matching = f64::from(self.dice) * now.tries_to_match(then);
        let extra = (matching * (1.0 - 1e-13)).ceil() - f64::from(self.dice);
        extra.is_finite().then_some(extra)
    }

    /// The sum over `n >= 0` of `1 - (1 - p * again^n)^dice`.
    ///
    /// Terms are added one by one while they are large. The endless rest is expanded binomially into
    /// geometric series, which alternate but shrink at least fourfold once `dice * p <= 1/2`.
    fn sum_over_rounds(self, mut p: f64) -> f64 {
        let dice = f64::from(self.dice);
        let again = self.crit.again();
        let mut sum = 0.0;
        while dice * p > 0.5 {
            sum -= (dice * (-p).ln_1p()).exp_m1();
            p *= again;
        }
        let mut term = dice * p;
        let mut ratio = again;
        let mut k = 1.0;
        while term.abs() > 1e-18 {
            sum += term / (1.0 - ratio);
            term *= -p * (dice - k) / (k + 1.0);
            ratio *= again;
            k += 1.0;
        }
        sum
    }

    pub fn chance(self, target: i32) -> Chance {
        self.dice_reach(self.needed(target))
    }

    /// The mean of a total is the sum of its chances to reach 1, 2, 3 and so on; a fumble scores 0.
    pub fn mean(self) -> f64 {
        if self.dice == 0 {
            return 0.0;
        }
        let by_last_face = |face: i32| self.sum_over_rounds(f64::from(11 - face) / 10.0);
        let crit = self.crit.0;
        let total =
            (1..crit).map(by_last_face).sum::<f64>() + f64::from(11 - crit) * by_last_face(crit);
        let modifier = f64::from(self.modifier);
        total + modifier - self.fails_outright().hit() * (1.0 + modifier)
    }
}
