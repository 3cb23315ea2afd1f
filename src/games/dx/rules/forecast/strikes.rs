//! Every attack that a fight can come to, made ready to draw from before the first fight is played.

use std::collections::HashMap;
use std::rc::Rc;

use super::cast::{Attack, Cast};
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
    pub is_area: bool,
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
    /// By achievement.
    met: Vec<Met>,
}

#[derive(Clone, Copy)]
struct Met {
    /// The 32-bit draws under which they are hit.
    hit_under: u32,
    /// Their armour, and their guard if they do.
    taken_off: i32,
}

pub struct MemberStrikes {
    /// By stage and then by `variant`, the hardest first.
    pub by_stage: Vec<Vec<Vec<Strike>>>,
    /// How many sets of supporters there are.
    buff_sets: usize,
    /// Where the uses of their boosts begin in the fight's list, and after those their extras'.
    pub first_effect_use: usize,
    pub has_area: bool,
    /// By the set of supporters whose buffs they hold.
    pub opening: Vec<Strike>,
    /// The position of their first stage's defence, among those that enemies strike at.
    pub first_defence: usize,
    /// Their bit in a set of supporters, or 0.
    pub support_bit: u8,
}

impl MemberStrikes {
    /// For a set of supporters whose buffs they hold, and a set of their own boosts that have run out.
    #[inline(always)]
    pub fn variant(&self, buffs: u8, spent: u8) -> usize {
        usize::from(spent) * self.buff_sets + usize::from(buffs)
    }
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
        let met = self.met[rolled.achievement];
        (rolled.damage - met.taken_off).max(0) * i32::from(bits < met.hit_under)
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

    fn reaction(
        &mut self,
        check: Check,
        defence: Defence,
        highest: i32,
    ) -> Result<Reaction, Exhausted> {
        let guards = if defence.has_choice() && defence.sees_total {
            self.blows
                .guards_against(check.tags, defence, highest, self.meter)?
        } else if defence.has_choice() {
            vec![self.blows.of(check, defence, self.meter)?.is_guarded; highest as usize + 1]
        } else {
            vec![defence.guard.is_some(); highest as usize + 1]
        };
        self.meter.spend(4 * highest)?;
        let (dodging, standing) = (
            self.hit_under(defence.dodge, highest)?,
            self.hit_under(Dodge::None, highest)?,
        );
        let met = |(achievement, guards): (usize, bool)| match defence.guard.filter(|_| guards) {
            Some(guard) => Met {
                hit_under: standing[achievement],
                taken_off: defence.armor + guard,
            },
            None => Met {
                hit_under: dodging[achievement],
                taken_off: defence.armor,
            },
        };
        Ok(Reaction {
            met: guards.into_iter().enumerate().map(met).collect(),
        })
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
            met_with.push(self.reaction(check, defence, highest)?);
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
            .map(|&defence| attack.against(defence))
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
            is_area: attack.is_area,
            mean: self
                .blows
                .of(attack.check, Defence::NONE, self.meter)?
                .damage
                .mean(),
            reach,
        })
    }

    /// An attack that comes after one without a limit is never made, unless it is `seeking_area` and the first with one.
    fn strikes(
        &mut self,
        attacks: &[Attack],
        buff: Adjustment,
        first_use: usize,
        defences: &[Defence],
        seeking_area: bool,
    ) -> Result<Vec<Strike>, Exhausted> {
        let up_to = |is_last: &dyn Fn(&Attack) -> bool| {
            attacks
                .iter()
                .position(is_last)
                .map_or(attacks.len(), |last| last + 1)
        };
        let first_unlimited = up_to(&|attack| attack.uses.is_none());
        let first_unlimited_area = up_to(&|attack| attack.uses.is_none() && attack.is_area);
        let is_reached = |&(position, attack): &(usize, &Attack)| {
            position < first_unlimited
                || (seeking_area && attack.is_area && position < first_unlimited_area)
        };
        let buffed = |&attack: &Attack| {
            Ok(Attack {
                check: buff.apply(attack.check).map_err(|_| Exhausted)?,
                ..attack
            })
        };
        attacks
            .iter()
            .enumerate()
            .filter(is_reached)
            .map(|(_, attack)| self.strike(buffed(attack)?, first_use, defences))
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
            let first_effect_use = builder.uses.len();
            builder.uses.extend(
                member
                    .boosts
                    .iter()
                    .map(|boost| boost.limit.map_or(i32::MAX, |limit| limit.left)),
            );
            builder
                .uses
                .extend(member.extras.iter().map(|extra| extra.uses));
            let first_use = builder.uses.len();
            let mut by_stage = Vec::new();
            for stage in &member.stages {
                let mut variants = Vec::new();
                for attacks in [&stage.attacks].into_iter().chain(&stage.when_spent) {
                    for &buff in &buffs {
                        variants.push(builder.strikes(
                            attacks,
                            buff,
                            first_use,
                            &of_enemies,
                            of_enemies.len() > 1,
                        )?);
                    }
                }
                by_stage.push(variants);
            }
            let mut opening = Vec::new();
            for &buff in &buffs {
                opening.extend(builder.strikes(
                    member.opening.as_slice(),
                    buff,
                    first_use,
                    &of_enemies,
                    false,
                )?);
            }
            members.push(MemberStrikes {
                by_stage,
                buff_sets: buffs.len(),
                first_effect_use,
                has_area: member
                    .stages
                    .iter()
                    .flat_map(|stage| &stage.attacks)
                    .any(|attack| attack.is_area),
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
                false,
            )?);
        }
        Ok(Self {
            members,
            enemies,
            uses: builder.uses,
        })
    }
}
