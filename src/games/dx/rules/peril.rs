//! The chance that one attack takes a defender down.

use super::attack::Dodge;
use super::{Check, Totals, damage};
use crate::odds::{Chance, Distribution, Exhausted, FLOOR, Meter};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defender {
    pub hp: i32,
    pub dodge: Dodge,
    pub guard: i32,
    pub armor: i32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Falls {
    /// Choosing between the two once the attack's achievement is known.
    pub at_best: Chance,
    pub dodging: Chance,
    pub guarding: Chance,
}

/// An attack, ready for many defenders.
pub struct Peril {
    attack: Check,
    totals: Totals,
    /// The sum of the damage dice, by how many the achievement brings, as far as has been needed.
    sums: Vec<Distribution>,
}

impl Peril {
    pub fn new(attack: Check, meter: &Meter) -> Result<Self, Exhausted> {
        Ok(Self {
            attack,
            totals: attack.achievement(meter)?.totals(meter)?,
            sums: Vec::new(),
        })
    }

    /// The chance that a hit with this achievement deals `damage` before anything comes off.
    fn deals(&mut self, achievement: i32, damage: i32, meter: &Meter) -> Result<Chance, Exhausted> {
        let power = self.attack.tags.power.unwrap_or_default();
        let dice = damage::dice_for(achievement);
        let needed = damage - power.flat;
        if needed <= dice + power.dice || needed > 10 * (dice + power.dice) {
            return Ok(Chance::known(needed <= dice + power.dice));
        }
        while self.sums.len() <= dice as usize {
            let mut by_dice = vec![0.0; self.sums.len() + power.dice as usize];
            by_dice.push(1.0);
            let sums = damage::sum_of_dice(&by_dice, self.attack.tags.claw, meter)?;
            self.sums.push(Distribution::new(sums.points()));
        }
        Ok(self.sums[dice as usize].at_least(needed))
    }

    pub fn falls(&mut self, defender: Defender, meter: &Meter) -> Result<Falls, Exhausted> {
        let dodge = defender.dodge.odds(meter)?;
        let unguarded = defender.hp + defender.armor;
        let misses = vec![(self.totals.fails, Chance::NEVER)];
        let mut at_best = misses.clone();
        let mut dodging = misses.clone();
        let mut guarding = misses;
        meter.spend(250 * self.totals.points.len())?;
        for position in 0..self.totals.points.len() {
            let (total, weight) = self.totals.points[position];
            let achievement = total + self.attack.pool.modifier;
            let hit = dodge.beaten_by(achievement);
            let if_dodging = both(hit, self.deals(achievement, unguarded, meter)?);
            let lands = Chance::known(achievement > 0);
            let if_guarding = both(
                lands,
                self.deals(achievement, unguarded + defender.guard, meter)?,
            );
            dodging.push((weight, if_dodging));
            guarding.push((weight, if_guarding));
            at_best.push((weight, !(!if_dodging).max(!if_guarding)));
        }
        let overall = |parts: &[(f64, Chance)]| match Chance::mix(parts) {
            chance if self.totals.endless => chance.not_impossible(),
            chance => chance,
        };
        Ok(Falls {
            at_best: overall(&at_best),
            dodging: overall(&dodging),
            guarding: overall(&guarding),
        })
    }
}

/// Two independent events.
fn both(first: Chance, second: Chance) -> Chance {
    if first.is_impossible() || second.is_impossible() {
        return Chance::NEVER;
    }
    let hit = (first.hit() * second.hit()).max(FLOOR);
    Chance::split(hit, first.miss() + first.hit() * second.miss())
}
