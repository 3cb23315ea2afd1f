//! Which effects are worth their cost: the best that can be had at each price.

use super::attack::{Dodge, DodgeOdds, Landing};
use super::damage::Means;
use super::{Achievement, Adjustment, Amount, Check, Pool, Tags, Totals};
use crate::odds::limits::OutOfRange;
use crate::odds::{Chance, Curve, Exhausted, Meter};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

/// More cost goes on paying while it buys at least this share of what all of it buys on average.
const STILL_PAYS: f64 = 0.75;

/// Positions in a list of at most 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picks(u32);

impl Picks {
    pub fn with(self, position: usize) -> Self {
        Self(self.0 | 1 << position)
    }

    pub fn positions(self) -> impl Iterator<Item = usize> {
        (0..32).filter(move |&position| self.has(position))
    }

    pub fn has(self, position: usize) -> bool {
        self.0 >> position & 1 == 1
    }

    pub fn is_one_more_than(self, other: Self) -> bool {
        self.0 & other.0 == other.0 && self.count() == other.count() + 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// Something that the player could roll, and what it costs.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub check: Check,
    pub cost: i32,
    pub picks: Picks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub adjustment: Adjustment,
    pub cost: i32,
}

/// `base` with every set of the effects.
pub fn every_set(base: Check, effects: &[Effect]) -> Result<Vec<Candidate>, OutOfRange> {
    let mut adjustments = vec![Adjustment::default()];
    let mut sets = vec![Candidate {
        check: base,
        cost: 0,
        picks: Picks::default(),
    }];
    for (position, effect) in effects.iter().enumerate() {
        for without in 0..sets.len() {
            let adjustment = adjustments[without].plus(effect.adjustment);
            adjustments.push(adjustment);
            sets.push(Candidate {
                check: adjustment.apply(base)?,
                cost: sets[without].cost + effect.cost,
                picks: sets[without].picks.with(position),
            });
        }
    }
    Ok(sets)
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Target(i32),
    Damage { dodge: Dodge, reduction: Amount },
}

#[derive(Clone, Copy, Debug)]
pub enum Score {
    Chance(Chance),
    Damage(f64),
}

impl Score {
    pub fn value(self) -> f64 {
        match self {
            Self::Chance(chance) => chance.value(),
            Self::Damage(mean) => mean,
        }
    }

    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Chance(ours), Self::Chance(theirs)) => ours.beats(theirs),
            _ => self.value() > other.value() * (1.0 + 1e-12),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub candidate: Candidate,
    pub score: Score,
}

impl Scored {
    /// What each unit of cost buys, on the way from a cheaper one.
    pub fn rate_from(&self, cheaper: &Self) -> f64 {
        let cost = self.candidate.cost - cheaper.candidate.cost;
        (self.score.value() - cheaper.score.value()) / f64::from(cost)
    }
}

/// Scores checks. Many share their dice, so it keeps what it has worked out.
pub struct Judge<'a> {
    aim: Aim,
    meter: &'a Meter,
    dodge: DodgeOdds,
    means: Means,
    achievements: HashMap<Check, Achievement>,
    totals: HashMap<Check, Totals>,
    landings: HashMap<Check, Landing>,
}

/// All of a check that decides whether it hits, and with how many dice.
fn to_hit(check: Check) -> Check {
    let tags = Tags {
        power: None,
        claw: 0,
        ..check.tags
    };
    Check { tags, ..check }
}

/// All that decides its dice total.
fn dice_of(check: Check) -> Check {
    to_hit(check).with_pool(Pool {
        modifier: 0,
        ..check.pool
    })
}

impl<'a> Judge<'a> {
    pub fn new(aim: Aim, meter: &'a Meter) -> Result<Self, Exhausted> {
        let (dodge, reduction) = match aim {
            Aim::Target(_) => (Dodge::None, Amount::default()),
            Aim::Damage { dodge, reduction } => (dodge, reduction),
        };
        Ok(Self {
            aim,
            meter,
            dodge: dodge.odds(meter)?,
            means: Means::against(reduction),
            achievements: HashMap::new(),
            totals: HashMap::new(),
            landings: HashMap::new(),
        })
    }

    pub fn score(&mut self, check: Check) -> Result<Score, Exhausted> {
        self.meter.spend(400)?;
        match self.aim {
            Aim::Target(target) => self.chance(check, target).map(Score::Chance),
            Aim::Damage { .. } => self.mean_damage(check).map(Score::Damage),
        }
    }

    fn chance(&mut self, check: Check, target: i32) -> Result<Chance, Exhausted> {
        let dice = match self.achievements.entry(dice_of(check)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(dice_of(check).achievement(self.meter)?),
        };
        Ok(dice.chance(target - check.pool.modifier))
    }

    fn mean_damage(&mut self, check: Check) -> Result<f64, Exhausted> {
        let meter = self.meter;
        let landing = match self.landings.entry(to_hit(check)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let totals = match self.totals.entry(dice_of(check)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(check.achievement(meter)?.totals(meter)?),
                };
                new.insert(Landing::new(
                    totals,
                    check.pool.modifier,
                    &self.dodge,
                    meter,
                )?)
            }
        };
        self.means.of(landing, check.tags, meter)
    }

    /// By rising cost, the best at each cost that is better than all that are cheaper. Of equals,
    /// the one with the fewest picks.
    pub fn frontier(&mut self, mut candidates: Vec<Candidate>) -> Result<Vec<Scored>, Exhausted> {
        candidates.sort_by_key(|each| (each.cost, each.picks.count()));
        let mut frontier: Vec<Scored> = Vec::new();
        for candidate in candidates {
            self.meter.spend(50 + 3 * frontier.len())?;
            let is_outdone = |row: &Scored| row.candidate.check.is_no_worse_than(candidate.check);
            if frontier.iter().rev().any(is_outdone) {
                continue;
            }
            let score = self.score(candidate.check)?;
            if frontier.last().is_none_or(|best| score.beats(best.score)) {
                frontier.pop_if(|best| best.candidate.cost == candidate.cost);
                frontier.push(Scored { candidate, score });
            }
        }
        Ok(frontier)
    }
}

impl Check {
    /// In every part, so that its odds need not be worked out to know it.
    fn is_no_worse_than(self, other: Self) -> bool {
        let ours = self.tags.power.unwrap_or_default();
        let theirs = other.tags.power.unwrap_or_default();
        self.pool.dice >= other.pool.dice
            && self.pool.crit.0 <= other.pool.crit.0
            && self.pool.modifier >= other.pool.modifier
            && ours.flat >= theirs.flat
            && ours.dice >= theirs.dice
            && self.tags.fairy >= other.tags.fairy
            && self.tags.claw >= other.tags.claw
            && self.tags.dominion <= other.tags.dominion
    }
}

/// The position in a frontier past which more cost stops paying.
pub fn last_that_pays(frontier: &[Scored]) -> usize {
    let [cheapest, .., dearest] = frontier else {
        return 0;
    };
    let price = STILL_PAYS * dearest.rate_from(cheapest);
    let profit = |row: &Scored| row.score.value() - price * f64::from(row.candidate.cost);
    let mut best = 0;
    for (position, row) in frontier.iter().enumerate() {
        if profit(row) > profit(&frontier[best]) {
            best = position;
        }
    }
    best
}
