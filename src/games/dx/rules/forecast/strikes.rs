//! Every attack that a fight can come to, made ready to draw from before the first fight is played.

use std::collections::HashMap;
use std::rc::Rc;

use super::cast::{Attack, Cast, Stage};
use crate::combat::Protection;
use crate::games::dx::rules::attack::Dodge;
use crate::games::dx::rules::defence::{Blows, Defence};
use crate::games::dx::rules::{Adjustment, Check, damage};
use crate::odds::{Curve, Exhausted, Meter, Sampler, Sums, threshold};

pub struct Strike {
    /// Its place in the fight's list of uses left, if they are limited.
    pub uses_at: Option<usize>,
    pub cost: i32,
    /// Against no defence.
    pub mean: f64,
    pub reach: Reach,
}

pub enum Reach {
    /// The HP that each defence loses, with misses as 0.
    One(Vec<Sampler>),
    Area(Area),
}

/// One attack roll and one damage roll, which each target meets alone.
pub struct Area {
    /// 0 for one that can hit nobody.
    pub achievement: Sampler,
    /// The sum of the damage dice, by how many the achievement brings.
    pub dice: Vec<Rc<Sampler>>,
    pub power: i32,
    /// For each defence.
    pub met_with: Vec<Reaction>,
}

pub struct Reaction {
    /// By achievement, the 32-bit draws under which they are hit.
    pub hit_under: Rc<[u32]>,
    pub protection: Protection,
}

pub struct MemberStrikes {
    /// By stage and then by the set of supporters whose buffs they hold, the hardest first.
    pub by_stage: Vec<Vec<Vec<Strike>>>,
    /// By that set.
    pub opening: Vec<Strike>,
    /// The position of their first stage's defence, among those that enemies strike at.
    pub first_defence: usize,
    /// Their bit in a set of supporters, or 0.
    pub support_bit: u8,
}

pub struct Strikes {
    pub members: Vec<MemberStrikes>,
    pub enemies: Vec<Vec<Strike>>,
    /// Of each attack of anyone's, at the start.
    pub uses: Vec<i32>,
}

/// An area attack, as it was rolled.
#[derive(Clone, Copy)]
pub struct Rolled {
    achievement: usize,
    damage: i32,
}

impl Area {
    #[inline(always)]
    pub fn roll(&self, (for_attack, for_damage): (u32, u32)) -> Rolled {
        let achievement = self.achievement.draw(for_attack);
        Rolled {
            achievement: achievement as usize,
            damage: self.dice[damage::dice_for(achievement) as usize].draw(for_damage) + self.power,
        }
    }
}

impl Reaction {
    #[inline(always)]
    pub fn loss(&self, rolled: Rolled, bits: u32) -> i32 {
        self.protection.loss(
            rolled.damage,
            i32::from(bits < self.hit_under[rolled.achievement]),
        )
    }
}

struct Builder<'a> {
    blows: &'a mut Blows,
    meter: &'a Meter,
    losses: HashMap<(Check, Defence), Sampler>,
    hits: HashMap<(Dodge, i32), Rc<[u32]>>,
    /// By the number of d10s, and by how many of them are rolled again.
    sums: HashMap<(i32, i32), Rc<Sampler>>,
    uses: Vec<i32>,
}

