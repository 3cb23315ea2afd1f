//! A boss that never hits back, worked out exactly.

use std::sync::Arc;

use serde::Serialize;

use super::options::{Boss, USUAL_ROUNDS};
use super::setup::Setup;
use crate::games::dx::rules::attack::{Damage, HP};
use crate::games::dx::rules::defence::{Blow, Blows, Defence};
use crate::games::dx::rules::fight::{Fight, Round};
use crate::games::dx::rules::forecast::{Attack, LAST_ROUND};
use crate::games::dx::rules::peril::{Defender, Falls, Peril};
use crate::games::dx::rules::{self};
use crate::notation::Check;
use crate::odds::{Chance, Curve, Exhausted, Meter};

#[derive(Serialize)]
pub struct Figures {
    pub members: Vec<MemberFigures>,
    pub mean_damage: f64,
    /// What the chances are about: the one that was given, or else the one that is suggested.
    pub hp: i32,
    pub by_round: Vec<f64>,
    pub suggested_hp: Option<i32>,
    pub win: Option<f64>,
    /// `None` unless the fight is played out.
    pub all_home: Option<f64>,
    pub margin: f64,
}

/// But for `lost` and `out`, these are exact, and about the first round.
#[derive(Serialize)]
pub struct MemberFigures {
    name: String,
    /// `None` for one who has no attack.
    check: Option<Check>,
    hit: Chance,
    mean_damage: f64,
    boss_guards: bool,
    falls: Option<Falls>,
    pub lost: Option<f64>,
    pub out: f64,
}

/// What each member and the boss do to each other in the first round.
pub struct FirstRound {
    /// `None` for one who has no attack.
    pub blows: Vec<Option<Blow>>,
    pub checks: Vec<Option<rules::Check>>,
    /// The average of all their attacks on the boss in their next round, extra ones too.
    pub damages: Vec<f64>,
    /// The boss's attack on someone who doesn't react.
    pub own_damage: Option<Arc<Damage>>,
    pub falls: Vec<Option<Falls>>,
}

impl FirstRound {
    pub fn new(setup: &Setup, known: &mut Blows, meter: &Meter) -> Result<Self, Exhausted> {
        let mut first = Self {
            blows: Vec::new(),
            checks: Vec::new(),
            damages: Vec::new(),
            own_damage: None,
            falls: vec![None; setup.named.len()],
        };
        for member in &setup.cast.members {
            let attacks = member
                .attacks_unharmed()
                .swap_remove(usize::from(member.has_acted));
            let blow = |attack: &Attack| {
                known.of(attack.check, attack.against(setup.boss().defence), meter)
            };
            let blows = attacks.iter().map(blow).collect::<Result<Vec<_>, _>>()?;
            first
                .checks
                .push(attacks.first().map(|attack| attack.check));
            first.damages.push(
                blows
                    .iter()
                    .map(|blow| blow.damage.mean())
                    .sum::<f64>()
                    .max(0.0),
            );
            first.blows.push(blows.into_iter().next());
        }
        if let Some(attack) = setup.boss().attacks.first() {
            first.own_damage = Some(known.of(attack.check, Defence::NONE, meter)?.damage);
            let mut peril = Peril::new(attack.check, meter)?;
            for (member, falls) in first.falls.iter_mut().enumerate() {
                let pierced = |defender: Defender| Defender {
                    armor: if attack.pierces { 0 } else { defender.armor },
                    ..defender
                };
                *falls = setup
                    .defender(member)
                    .map(|defender| peril.falls(pierced(defender), meter))
                    .transpose()?;
            }
        }
        Ok(first)
    }

    pub fn mean_damage(&self) -> f64 {
        self.damages.iter().sum()
    }

    pub fn figures(&self, setup: &Setup) -> Vec<MemberFigures> {
        let figures = |(member, blow): (usize, &Option<Blow>)| MemberFigures {
            name: setup.named[member].name.clone(),
            check: self.checks[member].map(Check::from),
            hit: blow.as_ref().map_or(Chance::NEVER, |blow| blow.damage.hit),
            mean_damage: self.damages[member],
            boss_guards: blow.as_ref().is_some_and(|blow| blow.is_guarded),
            falls: self.falls[member],
            lost: None,
            out: 0.0,
        };
        self.blows.iter().enumerate().map(figures).collect()
    }
}

pub struct Study<'a> {
    pub asked: &'a Boss,
    pub setup: Setup,
    pub first: FirstRound,
    pub fight: Arc<Fight>,
    pub suggested_hp: Option<i32>,
    /// By the last round. `None` where that takes too much work.
    win: Option<Chance>,
}

impl<'a> Study<'a> {
    pub fn new(
        asked: &'a Boss,
        mut setup: Setup,
        blows: &mut Blows,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut rounds = vec![Round::new(); LAST_ROUND];
        for member in &setup.cast.members {
            for (round, attacks) in rounds.iter_mut().zip(member.attacks_unharmed()) {
                for attack in attacks {
                    round.push(
                        blows
                            .of(attack.check, attack.against(setup.boss().defence), meter)?
                            .damage,
                    );
                }
            }
        }
        setup.hp = setup
            .hp
            .map(|hp| (hp + asked.more_hp).clamp(HP.min, HP.max));
        let fight = Fight::new(
            &rounds[..asked.last_round()],
            setup.hp,
            asked.level(),
            meter,
        )?;
        let suggested_hp = fight.most_hp(asked.rounds as usize, asked.level());
        let mut study = Self {
            asked,
            first: FirstRound::new(&setup, blows, meter)?,
            setup,
            suggested_hp,
            fight: Arc::new(fight),
            win: None,
        };
        let whole = meter.sparing(Meter::QUESTION / 4, |part| {
            Fight::up_to(&rounds, study.hp(), part)
        });
        study.win = whole
            .ok()
            .map(|whole| whole.down_by(LAST_ROUND, study.hp()));
        Ok(study)
    }

    pub fn hp(&self) -> i32 {
        self.setup.hp.or(self.suggested_hp).unwrap_or(HP.min)
    }

    pub fn figures(&self) -> Figures {
        let down_by = |round| self.fight.down_by(round, self.hp()).value();
        Figures {
            members: self.first.figures(&self.setup),
            mean_damage: self.first.mean_damage(),
            hp: self.hp(),
            by_round: (1..=USUAL_ROUNDS as usize).map(down_by).collect(),
            suggested_hp: self.suggested_hp,
            win: self.win.map(Chance::value),
            all_home: None,
            margin: 0.0,
        }
    }
}
