//! Detatoko Saga: the best two of rank + 1 d6, and the flag that a low result trips.

use crate::odds::limits::{Limit, MODIFIER, OutOfRange};
use crate::odds::{
    Chance, Comparison, Curve, Dice, Distribution, Endless, Exhausted, FiniteCurve, Meter,
    OpenCurve, Opposable, Outcome, RankedRoll, Remark, Rules, Throw,
};

pub const RANK: Limit = Limit::new("rank", 0, 100);
pub const FLAG: Limit = Limit::new("flag", 0, 9999);
pub const DIVISOR: Limit = Limit::new("divisor", 1, 9999);
pub const DEFAULT_TARGET: i32 = 8;
/// From this flag up, tripping it costs a flat 6 Will instead of 1D6.
pub const FLAT_LOSS_FROM: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `DS`: the flag is compared after the modifier.
    Check,
    /// `JD`: the flag is compared with the bare dice, and the result may be divided, rounding up.
    Value { divisor: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    rank: i32,
    flag: i32,
    modifier: i32,
    form: Form,
}

/// How a check ends when failures are rerolled while the flag allows.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub passes: Chance,
    pub flagged: Chance,
}

impl Skill {
    pub fn new(rank: i32, flag: i32, modifier: i32, form: Form) -> Result<Self, OutOfRange> {
        if let Form::Value { divisor } = form {
            DIVISOR.check(divisor)?;
        }
        Ok(Self {
            rank: RANK.check(rank)?,
            flag: FLAG.check(flag)?,
            modifier: MODIFIER.check(modifier)?,
            form,
        })
    }

    pub fn rank(self) -> i32 {
        self.rank
    }

    pub fn flag(self) -> i32 {
        self.flag
    }

    pub fn modifier(self) -> i32 {
        self.modifier
    }

    pub fn form(self) -> Form {
        self.form
    }

    pub fn is_divided(self) -> bool {
        matches!(self.form, Form::Value { divisor: 2.. })
    }

    pub fn with_one_more_rank(self) -> Self {
        Self {
            rank: self.rank + 1,
            ..self
        }
    }

    pub fn with_flag(self, flag: i32) -> Result<Self, OutOfRange> {
        Self::new(self.rank, flag, self.modifier, self.form)
    }

    /// What a result becomes once its modifier is `raised`'s. `None` if more than that differs, or if the result hit the
    /// flag, which fixes it.
    pub fn result_as(self, raised: Self, result: i32) -> Option<i32> {
        let pair = result - self.modifier;
        let is_same_roll = Self {
            modifier: self.modifier,
            ..raised
        } == self;
        (is_same_roll && !self.is_divided() && !self.trips_flag(pair)).then(|| raised.result(pair))
    }

    fn result(self, pair: i32) -> i32 {
        match self.form {
            Form::Check => pair + self.modifier,
            Form::Value { divisor } => -(-(pair + self.modifier)).div_euclid(divisor),
        }
    }

    fn trips_flag(self, pair: i32) -> bool {
        self.flag
            >= if self.form == Form::Check {
                self.result(pair)
            } else {
                pair
            }
    }

    /// The two dice that count, from 2 to 12.
    pub fn pairs(self) -> Distribution {
        match self.rank {
            0 => Distribution::best_two_d6(3).map(|pair| 14 - pair),
            rank => Distribution::best_two_d6(rank + 1),
        }
    }

    pub fn results(self) -> Distribution {
        self.pairs().map(|pair| self.result(pair))
    }

    /// The chance that one roll trips the flag.
    pub fn flag_risk(self) -> Chance {
        self.ending(i32::MIN, 0).flagged
    }

