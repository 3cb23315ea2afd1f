//! The d100, and each edition's levels of success.

use crate::answer::question::Named;
use crate::odds::{Chance, Dice, Span, Throw, last_where};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Sixth,
    Seventh,
}

/// The worst first. The 6th has no hard success, and its special is `Extreme`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Fumble,
    Failure,
    Regular,
    Hard,
    Extreme,
    Critical,
}

impl Level {
    /// In their order.
    pub const ALL: [Self; 6] = [
        Self::Fumble,
        Self::Failure,
        Self::Regular,
        Self::Hard,
        Self::Extreme,
        Self::Critical,
    ];

    pub fn is_success(self) -> bool {
        self >= Self::Regular
    }

    /// In JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Fumble => "fumble",
            Self::Failure => "failure",
            Self::Regular => "regular",
            Self::Hard => "hard",
            Self::Extreme => "extreme",
            Self::Critical => "critical",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Regular,
    Hard,
    Extreme,
    Critical,
}

impl Named for Difficulty {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Regular, "regular"),
        (Self::Hard, "hard"),
        (Self::Extreme, "extreme"),
        (Self::Critical, "critical"),
    ];
}

/// How a d100 is thrown and read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Sixth {
        /// Criticals and fumbles take five numbers each, and not one.
        five_percent: bool,
        /// A weapon jams on this or more.
        malfunction: Option<i32>,
    },
    Seventh {
        /// Penalty dice are negative.
        bonus: i32,
        difficulty: Difficulty,
    },
}

impl Reading {
    /// The roll that the edition's palettes have.
    pub fn usual(edition: Edition) -> Self {
        match edition {
            Edition::Sixth => Self::sixth(true),
            Edition::Seventh => Self::seventh(0),
        }
    }

    /// The edition's `CC`, which is nearest to a bare d100.
    pub fn strict(edition: Edition) -> Self {
        match edition {
            Edition::Sixth => Self::sixth(false),
            Edition::Seventh => Self::seventh(0),
        }
    }

    pub fn sixth(five_percent: bool) -> Self {
        Self::Sixth {
            five_percent,
            malfunction: None,
        }
    }

    pub fn seventh(bonus: i32) -> Self {
        Self::Seventh {
            bonus,
            difficulty: Difficulty::Regular,
        }
    }

    pub fn edition(self) -> Edition {
        match self {
            Self::Sixth { .. } => Edition::Sixth,
            Self::Seventh { .. } => Edition::Seventh,
        }
    }

    pub fn bonus(self) -> i32 {
        match self {
            Self::Sixth { .. } => 0,
            Self::Seventh { bonus, .. } => bonus,
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Sixth { .. } => Difficulty::Regular,
            Self::Seventh { difficulty, .. } => difficulty,
        }
    }

    pub fn percentile(self) -> Percentile {
        Percentile {
            bonus: self.bonus(),
        }
    }

    /// What the difficulty leaves of a skill.
    pub fn needed(self, skill: i32) -> i32 {
        match self.difficulty() {
            Difficulty::Regular => skill,
            Difficulty::Hard => skill / 2,
            Difficulty::Extreme => skill / 5,
            Difficulty::Critical => 1,
        }
    }

    pub fn malfunctions(self, roll: i32) -> bool {
        matches!(self, Self::Sixth { malfunction: Some(from), .. } if roll >= from)
    }

    /// Every roll up to this one passes, and no other.
    pub fn highest_pass(self, skill: i32) -> i32 {
        match self {
            Self::Sixth { malfunction, .. } => skill.clamp(0, malfunction.unwrap_or(100) - 1),
            Self::Seventh { .. } => self.needed(skill).clamp(1, 99),
        }
    }

    pub fn passes(self, roll: i32, skill: i32) -> bool {
        roll <= self.highest_pass(skill)
    }

    pub fn chance(self, skill: i32) -> Chance {
        self.percentile().chance_of(1..=self.highest_pass(skill))
    }

    /// Every roll from this one up is a fumble.
    pub fn first_fumble(self, skill: i32) -> i32 {
        match self {
            Self::Sixth {
                five_percent: true, ..
            } => (skill + 1).clamp(96, 100),
            Self::Seventh { .. } if self.needed(skill) < 50 => 96,
            _ => 100,
        }
    }

    /// The 6th's special, which a critical may be as well.
    pub fn is_special(self, roll: i32, skill: i32) -> bool {
        self.passes(roll, skill) && roll <= (skill / 5).max(1)
    }

