//! An attack: whether it hits, and the damage that its achievement brings.

use super::{Amount, Check, Tags, Totals, damage};
use crate::odds::limits::Limit;
use crate::odds::{
    Chance, Curve, Distribution, Exhausted, FLOOR, Luck, Meter, Outcome, Span, last_where,
};

pub const ARMOR: Limit = Limit::new("armor", 0, 9999);
pub const GUARD: Limit = Limit::new("guard", 0, 9999);
pub const HP: Limit = Limit::new("hp", 1, 9999);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dodge {
    None,
    Fixed(i32),
    Rolled(Check),
}

/// What a dodge scores, ready for many attacks to be held against it.
pub struct DodgeOdds {
    /// Ascending. The last is one that no attack passes.
    scores: Vec<DodgeScore>,
    endless: bool,
}

struct DodgeScore {
    score: i32,
    lower: f64,
    this_or_more: f64,
}

impl Dodge {
    /// No reaction is a dodge of 0, and so is a fumbled one.
    pub fn odds(self, meter: &Meter) -> Result<DodgeOdds, Exhausted> {
        let check = match self {
            Self::None => return Ok(DodgeOdds::new(&[(0, 1.0)], false)),
            Self::Fixed(score) => return Ok(DodgeOdds::new(&[(score, 1.0)], false)),
            Self::Rolled(check) => check,
        };
        let Totals {
            fails,
            mut points,
            endless,
        } = check.achievement(meter)?.totals(meter)?;
        for (total, _) in &mut points {
            *total += check.pool.modifier;
        }
        let zero = points.partition_point(|&(score, _)| score < 0);
        points.insert(zero, (0, fails));
        Ok(DodgeOdds::new(&points, endless))
    }
}

impl DodgeOdds {
    /// Each tail is summed on its own, so that both keep their precision.
    fn new(points: &[(i32, f64)], endless: bool) -> Self {
        let mut scores = Vec::with_capacity(points.len() + 1);
        let mut lower = 0.0;
        for &(score, weight) in points.iter().chain(&[(i32::MAX, 0.0)]) {
            scores.push(DodgeScore {
                score,
                lower,
                this_or_more: weight,
            });
            lower += weight;
        }
        let mut higher = 0.0;
        for each in scores.iter_mut().rev() {
            each.this_or_more += higher;
            higher = each.this_or_more;
        }
        Self { scores, endless }
    }

    pub fn beaten_by(&self, achievement: i32) -> Chance {
        let to_beat = &self.scores[self.scores.partition_point(|each| each.score < achievement)];
        let least = if self.endless { FLOOR } else { 0.0 };
        Chance::split(to_beat.lower, to_beat.this_or_more.max(least))
    }
}

/// An attack's chance to hit, split by how many damage dice its achievement then brings.
pub struct Landing {
    pub(super) by_dice: Vec<f64>,
    miss: f64,
    endless: bool,
}

impl Landing {
    pub fn of(check: Check, dodge: &DodgeOdds, meter: &Meter) -> Result<Self, Exhausted> {
        let totals = check.achievement(meter)?.totals(meter)?;
        Self::new(&totals, check.pool.modifier, dodge, meter)
    }

    /// The defender wins ties.
    pub fn new(
        totals: &Totals,
        modifier: i32,
        dodge: &DodgeOdds,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let highest = totals.points.last().map_or(0, |&(total, _)| total);
        let most_dice = damage::dice_for(highest + modifier) as usize;
        meter.spend(100 + 5 * totals.points.len() + dodge.scores.len() + most_dice)?;
        let mut by_dice = vec![0.0; most_dice + 1];
        let mut miss = totals.fails;
        let mut next = 0;
        for &(total, weight) in &totals.points {
            let achievement = total + modifier;
            while dodge.scores[next].score < achievement {
                next += 1;
            }
            let to_beat = &dodge.scores[next];
            miss += weight * to_beat.this_or_more;
            if to_beat.lower > 0.0 {
                let dice = damage::dice_for(achievement) as usize;
                by_dice[dice] += (weight * to_beat.lower).max(FLOOR);
            }
        }
        Ok(Self {
            by_dice,
            miss: if dodge.endless { miss.max(FLOOR) } else { miss },
            endless: totals.endless,
        })
    }

