//! Utakaze: the largest group of equal d6, or twice the dice that show a called face.

pub use super::standing::EASIEST;
use super::standing::Standing;
use crate::odds::limits::{Limit, OutOfRange};
use crate::odds::{
    Approach, Chance, Comparison, Curve, Dice, Distribution, Exhausted, FiniteCurve, Meter,
    Opposable, Outcome, Remark, Rules, Throw,
};
use std::cmp::Ordering;

pub const DICE: Limit = Limit::new("dice", 1, 100);
pub const OPPOSED_DICE: Limit = Limit::new("opposed-dice", 1, 30);
pub const DIFFICULTY: Limit = Limit::new("difficulty", 1, 9999);
pub const DRAGON_FACE: Limit = Limit::new("dragon-face", 1, 6);

const CHOOSE: [[f64; 7]; 7] = [
    [1., 0., 0., 0., 0., 0., 0.],
    [1., 1., 0., 0., 0., 0., 0.],
    [1., 2., 1., 0., 0., 0., 0.],
    [1., 3., 3., 1., 0., 0., 0.],
    [1., 4., 6., 4., 1., 0., 0.],
    [1., 5., 10., 10., 5., 1., 0.],
    [1., 6., 15., 20., 15., 6., 1.],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Normal,
    Call,
}

