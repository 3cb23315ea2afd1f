//! A check, and how real dice are scored for it.

use super::{Achievement, Amount, Crit, Pool, Tags};
use crate::odds::scoring::Score;
use crate::odds::{
    Curve, Dice, Distribution, Endless, Exhausted, Meter, OpenCurve, Opposable, Outcome,
    RankedRoll, Remark, Rules, Throw, Ties,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Check {
    pub pool: Pool,
    pub tags: Tags,
    pub target: Option<i32>,
}

impl Check {
    /// Without tags.
    pub fn new(pool: Pool, target: Option<i32>) -> Self {
        Self {
            pool,
            tags: Tags::default(),
            target,
        }
    }

    pub fn with_pool(self, pool: Pool) -> Self {
        Self { pool, ..self }
    }

    pub fn with_more_dice(self, extra: i32) -> Self {
        self.with_pool(self.pool.with_more_dice(extra))
    }

    pub fn with_lower_crit(self) -> Option<Self> {
        Some(self.with_pool(self.pool.with_lower_crit()?))
    }

    pub fn with_target(self, target: Option<i32>) -> Self {
        Self { target, ..self }
    }

    pub fn with_power(self, power: Option<Amount>) -> Self {
        Self {
            tags: Tags { power, ..self.tags },
            ..self
        }
    }

    pub fn achievement(self, meter: &Meter) -> Result<Achievement, Exhausted> {
        Achievement::new(self.pool, self.tags, meter)
    }
}

impl Crit {
    /// Rolls `count` dice, and those that crit again. The opponent waits until no more than
    /// `dominion` dice crit, and then turns that many of the highest to 1.
    pub(super) fn throw(self, mut count: i32, dominion: i32, dice: &mut dyn Dice) -> Vec<Throw> {
        let mut throws = Vec::new();
        while count > 0 {
            let mut faces = dice.roll_many(count, 10);
            faces.sort_unstable();
            count = faces.iter().map(|&face| i32::from(face >= self.0)).sum();
            if count > dominion {
                throws.push(Throw::sorted(faces, 10, |_, face| face >= self.0));
                continue;
            }
            let untouched = faces.len().saturating_sub(dominion as usize);
            let score = faces[..untouched].last().copied().unwrap_or(1);
            let decides = |position, face| position < untouched && face == score;
            throws.push(Throw::sorted(faces, score, decides));
            break;
        }
        throws
    }

    /// The die that Fairy Hand made a 10 is rolled on, unless even a 10 is no crit.
    pub(super) fn throw_after_fairy_hand(self, dice: &mut dyn Dice) -> Vec<Throw> {
        self.throw(i32::from(self.explodes()), 0, dice)
    }
}

impl Rules for Check {
    fn target(&self) -> Option<i32> {
        self.target
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let Pool { crit, modifier, .. } = self.pool;
        let mut throws = crit.throw(self.pool.dice, self.tags.dominion, dice);
        for _ in 0..self.tags.fairy {
            let Some(last) = throws.last_mut() else { break };
            last.score = 10;
            throws.extend(crit.throw_after_fairy_hand(dice));
        }
        let rolled: i32 = throws.iter().map(|throw| throw.score).sum();
        let counts = rolled > 1;
        let total = if counts { rolled + modifier } else { 0 };
        let mut outcome = Outcome {
            total,
            success: self.target.map(|target| counts && total >= target),
            critical: throws.len() > 1,
            fumble: rolled == 1,
            throws,
            remarks: Vec::new(),
        };
        if self.pool.dice > 0 {
            outcome = outcome
                .noting(Remark::restating("dominion", self.tags.dominion))
                .noting(Remark::restating("fairy_hand", self.tags.fairy));
        }
        if counts {
            outcome = outcome.noting(Remark::modifier(modifier));
        }
        outcome
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        Ok(Box::new(self.achievement(meter)?))
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        self.target.is_none().then_some(self)
    }
}

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        let outcome = self.roll(dice);
        let has_failed = outcome.fumble || outcome.throws.is_empty();
        let rank = if has_failed {
            -Score::BEST
        } else {
            outcome.total
        };
        RankedRoll { outcome, rank }
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        const LEFT_OUT: f64 = 1e-20;
        let curve = self.achievement(meter)?;
        let lowest = curve.reach().low;
        let mut reaching = curve.chance(lowest);
        let mut ranks = vec![(-Score::BEST, reaching.miss())];
        for total in lowest.. {
            if reaching.hit() < LEFT_OUT {
                break;
            }
            meter.spend(300)?;
            let higher = curve.chance(total + 1);
            // Of the two tails, the smaller keeps its precision.
            let exactly = if reaching.hit() < 0.5 {
                reaching.hit() - higher.hit()
            } else {
                higher.miss() - reaching.miss()
            };
            ranks.push((total, exactly));
            reaching = higher;
        }
        let endless = Endless::upwards_if(!reaching.is_impossible());
        Ok(OpenCurve::new(Distribution::new(ranks), endless))
    }

    /// The reaction wins them.
    fn ties(&self) -> Ties {
        Ties::ToSecond
    }
}