    /// At a difficulty above regular, a success of too low a level doesn't pass.
    pub fn level(self, roll: i32, skill: i32) -> Level {
        if roll >= self.first_fumble(skill) {
            return Level::Fumble;
        }
        match self {
            Self::Sixth { .. } if !self.passes(roll, skill) => Level::Failure,
            Self::Sixth { five_percent, .. } if five_percent && roll <= 5 => Level::Critical,
            _ if roll == 1 => Level::Critical,
            Self::Sixth { .. } if self.is_special(roll, skill) => Level::Extreme,
            Self::Sixth { .. } => Level::Regular,
            Self::Seventh { .. } if roll <= skill / 5 => Level::Extreme,
            Self::Seventh { .. } if roll <= skill / 2 => Level::Hard,
            Self::Seventh { .. } if roll <= skill => Level::Regular,
            Self::Seventh { .. } => Level::Failure,
        }
    }

    /// The rolls of exactly this level. No roll has a better level than a lower roll has.
    pub fn rolls_of(self, level: Level, skill: i32) -> RangeInclusive<i32> {
        const ROLLS: Span = Span::new(1, 100);
        let better = last_where(ROLLS, |roll| self.level(roll, skill) > level);
        let as_good = last_where(ROLLS, |roll| self.level(roll, skill) >= level);
        better.unwrap_or(0) + 1..=as_good.unwrap_or(0)
    }

    /// Each try passes, or fails and is made again. Only a fumble ends them early.
    pub fn chance_with_pushes(self, skill: i32, pushes: i32) -> Chance {
        let pass = self.chance(skill).hit();
        let fumble = self.chance_of(Level::Fumble, skill).hit();
        let pushable = self.highest_pass(skill) + 1..=self.first_fumble(skill) - 1;
        let again = self.percentile().share_of(pushable);
        let tries: f64 = (0..=pushes).map(|earlier| again.powi(earlier)).sum();
        Chance::split(pass * tries, fumble * tries + again.powi(pushes + 1))
    }

    pub fn chance_of(self, level: Level, skill: i32) -> Chance {
        self.percentile().chance_of(self.rolls_of(level, skill))
    }
}

/// A d100 whose extra tens dice share one units die.
#[derive(Clone, Copy)]
pub struct Percentile {
    bonus: i32,
}

impl Percentile {
    pub fn roll_one_die(dice: &mut dyn Dice) -> Throw {
        Throw::keeping(vec![dice.roll(100)], 1, true)
    }

    /// The faces are the numbers that the tens dice make with the units.
    pub fn roll_tens_and_units(self, dice: &mut dyn Dice) -> Throw {
        let tens = dice.roll_many(self.bonus.abs() + 1, 10);
        let units = dice.roll(10) % 10;
        let number = |tens: i32| match 10 * (tens % 10) + units {
            0 => 100,
            number => number,
        };
        Throw::keeping(tens.into_iter().map(number).collect(), 1, self.bonus < 0)
    }

    /// How many throws come to `most` or less. Given the units, each tens die makes one of ten
    /// numbers, of which `k` are low enough: `k^n` throws have only those, and `(10-k)^n` none.
    fn throws_up_to(self, most: i32) -> i64 {
        let tens_dice = self.bonus.unsigned_abs() + 1;
        let throws_given = |low: i64| {
            if self.bonus < 0 {
                low.pow(tens_dice)
            } else {
                10_i64.pow(tens_dice) - (10 - low).pow(tens_dice)
            }
        };
        let most = i64::from(most.clamp(0, 100));
        let (low, units_with_one_more) = (most / 10, most % 10);
        (10 - units_with_one_more) * throws_given(low) + units_with_one_more * throws_given(low + 1)
    }

    fn throws_within(self, rolls: RangeInclusive<i32>) -> i64 {
        (self.throws_up_to(*rolls.end()) - self.throws_up_to(rolls.start() - 1)).max(0)
    }

    pub fn chance_of(self, rolls: RangeInclusive<i32>) -> Chance {
        let inside = self.throws_within(rolls);
        Chance::split(inside as f64, (self.throws_up_to(100) - inside) as f64)
    }

    /// The same as a weight, which is quicker.
    pub fn share_of(self, rolls: RangeInclusive<i32>) -> f64 {
        self.throws_within(rolls) as f64 / self.throws_up_to(100) as f64
    }

    /// The sum of the chances of exceeding 0, 1, ... 99.
    pub fn mean(self) -> f64 {
        let all = self.throws_up_to(100);
        let above: i64 = (0..100).map(|roll| all - self.throws_up_to(roll)).sum();
        above as f64 / all as f64
    }
}