impl Style {
    /// `None` if the two chances are the same.
    pub fn likelier(normal: Chance, call: Chance) -> Option<Self> {
        match call.compare(normal) {
            Ordering::Greater => Some(Self::Call),
            Ordering::Less => Some(Self::Normal),
            Ordering::Equal => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Call => "call",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool(i32);

impl Pool {
    pub fn new(dice: i32) -> Result<Self, OutOfRange> {
        DICE.check(dice).map(Self)
    }

    pub fn opposed(dice: i32) -> Result<Self, OutOfRange> {
        OPPOSED_DICE.check(dice).map(Self)
    }

    pub fn dice(self) -> i32 {
        self.0
    }

    pub fn with_one_more(self) -> Self {
        Self(self.0 + 1)
    }

    /// The success level, with failure as 0.
    pub fn levels(self, style: Style) -> FiniteCurve {
        let levels = match style {
            Style::Normal => self.largest_group(),
            Style::Call => self.dragons(),
        };
        FiniteCurve::new(levels, Comparison::AtLeast).no_easier_than(EASIEST)
    }

    pub fn dragons(self) -> Distribution {
        let mut weight = (5.0_f64 / 6.0).powi(self.0);
        Distribution::new((0..=self.0).map(|count| {
            let point = (2 * count, weight);
            weight *= f64::from(self.0 - count) / f64::from(5 * (count + 1));
            point
        }))
    }

    /// With `E(x)` the sum of `x^k / k!` over the group sizes allowed so far, `dice! * [x^dice] E^6`
    /// counts the throws. Allowing one more size adds only positive terms to each power of `E`, and
    /// those that land on `[x^dice] E^6` are the throws whose largest group has that size.
    fn largest_group(self) -> Distribution {
        let dice = self.0 as usize;
        let mut powers: [Vec<f64>; 6] = std::array::from_fn(|_| vec![0.0; dice + 1]);
        for power in &mut powers {
            power[0] = 1.0;
        }
        let per_throw: f64 = (1..=self.0).map(|n| f64::from(n) / 6.0).product();
        let mut inverse_factorial = 1.0;
        let sizes = (1..=dice).map(|size| {
            inverse_factorial /= size as f64;
            let groups = |faces: usize| 1..=faces.min(dice / size);
            let ways = |faces: usize, full: usize| {
                CHOOSE[faces][full] * inverse_factorial.powi(full as i32)
            };
            let throws: f64 = groups(6)
                .map(|full| ways(6, full) * powers[6 - full][dice - full * size])
                .sum();
            for faces in (1..6).rev() {
                let (lower, upper) = powers.split_at_mut(faces);
                for full in groups(faces) {
                    let ways = ways(faces, full);
                    let shifted = upper[0][full * size..].iter_mut().zip(&lower[faces - full]);
                    for (to, from) in shifted {
                        *to += ways * from;
                    }
                }
            }
            (if size == 1 { 0 } else { size as i32 }, throws * per_throw)
        });
        Distribution::new(sizes)
    }
}

/// The odds of both ways of rolling one pool.
#[derive(Clone, Debug)]
pub struct BothStyles {
    pub normal: FiniteCurve,
    pub call: FiniteCurve,
}

impl BothStyles {
    pub fn new(pool: Pool) -> Self {
        Self {
            normal: pool.levels(Style::Normal),
            call: pool.levels(Style::Call),
        }
    }

    pub fn levels(&self, style: Style) -> &FiniteCurve {
        match style {
            Style::Normal => &self.normal,
            Style::Call => &self.call,
        }
    }

    /// `None` if both are as good. Rerolls raise both chances in step, so they never change this.
    pub fn better(&self, target: i32) -> Option<Style> {
        Style::likelier(self.normal.chance(target), self.call.chance(target))
    }

    pub fn best_chance(&self, target: i32) -> Chance {
        self.normal.chance(target).max(self.call.chance(target))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub pool: Pool,
    /// The face named in a Critical Call.
    pub dragon: Option<i32>,
    pub target: Option<i32>,
    pub opposed: bool,
    /// What the other side of an opposed roll has already rolled.
    pub to_beat: Option<Standing>,
}

impl Check {
    pub fn style(&self) -> Style {
        if self.dragon.is_some() {
            Style::Call
        } else {
            Style::Normal
        }
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        self.target
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let faces = dice.roll_many(self.pool.0, 6);
        let groups =
            [1, 2, 3, 4, 5, 6].map(|face| faces.iter().map(|&f| i32::from(f == face)).sum());
        let size = |face: i32| groups.get(face as usize - 1).copied().unwrap_or(0);
        let standing = match self.dragon {
            Some(face) => Standing::of_call(2 * size(face)),
            None => Standing::of_groups(&groups),
        };
        let Standing { level, sets } = standing;
        let success = match self.to_beat {
            Some(theirs) => Some(standing > theirs),
            None => self.target.map(|target| level >= target.max(EASIEST)),
        };
        let counts = |_, face| {
            self.dragon
                .map_or(size(face) == level, |dragon| face == dragon)
        };
        Outcome {
            throws: vec![Throw::sorted(faces, level, counts)],
            total: level,
            success,
            remarks: vec![Remark::new("sets", sets)],
            ..Outcome::default()
        }
        .noting(Remark::restating("dragon", self.dragon.unwrap_or(0)))
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        meter.spend(4 * self.pool.0 * self.pool.0)?;
        Ok(Box::new(self.pool.levels(self.style())))
    }

    fn approaches(&self, _: &Meter) -> Result<Vec<Approach>, Exhausted> {
        let approach = |style: Style| Approach {
            name: Some(style.name()),
            curve: Box::new(self.pool.levels(style)),
        };
        Ok(vec![approach(Style::Normal), approach(Style::Call)])
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        let is_open = self.target.is_none() && self.to_beat.is_none();
        (is_open && Pool::opposed(self.pool.0).is_ok()).then_some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::testing::{assert_close, assert_matches_enumeration, seeded};
    use proptest::prelude::*;

    fn check(dice: i32, dragon: Option<i32>, target: Option<i32>) -> Check {
        Check {
            pool: Pool(dice),
            dragon,
            target,
            opposed: false,
            to_beat: None,
        }
    }

    #[test]
    fn small_pools_equal_every_throw_scored() {
        for (dice, dragon) in (1..=5).flat_map(|dice| [(dice, None), (dice, Some(4))]) {
            for target in 0..=2 * dice + 1 {
                assert_matches_enumeration(&check(dice, dragon, Some(target)));
            }
        }
    }

    #[test]
    fn every_pool_sums_to_one_with_true_extremes() {
        for dice in 1..=101 {
            let both = BothStyles::new(Pool(dice));
            for levels in [&both.normal, &both.call] {
                assert_close(
                    levels.results.points().iter().map(|point| point.1).sum(),
                    1.0,
                );
            }
            assert!(
                !both.call.chance(2 * dice).is_impossible() && !both.call.chance(2).is_certain()
            );
            assert!(both.best_chance(2 * dice + 1).is_impossible());
            assert_eq!(both.normal.chance(2).is_certain(), dice > 6);
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn rerolls_never_change_the_verdict(dice in 1..=100, target in 0..=60, rerolls in 0..=20) {
            let BothStyles { normal, call } = BothStyles::new(Pool(dice));
            let (normal, call) = (normal.chance(target), call.chance(target));
            prop_assert_eq!(normal.compare(call), normal.in_tries(rerolls + 1).compare(call.in_tries(rerolls + 1)));
        }

        #[test]
        fn one_more_die_never_hurts(dice in 1..=100, target in 0..=60) {
            for style in [Style::Normal, Style::Call] {
                let [before, after] = [dice, dice + 1].map(|dice| Pool(dice).levels(style).chance(target));
                prop_assert!(!before.beats(after));
            }
        }
    }
}