    /// A hit that is certain, with this achievement.
    pub fn of_hit(achievement: i32) -> Self {
        let mut by_dice = vec![0.0; damage::dice_for(achievement) as usize];
        by_dice.push(1.0);
        Self {
            by_dice,
            miss: 0.0,
            endless: false,
        }
    }

    pub fn hit(&self) -> Chance {
        let hit = Chance::split(self.by_dice.iter().sum(), self.miss);
        if self.endless {
            hit.not_impossible()
        } else {
            hit
        }
    }

    /// `reduction` is all that the defender takes off: armour, guard and effects.
    pub fn damage(
        &self,
        tags: Tags,
        reduction: Amount,
        meter: &Meter,
    ) -> Result<Damage, Exhausted> {
        let power = tags.power.unwrap_or_default();
        let mut by_dice = vec![0.0; power.dice as usize];
        by_dice.extend(&self.by_dice);
        let mut rolled = damage::sum_of_dice(&by_dice, tags.claw, meter)?;
        rolled.subtract_d10s(reduction.dice, meter)?;

        let net = power.flat - reduction.flat;
        let mut nothing = self.miss;
        let mut dealt = vec![(0, 0.0)];
        for (sum, weight) in rolled.points() {
            if sum + net > 0 {
                dealt.push((sum + net, weight));
            } else {
                nothing += weight;
            }
        }
        dealt[0] = (0, nothing);
        meter.spend(10 * dealt.len())?;
        Ok(Damage {
            hit: self.hit(),
            dealt: Distribution::new(dealt),
            endless: self.endless,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Damage {
    pub hit: Chance,
    /// Misses count as 0.
    pub(super) dealt: Distribution,
    pub(super) endless: bool,
}

impl Damage {
    pub fn of(
        check: Check,
        dodge: &DodgeOdds,
        reduction: Amount,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        Landing::of(check, dodge, meter)?.damage(check.tags, reduction, meter)
    }

    /// One that is each of these as often as its weight says.
    pub fn mix(parts: &[(f64, Self)]) -> Self {
        let hits: Vec<_> = parts
            .iter()
            .map(|(weight, part)| (*weight, part.hit))
            .collect();
        let highest = parts
            .iter()
            .map(|(_, part)| part.dealt.max())
            .max()
            .unwrap_or(0);
        let points = parts.iter().flat_map(|(weight, part)| {
            part.dealt
                .points()
                .iter()
                .map(move |&(dealt, share)| (dealt, share * weight))
        });
        Self {
            hit: Chance::mix(&hits),
            dealt: Distribution::gather(0, highest, points),
            endless: parts.iter().any(|(_, part)| part.endless),
        }
    }

    /// The most damage dealt at least `level` of the time.
    pub fn line(&self, level: f64) -> i32 {
        let all = Span::new(0, self.dealt.max());
        last_where(all, |damage| self.chance(damage).reaches(level)).unwrap_or(0)
    }
}

/// The chance of at least some damage.
impl Curve for Damage {
    fn chance(&self, damage: i32) -> Chance {
        let chance = self.dealt.at_least(damage);
        if self.endless {
            chance.not_impossible()
        } else {
            chance
        }
    }

    fn mean(&self) -> f64 {
        self.dealt.mean()
    }

    fn span(&self) -> Span {
        let high = self.line(0.02).max(10);
        let low = self.line(0.99 * self.hit.hit()) - 2;
        Span::new(low.min(high - 5).max(1), high)
    }

    fn reach(&self) -> Span {
        Span::new(1, self.line(1e-9) + 1)
    }

    fn luck(&self, _: &Outcome) -> Option<Luck> {
        None
    }
}
