//! An attack: whether it hits, and the damage that its achievement brings.

use super::Pool;
use crate::odds::limits::Limit;
use crate::odds::{Chance, Curve, Distribution, Span, last_where};
use crate::odds::{DiceSums, FLOOR};

pub const POWER: Limit = Limit::new("power", -9999, 9999);
pub const ARMOR: Limit = Limit::new("armor", 0, 9999);
pub const GUARD: Limit = Limit::new("guard", 0, 9999);
pub const HP: Limit = Limit::new("hp", 1, 9999);

/// The sum over achievements stops when less than this is left. Damage stays under 10^5, so what
/// is cut off moves no mean by as much as 1e-13.
const NEGLIGIBLE: f64 = 1e-19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dodge {
    None,
    Fixed(i32),
    Rolled(Pool),
}

impl Dodge {
    /// The chance of dodging an achievement. The defender wins ties, and a fumbled dodge scores 0.
    fn stops(self, achievement: i32) -> Chance {
        match self {
            Self::None => Chance::NEVER,
            Self::Fixed(value) => Chance::known(value >= achievement),
            Self::Rolled(pool) if achievement > 0 => pool.chance(achievement),
            Self::Rolled(pool) => {
                let passes = pool.chance(achievement);
                let fumble = pool.fails_outright().hit();
                let lower = if pool.needed(achievement) > 2 {
                    passes.miss() - fumble
                } else {
                    0.0
                };
                Chance::split(passes.hit() + fumble, lower.max(0.0))
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub pool: Pool,
    pub dodge: Dodge,
    /// Attack power less armour and guard.
    pub net_power: i32,
}

/// An attack's chance to hit, split by how many damage dice it then rolls.
struct Landing {
    by_dice: Vec<f64>,
    miss: f64,
}

impl Attack {
    /// The most damage dice that this attack rolls more than negligibly often.
    fn most_dice(self) -> usize {
        damage_dice(10 * self.rounds() + self.pool.modifier)
    }

    fn rounds(self) -> i32 {
        let dice = f64::from(self.pool.dice.max(1));
        ((NEGLIGIBLE / dice).ln() / self.pool.crit.again().ln())
            .ceil()
            .max(1.0) as i32
    }

    fn landing(self) -> Landing {
        let mut landing = Landing {
            by_dice: vec![0.0; self.most_dice() + 1],
            miss: self.pool.fails_outright().hit().max(FLOOR),
        };
        let mut reached = self.pool.dice_reach(2);
        let possible = |total: &i32| (total - 1) % 10 + 1 < self.pool.crit.value();
        for total in (2..=10 * self.rounds()).filter(possible) {
            let beyond = self.pool.dice_reach(total + 1);
            let exactly = if reached.hit() < 0.5 {
                reached.hit() - beyond.hit()
            } else {
                beyond.miss() - reached.miss()
            };
            reached = beyond;
            let achievement = total + self.pool.modifier;
            let stopped = self.dodge.stops(achievement);
            landing.miss += exactly * stopped.hit();
            if self.pool.dice > 0 && !stopped.is_certain() {
                landing.by_dice[damage_dice(achievement)] += (exactly * stopped.miss()).max(FLOOR);
            }
        }
        landing
    }

    pub fn damage(self) -> Damage {
        let Landing { by_dice, miss } = self.landing();
        let mut rolled = vec![0.0; 10 * by_dice.len()];
        let mut sums = DiceSums::new(10);
        for (dice, &weight) in by_dice.iter().enumerate() {
            if weight > 0.0 {
                let each = rolled[dice..].iter_mut().zip(sums.weights());
                for (total, sum) in each {
                    *total += weight * sum;
                }
            }
            sums.add_die();
        }
        let highest = (rolled.len() as i32 + self.net_power).max(0);
        let dealt = (self.net_power..)
            .zip(rolled)
            .map(|(damage, weight)| (damage.max(0), weight));
        let endless = self.pool.dice > 0 && self.pool.crit.explodes();
        let hit = Chance::split(by_dice.iter().sum(), miss);
        Damage {
            hit: if endless { hit.not_impossible() } else { hit },
            dealt: Distribution::gather(0, highest, dealt.chain([(0, miss)])),
            endless,
        }
    }

    /// The fewest extra dice, up to `most`, that deal `wanted` mean damage.
    pub fn dice_to_deal(self, wanted: f64, most: i32) -> Option<i32> {
        let with = |extra| Self {
            pool: self.pool.with_more_dice(extra),
            ..self
        };
        let means = mean_damage_by_dice(with(most).most_dice(), self.net_power);
        let falls_short = |extra| {
            let mean: f64 = with(extra)
                .landing()
                .by_dice
                .iter()
                .zip(&means)
                .map(|(p, mean)| p * mean)
                .sum();
            mean < wanted * (1.0 - 1e-11)
        };
        match last_where(Span::new(0, most), falls_short) {
            None => Some(0),
            Some(short) => (short < most).then_some(short + 1),
        }
    }
}

fn damage_dice(achievement: i32) -> usize {
    (achievement.div_euclid(10) + 1).max(0) as usize
}

/// The mean of `max(0, nD10 + net_power)` for each `n` up to `most`.
fn mean_damage_by_dice(most: usize, net_power: i32) -> Vec<f64> {
    let mut sums = DiceSums::new(10);
    let mean = |dice: i32| {
        if dice + net_power >= 0 {
            return 5.5 * f64::from(dice) + f64::from(net_power);
        }
        let absorbed = (-net_power - dice) as usize;
        let through = sums.weights().iter().skip(absorbed).zip(0..);
        let mean = through
            .map(|(weight, damage)| weight * f64::from(damage))
            .sum();
        sums.add_die();
        mean
    };
    (0..=most as i32).map(mean).collect()
}

#[derive(Clone, Debug)]
pub struct Damage {
    pub hit: Chance,
    /// Misses count as 0.
    dealt: Distribution,
    endless: bool,
}

impl Damage {
    pub fn mean(&self) -> f64 {
        self.dealt.mean()
    }

    pub fn at_least(&self, damage: i32) -> Chance {
        let chance = self.dealt.at_least(damage);
        if self.endless {
            chance.not_impossible()
        } else {
            chance
        }
    }

    /// The most damage dealt at least `level` of the time.
    pub fn line(&self, level: f64) -> i32 {
        let all = Span::new(0, self.dealt.max());
        last_where(all, |damage| self.at_least(damage).reaches(level)).unwrap_or(0)
    }
}
