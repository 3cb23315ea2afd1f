//! Average damage without its distribution, for questions that weigh many attacks.

use super::claw;
use crate::games::dx::rules::attack::Landing;
use crate::games::dx::rules::{Amount, Tags};
use crate::odds::{Exhausted, Meter, Sums};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

/// Against one defender. It remembers what it has worked out.
pub struct Means {
    reduction: Amount,
    by_weapon: HashMap<Weapon, Hits>,
    clawed: Clawed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Weapon {
    power: Amount,
    claw: i32,
}

struct Hits {
    /// The average damage of a hit whose achievement brings this many dice.
    means: Vec<f64>,
    /// The dice of the next such hit less the reduction's, for as long as they can come to nothing.
    next_dice: Sums,
}

/// By the number of dice and of those rolled again, which many weapons share.
#[derive(Default)]
struct Clawed {
    gains: HashMap<(i32, i32), f64>,
    /// Less the reduction's dice.
    sums: HashMap<(i32, i32), Sums>,
}

impl Means {
    pub fn against(reduction: Amount) -> Self {
        Self {
            reduction,
            by_weapon: HashMap::new(),
            clawed: Clawed::default(),
        }
    }

    /// A miss counts as 0.
    pub fn of(&mut self, landing: &Landing, tags: Tags, meter: &Meter) -> Result<f64, Exhausted> {
        let weapon = Weapon {
            power: tags.power.unwrap_or_default(),
            claw: tags.claw,
        };
        let hits = match self.by_weapon.entry(weapon) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Hits::new(weapon, self.reduction, meter)?),
        };
        meter.spend(50 + landing.by_dice.len())?;
        while hits.means.len() < landing.by_dice.len() {
            hits.add_next(weapon, self.reduction, &mut self.clawed, meter)?;
        }
        let each = landing.by_dice.iter().zip(&hits.means);
        Ok(each.map(|(weight, mean)| weight * mean).sum())
    }
}

impl Hits {
    fn new(weapon: Weapon, reduction: Amount, meter: &Meter) -> Result<Self, Exhausted> {
        let mut next_dice = Sums::only(0);
        next_dice.add_d10s(weapon.power.dice, meter)?;
        next_dice.subtract_d10s(reduction.dice, meter)?;
        Ok(Self {
            means: Vec::new(),
            next_dice,
        })
    }

    fn add_next(
        &mut self,
        Weapon { power, claw }: Weapon,
        reduction: Amount,
        clawed: &mut Clawed,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        meter.spend(30)?;
        let dice = self.means.len() as i32 + power.dice;
        let net = power.flat - reduction.flat;
        let always_gets_through = dice + net >= 10 * reduction.dice;
        let mean = if always_gets_through {
            let plain = 5.5 * f64::from(dice - reduction.dice) + f64::from(net);
            plain + clawed.gain(dice, claw, meter)?
        } else if claw > 0 {
            meter.spend(10 * (dice + reduction.dice))?;
            let sums = clawed.sums(dice, claw, reduction.dice, meter)?;
            sums.mean_above_zero(net)
        } else {
            let mean = self.next_dice.mean_above_zero(net);
            self.next_dice.add_d10s(1, meter)?;
            mean
        };
        self.means.push(mean);
        Ok(())
    }
}

impl Clawed {
    fn gain(&mut self, dice: i32, claw: i32, meter: &Meter) -> Result<f64, Exhausted> {
        if claw == 0 {
            return Ok(0.0);
        }
        Ok(match self.gains.entry((dice, claw)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                meter.spend(1000 * claw)?;
                *new.insert(claw::mean_gain(dice, claw))
            }
        })
    }

    fn sums(&mut self, dice: i32, claw: i32, less: i32, meter: &Meter) -> Result<&Sums, Exhausted> {
        Ok(match self.sums.entry((dice, claw)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let mut by_dice = vec![0.0; dice as usize];
                by_dice.push(1.0);
                let mut sums = claw::sum_of_dice(&by_dice, claw, meter)?;
                sums.subtract_d10s(less, meter)?;
                new.insert(sums)
            }
        })
    }
}
