//! A boss fight worked out.

use super::{Boss, Setup, USUAL_ROUNDS};
use crate::games::dx::rules::attack::{Damage, Dodge, DodgeOdds, HP};
use crate::games::dx::rules::fight::{Fight, Round};
use crate::games::dx::rules::peril::{Falls, Peril};
use crate::games::dx::rules::reaction::Reaction;
use crate::games::dx::rules::{self, Amount};
use crate::notation::Check;
use crate::odds::{Chance, Curve, Exhausted, Meter};
use serde::Serialize;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Serialize)]
pub struct Figures {
    members: Vec<MemberFigures>,
    mean_damage: f64,
    /// What `by_round` is about: the one that was given, or else the one that is suggested.
    hp: i32,
    by_round: Vec<Chance>,
    suggested_hp: Option<i32>,
}

/// In the first round.
#[derive(Serialize)]
struct MemberFigures {
    name: String,
    check: Check,
    hit: Chance,
    mean_damage: f64,
    boss_guards: bool,
    falls: Option<Falls>,
}

/// What an attack does to the boss.
#[derive(Clone)]
pub struct Blow {
    pub damage: Arc<Damage>,
    pub is_guarded: bool,
}

/// The boss as a defender. It meets each attack with whichever reaction takes less on average.
struct Target {
    dodge: Option<DodgeOdds>,
    armor: i32,
    guard: Option<i32>,
    known: HashMap<rules::Check, Blow>,
}

impl Target {
    fn struck_by(&mut self, attack: rules::Check, meter: &Meter) -> Result<Blow, Exhausted> {
        if let Some(blow) = self.known.get(&attack) {
            return Ok(blow.clone());
        }
        let standing = || {
            let reduction = Amount::flat(self.armor + self.guard.unwrap_or(0));
            Ok(Blow {
                damage: Arc::new(Damage::of(
                    attack,
                    &Dodge::None.odds(meter)?,
                    reduction,
                    meter,
                )?),
                is_guarded: self.guard.is_some(),
            })
        };
        let mut blow = match &self.dodge {
            None => standing()?,
            Some(dodge) => Blow {
                damage: Arc::new(Damage::of(attack, dodge, Amount::flat(self.armor), meter)?),
                is_guarded: false,
            },
        };
        if self.dodge.is_some() && self.guard.is_some() {
            let guarded = standing()?;
            if Reaction::by_means(blow.damage.mean(), guarded.damage.mean()) == Reaction::Guard {
                blow = guarded;
            }
        }
        self.known.insert(attack, blow.clone());
        Ok(blow)
    }
}

pub struct Study<'a> {
    pub asked: &'a Boss,
    pub setup: Setup,
    /// Each member's, in the first round.
    pub blows: Vec<Blow>,
    pub fight: Arc<Fight>,
    pub suggested_hp: Option<i32>,
    /// The boss's attack on someone who doesn't react.
    pub own_damage: Option<Damage>,
    /// For each member.
    pub falls: Vec<Option<Falls>>,
}

impl<'a> Study<'a> {
    pub fn new(asked: &'a Boss, setup: Setup, meter: &Meter) -> Result<Self, Exhausted> {
        let mut target = Target {
            dodge: match setup.dodge {
                Dodge::None => None,
                dodge => Some(dodge.odds(meter)?),
            },
            armor: asked.armor,
            guard: asked.guard,
            known: HashMap::new(),
        };
        let mut blows = Vec::new();
        let mut rounds = vec![Round::new(); asked.last_round()];
        for member in &setup.members {
            blows.push(target.struck_by(member.attacks[0], meter)?);
            for (round, &attack) in rounds.iter_mut().zip(&member.attacks) {
                round.push(target.struck_by(attack, meter)?.damage);
            }
        }
        let fight = Fight::new(&rounds, asked.hp, asked.level(), meter)?;

        let mut own_damage = None;
        let mut falls = vec![None; setup.members.len()];
        if let Some(attack) = setup.attack {
            let unopposed = Dodge::None.odds(meter)?;
            own_damage = Some(Damage::of(attack, &unopposed, Amount::default(), meter)?);
            let mut peril = Peril::new(attack, meter)?;
            for (falls, member) in falls.iter_mut().zip(&setup.members) {
                if let Some(defence) = member.defence {
                    *falls = Some(peril.falls(defence, meter)?);
                }
            }
        }
        Ok(Self {
            asked,
            setup,
            blows,
            suggested_hp: fight.most_hp(asked.rounds as usize, asked.level()),
            fight: Arc::new(fight),
            own_damage,
            falls,
        })
    }

    pub fn hp(&self) -> i32 {
        self.asked.hp.or(self.suggested_hp).unwrap_or(HP.min)
    }

    /// Of the first round.
    pub fn mean_damage(&self) -> f64 {
        self.blows.iter().map(|blow| blow.damage.mean()).sum()
    }

    pub fn figures(&self) -> Figures {
        let mut members = Vec::new();
        for (position, member) in self.setup.members.iter().enumerate() {
            let blow = &self.blows[position];
            members.push(MemberFigures {
                name: member.name.clone(),
                check: member.attacks[0].into(),
                hit: blow.damage.hit,
                mean_damage: blow.damage.mean(),
                boss_guards: blow.is_guarded,
                falls: self.falls[position],
            });
        }
        let down_by = |round| self.fight.down_by(round, self.hp());
        Figures {
            members,
            mean_damage: self.mean_damage(),
            hp: self.hp(),
            by_round: (1..=USUAL_ROUNDS as usize).map(down_by).collect(),
            suggested_hp: self.suggested_hp,
        }
    }
}