    /// A roll that fails without tripping the flag is rolled again, so every other ending is
    /// scaled by the expected number of rolls, `1 + again + ... + again^rerolls`.
    pub fn ending(self, target: i32, rerolls: i32) -> Ending {
        let mut clean_pass = 0.0;
        let mut flagged_pass = 0.0;
        let mut again = 0.0;
        let mut stuck = 0.0;
        for &(pair, weight) in self.pairs().points() {
            let passes = self.result(pair) >= target;
            match (passes, self.trips_flag(pair)) {
                (true, false) => clean_pass += weight,
                (true, true) => flagged_pass += weight,
                (false, false) => again += weight,
                (false, true) => stuck += weight,
            }
        }
        let rolls: f64 = (0..=rerolls).map(|used| f64::powi(again, used)).sum();
        let exhausted = f64::powi(again, rerolls + 1);
        let pass = clean_pass + flagged_pass;
        Ending {
            passes: if stuck > 0.0 {
                Chance::split(pass * rolls, stuck * rolls + exhausted)
            } else {
                Chance::split(pass, again).in_tries(rerolls + 1)
            },
            flagged: Chance::split(
                (flagged_pass + stuck) * rolls,
                clean_pass * rolls + exhausted,
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub skill: Skill,
    pub target: Option<i32>,
}

impl Rules for Check {
    fn with_rerolls(&self, _: Chance, difficulty: i32, rerolls: i32) -> Chance {
        self.skill.ending(difficulty, rerolls).passes
    }

    fn target(&self) -> Option<i32> {
        self.target
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let skill = self.skill;
        let trained = skill.rank > 0;
        let throw = Throw::keeping(
            dice.roll_many(if trained { skill.rank + 1 } else { 3 }, 6),
            2,
            trained,
        );
        let total = skill.result(throw.score);
        let will_lost = if !skill.trips_flag(throw.score) {
            0
        } else if skill.flag >= FLAT_LOSS_FROM {
            6
        } else {
            dice.roll(6)
        };
        Outcome {
            throws: vec![throw],
            total,
            success: self.target.map(|t| total >= t),
            ..Outcome::default()
        }
        .noting(Remark::modifier(skill.modifier))
        .noting(Remark::warning("will_lost", will_lost))
    }

    fn curve(&self, _: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        Ok(Box::new(FiniteCurve::new(
            self.skill.results(),
            Comparison::AtLeast,
        )))
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        self.target
            .is_none_or(|target| target == DEFAULT_TARGET)
            .then_some(self)
    }
}

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        RankedRoll::by_total(self.roll(dice))
    }

    fn ranks(&self, _: &Meter) -> Result<OpenCurve, Exhausted> {
        Ok(OpenCurve::new(self.skill.results(), Endless::default()))
    }
}

/// `None` unless the roll tripped the flag.
pub fn will_lost(outcome: &Outcome) -> Option<i32> {
    outcome.remark("will_lost")
}

pub fn is_flagged(outcome: &Outcome) -> bool {
    will_lost(outcome).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::testing::{assert_close, assert_matches_enumeration, enumerate};

    #[test]
    fn small_ranks_equal_every_throw_scored() {
        let forms = [
            (Form::Check, -1),
            (Form::Value { divisor: 1 }, 2),
            (Form::Value { divisor: 3 }, 0),
        ];
        for (rank, (form, modifier)) in (0..=3).flat_map(|rank| forms.map(|form| (rank, form))) {
            for target in 1..=14 {
                let skill = Skill::new(rank, 5, modifier, form).unwrap();
                assert_matches_enumeration(&Check {
                    skill,
                    target: Some(target),
                });
            }
        }
    }

    #[test]
    fn rerolls_stop_at_the_flag() {
        for (flag, target) in [(0, 9), (5, 9), (9, 7), (12, 8)] {
            let skill = Skill::new(2, flag, 1, Form::Check).unwrap();
            let rolls = enumerate(
                &Check {
                    skill,
                    target: Some(target),
                },
                9,
            );
            let mut passes = 0.0;
            let mut flagged = 0.0;
            let mut rolling = 1.0;
            for rerolls in 0..4 {
                let mut again = 0.0;
                for (outcome, weight) in &rolls {
                    let tripped = is_flagged(outcome);
                    let passed = outcome.success == Some(true);
                    passes += rolling * weight * f64::from(passed);
                    flagged += rolling * weight * f64::from(tripped);
                    again += rolling * weight * f64::from(!passed && !tripped);
                }
                rolling = again;
                assert_close(skill.ending(target, rerolls).passes.hit(), passes);
                assert_close(skill.ending(target, rerolls).flagged.hit(), flagged);
            }
        }
    }

    #[test]
    fn every_rank_sums_to_one_and_beats_the_one_below() {
        for rank in 0..=100 {
            let skill = Skill::new(rank, 0, 0, Form::Check).unwrap();
            assert_close(
                skill.pairs().points().iter().map(|point| point.1).sum(),
                1.0,
            );
            for target in 3..=12 {
                let passes = skill.ending(target, 20).passes;
                assert!(!passes.is_certain() && !passes.is_impossible());
                assert!(
                    skill
                        .with_one_more_rank()
                        .ending(target, 20)
                        .passes
                        .beats(passes)
                );
            }
            assert!(
                skill.ending(2, 0).passes.is_certain()
                    && skill.ending(13, 20).passes.is_impossible()
            );
        }
    }
}