impl Builder<'_> {
    fn sampler(&self, points: impl IntoIterator<Item = (i32, f64)>) -> Result<Sampler, Exhausted> {
        let sampler = Sampler::new(points);
        self.meter.spend(30 * sampler.size())?;
        Ok(sampler)
    }

    fn loss(&mut self, check: Check, defence: Defence) -> Result<Sampler, Exhausted> {
        if !self.losses.contains_key(&(check, defence)) {
            let damage = self.blows.of(check, defence, self.meter)?.damage;
            let sampler = self.sampler(damage.dealt.points().iter().copied())?;
            self.losses.insert((check, defence), sampler);
        }
        let sampler = &self.losses[&(check, defence)];
        self.meter.spend(500 + 8 * sampler.size())?;
        Ok(sampler.clone())
    }

    fn sum(&mut self, dice: i32, claw: i32) -> Result<Rc<Sampler>, Exhausted> {
        if !self.sums.contains_key(&(dice, claw)) {
            let mut by_dice = vec![0.0; dice as usize];
            by_dice.push(1.0);
            let sums: Sums = damage::sum_of_dice(&by_dice, claw, self.meter)?;
            let sampler = self.sampler(sums.points())?;
            self.sums.insert((dice, claw), Rc::new(sampler));
        }
        Ok(Rc::clone(&self.sums[&(dice, claw)]))
    }

    fn hit_under(&mut self, dodge: Dodge, highest: i32) -> Result<Rc<[u32]>, Exhausted> {
        if !self.hits.contains_key(&(dodge, highest)) {
            self.meter.spend(60 * highest)?;
            let odds = self.blows.dodge(dodge, self.meter)?;
            self.hits.insert(
                (dodge, highest),
                (0..=highest)
                    .map(|achievement| threshold(odds.beaten_by(achievement).hit()))
                    .collect(),
            );
        }
        Ok(Rc::clone(&self.hits[&(dodge, highest)]))
    }

    fn area(&mut self, check: Check, defences: &[Defence]) -> Result<Area, Exhausted> {
        let totals = check.achievement(self.meter)?.totals(self.meter)?;
        let achieved = totals
            .points
            .iter()
            .map(|&(total, weight)| ((total + check.pool.modifier()).max(0), weight));
        let achievement = self.sampler(achieved.chain([(0, totals.fails)]))?;
        let highest = achievement.highest();
        let power = check.tags.power.unwrap_or_default();
        let dice = (0..=damage::dice_for(highest))
            .map(|dice| self.sum(dice + power.dice, check.tags.claw))
            .collect::<Result<_, _>>()?;
        let mut met_with = Vec::new();
        for &defence in defences {
            let has_choice = defence.dodge != Dodge::None && defence.guard.is_some();
            let guards = if has_choice {
                self.blows.of(check, defence, self.meter)?.is_guarded
            } else {
                defence.guard.is_some()
            };
            let protection = Protection {
                guard: defence.guard.filter(|_| guards).unwrap_or(0),
                armor: defence.armor,
                reduction: 0,
            };
            met_with.push(Reaction {
                hit_under: self
                    .hit_under(if guards { Dodge::None } else { defence.dodge }, highest)?,
                protection,
            });
        }
        Ok(Area {
            achievement,
            dice,
            power: power.flat,
            met_with,
        })
    }

    /// `first_use` is where its owner's attacks begin in the list of uses.
    fn strike(
        &mut self,
        attack: Attack,
        first_use: usize,
        defences: &[Defence],
    ) -> Result<Strike, Exhausted> {
        let uses_at = first_use + attack.number;
        if self.uses.len() <= uses_at {
            self.uses.resize(uses_at + 1, 0);
        }
        self.uses[uses_at] = attack.uses.unwrap_or(i32::MAX);
        let defences: Vec<_> = defences
            .iter()
            .map(|defence| defence.pierced_if(attack.pierces))
            .collect();
        let reach = if attack.is_area && defences.len() > 1 {
            Reach::Area(self.area(attack.check, &defences)?)
        } else {
            Reach::One(
                defences
                    .iter()
                    .map(|&defence| self.loss(attack.check, defence))
                    .collect::<Result<_, _>>()?,
            )
        };
        Ok(Strike {
            uses_at: attack.uses.map(|_| uses_at),
            cost: attack.cost,
            mean: self
                .blows
                .of(attack.check, Defence::NONE, self.meter)?
                .damage
                .mean(),
            reach,
        })
    }

    /// An attack that comes after one without a limit is never made.
    fn strikes(
        &mut self,
        attacks: &[Attack],
        buff: Adjustment,
        first_use: usize,
        defences: &[Defence],
    ) -> Result<Vec<Strike>, Exhausted> {
        let reached = attacks
            .iter()
            .position(|attack| attack.uses.is_none())
            .map_or(attacks.len(), |last| last + 1);
        let buffed = |&attack: &Attack| {
            Ok(Attack {
                check: buff.apply(attack.check).map_err(|_| Exhausted)?,
                ..attack
            })
        };
        attacks[..reached]
            .iter()
            .map(|attack| self.strike(buffed(attack)?, first_use, defences))
            .collect()
    }
}

impl Strikes {
    pub fn new(cast: &Cast, blows: &mut Blows, meter: &Meter) -> Result<Self, Exhausted> {
        let mut builder = Builder {
            blows,
            meter,
            losses: HashMap::new(),
            hits: HashMap::new(),
            sums: HashMap::new(),
            uses: Vec::new(),
        };
        // By the set of supporters, what their buffs come to.
        let mut buffs = vec![Adjustment::default()];
        let mut support_bits = Vec::new();
        for member in &cast.members {
            support_bits.push(member.support.map_or(0, |_| buffs.len() as u8));
            if let Some(support) = member.support {
                buffs.extend(
                    buffs
                        .clone()
                        .into_iter()
                        .map(|others| others.plus(support.effect)),
                );
            }
        }

        let of_enemies: Vec<_> = cast.enemies.iter().map(|enemy| enemy.defence).collect();
        let mut of_members = Vec::new();
        let mut members = Vec::new();
        for (member, support_bit) in cast.members.iter().zip(support_bits) {
            let first_use = builder.uses.len();
            let mut by_stage = Vec::new();
            for Stage { attacks, .. } in &member.stages {
                by_stage.push(
                    buffs
                        .iter()
                        .map(|&buff| builder.strikes(attacks, buff, first_use, &of_enemies))
                        .collect::<Result<_, _>>()?,
                );
            }
            let mut opening = Vec::new();
            for &buff in &buffs {
                opening.extend(builder.strikes(
                    member.opening.as_slice(),
                    buff,
                    first_use,
                    &of_enemies,
                )?);
            }
            members.push(MemberStrikes {
                by_stage,
                opening,
                first_defence: of_members.len(),
                support_bit,
            });
            of_members.extend(member.stages.iter().map(|stage| stage.defence));
        }
        let mut enemies = Vec::new();
        for enemy in &cast.enemies {
            enemies.push(builder.strikes(
                &enemy.attacks,
                Adjustment::default(),
                builder.uses.len(),
                &of_members,
            )?);
        }
        Ok(Self {
            members,
            enemies,
            uses: builder.uses,
        })
    }
}
