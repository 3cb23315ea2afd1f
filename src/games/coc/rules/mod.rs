//! What a d100 is rolled against, and how it is judged.

pub mod fight;
mod grades;
mod percentile;
pub mod sanity;

pub use percentile::{Difficulty, Edition, Level, Percentile, Reading};

use crate::odds::limits::Limit;
use crate::odds::{
    Approach, Chance, Curve, Dice, Distribution, Endless, Exhausted, Grades, Luck, Meter,
    OpenCurve, Opposable, Outcome, RankedRoll, Remark, Rules, Span,
};
use sanity::Loss;

pub const SKILL: Limit = Limit::new("coc-skill", 0, 999);
pub const BONUS: Limit = Limit::new("coc-bonus", -10, 10);
pub const ROLL: Limit = Limit::new("coc-roll", 1, 100);
pub const MALFUNCTION: Limit = Limit::new("coc-malfunction", 0, 100);
pub const SAN: Limit = Limit::new("coc-san", 0, 99);
pub const RESISTANCE: Limit = Limit::new("coc-resistance", -999, 999);

/// What it takes to answer from one curve, in a meter's units.
const WORK: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Against {
    Nothing,
    Skill(i32),
    /// A skill's second and last try.
    Pushed(i32),
    Sanity {
        san: i32,
        loss: Loss,
    },
    /// The active side's characteristic less the passive side's.
    Resistance(i32),
    /// Two skills with one roll.
    Both(i32, i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub reading: Reading,
    pub against: Against,
}

impl Check {
    pub fn skill(reading: Reading, skill: i32) -> Self {
        Self {
            reading,
            against: Against::Skill(skill),
        }
    }

    /// Off either end of the resistance table, no die is rolled.
    fn automatic_at(&self, target: i32) -> Option<bool> {
        let is_settled =
            matches!(self.against, Against::Resistance(_)) && !(5..=95).contains(&target);
        is_settled.then_some(target > 95)
    }

    /// Whether it passes, where that takes no die.
    pub fn automatic(&self) -> Option<bool> {
        self.automatic_at(self.target()?)
    }

    /// What the d100 must not exceed.
    pub fn needed(&self) -> Option<i32> {
        Some(self.reading.needed(self.target()?))
    }

    /// The roll's level against each of the values that it is held against.
    pub fn levels(&self, roll: i32) -> Vec<Level> {
        let values = match self.against {
            Against::Both(first, second) => vec![first, second],
            _ => self.target().into_iter().collect(),
        };
        let level = |value| self.reading.level(roll, value);
        values.into_iter().map(level).collect()
    }

    /// In an opposed roll the higher level wins, and in the 7th then the higher skill. Two failures are a draw.
    fn rank_of(&self, roll: i32) -> i32 {
        let skill = self.target().unwrap_or(0);
        if !self.reading.passes(roll, skill) {
            return 0;
        }
        let level = self.reading.level(roll, skill) as i32 * (SKILL.max + 1);
        match self.reading.edition() {
            Edition::Sixth => level,
            Edition::Seventh => level + skill,
        }
    }

    /// The verdict on a d100, without its dice or what follows from it.
    pub fn judge(&self, roll: i32) -> Outcome {
        let mut outcome = Outcome {
            total: roll,
            success: self.target().map(|skill| self.reading.passes(roll, skill)),
            ..Outcome::default()
        };
        // As in BCDice, a combined roll of the 7th leaves these to its two parts.
        let is_combined = matches!(self.against, Against::Both(..));
        if !(is_combined && self.reading.edition() == Edition::Seventh) {
            let levels = self.levels(roll);
            outcome.critical = levels.contains(&Level::Critical);
            outcome.fumble = levels.contains(&Level::Fumble);
        }
        outcome
    }
}

impl Rules for Check {
    /// The value on the sheet, before any difficulty. Of two skills, the 7th must pass both, and
    /// the 6th either, as in BCDice.
    fn target(&self) -> Option<i32> {
        match self.against {
            Against::Nothing => None,
            Against::Skill(value) | Against::Pushed(value) | Against::Sanity { san: value, .. } => {
                Some(value)
            }
            Against::Resistance(lead) => Some(50 + 5 * lead),
            Against::Both(first, second) => Some(match self.reading.edition() {
                Edition::Sixth => first.max(second),
                Edition::Seventh => first.min(second),
            }),
        }
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        if let Some(passes) = self.automatic() {
            return Outcome {
                success: Some(passes),
                ..Outcome::default()
            };
        }
        let is_plain = self.reading.edition() == Edition::Sixth
            || matches!(self.against, Against::Both(..))
            || (self.against == Against::Nothing && self.reading.bonus() == 0);
        let throw = if is_plain {
            Percentile::roll_one_die(dice)
        } else {
            self.reading.percentile().roll_tens_and_units(dice)
        };
        let mut outcome = self.judge(throw.score);
        outcome.throws.push(throw);

        if let Against::Sanity { san, loss } = &self.against {
            let level = self.reading.level(outcome.total, *san);
            let lost = loss.roll(level, self.reading.edition(), dice, &mut outcome.throws);
            let remark = Remark::warning("sanity_lost", lost.min(*san));
            outcome.remarks.push(remark);
        }
        let is_worked_out = matches!(self.against, Against::Resistance(_))
            || self.reading.difficulty() != Difficulty::Regular;
        if is_worked_out && let Some(needed) = self.needed() {
            outcome.remarks.push(Remark::restating("needed", needed));
        }
        outcome
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        meter.spend(WORK)?;
        Ok(Box::new(BySkill(self.clone())))
    }

    fn approaches(&self, meter: &Meter) -> Result<Vec<Approach>, Exhausted> {
        let (Against::Skill(skill) | Against::Pushed(skill)) = self.against else {
            return Ok(Vec::new());
        };
        meter.spend(WORK)?;
        Ok(vec![Approach {
            name: None,
            curve: Box::new(grades::by_grade(self.reading, skill)),
        }])
    }

    fn with_rerolls(&self, once: Chance, grade: i32, rerolls: i32) -> Chance {
        let pushed = self
            .target()
            .and_then(|skill| grades::with_pushes(self.reading, skill, grade, rerolls));
        pushed.unwrap_or_else(|| once.in_tries(rerolls + 1))
    }

    fn grades(&self) -> Option<Grades> {
        Some(grades::grades(self.reading.edition()))
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        matches!(self.against, Against::Skill(_)).then_some(self)
    }
}

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        let outcome = self.roll(dice);
        let rank = self.rank_of(outcome.total);
        RankedRoll { outcome, rank }
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        meter.spend(4 * WORK)?;
        let percentile = self.reading.percentile();
        let weighed = |roll| (self.rank_of(roll), percentile.share_of(roll..=roll));
        let ranks = Distribution::unsorted((ROLL.min..=ROLL.max).map(weighed).collect());
        Ok(OpenCurve::new(ranks, Endless::default()))
    }
}

/// Its chance by the skill.
struct BySkill(Check);

impl Curve for BySkill {
    fn chance(&self, skill: i32) -> Chance {
        match self.0.automatic_at(skill) {
            Some(passes) => Chance::known(passes),
            None => self.0.reading.chance(skill),
        }
    }

    fn mean(&self) -> f64 {
        match self.0.automatic() {
            Some(_) => 0.0,
            None => self.0.reading.percentile().mean(),
        }
    }

    fn span(&self) -> Span {
        Span::new(1, 99)
    }

    /// An extreme success goes on getting likelier up to five times 99.
    fn reach(&self) -> Span {
        match self.0.reading.difficulty() {
            Difficulty::Regular | Difficulty::Critical => Span::new(0, 100),
            Difficulty::Hard => Span::new(0, 200),
            Difficulty::Extreme => Span::new(0, 500),
        }
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        if self.0.automatic().is_some() {
            return None;
        }
        let percentile = self.0.reading.percentile();
        Some(Luck {
            as_good: percentile.chance_of(1..=outcome.total),
            as_bad: percentile.chance_of(outcome.total..=100),
        })
    }
}
