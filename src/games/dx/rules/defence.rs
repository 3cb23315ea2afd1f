//! How a defender meets an attack that is still to be rolled.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::achievement::Totals;
use super::attack::Landing;
use super::attack::{Damage, Dodge, DodgeOdds};
use super::damage::{self, Means};
use super::reaction::Reaction;
use super::{Amount, Check, Tags};
use crate::odds::{Curve, Exhausted, Meter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Defence {
    pub dodge: Dodge,
    /// `None` for one who doesn't guard.
    pub guard: Option<i32>,
    pub armor: i32,
    /// They choose between the two once the attack is rolled, as an enemy does.
    pub sees_total: bool,
}

/// What an attack does to a defender.
#[derive(Clone)]
pub struct Blow {
    pub damage: Arc<Damage>,
    /// More often than not.
    pub is_guarded: bool,
}

/// It remembers what it has worked out.
#[derive(Default)]
pub struct Blows {
    known: HashMap<(Check, Defence), Blow>,
    dodges: HashMap<Dodge, Rc<DodgeOdds>>,
}

impl Defence {
    pub const NONE: Self = Self {
        dodge: Dodge::None,
        guard: None,
        armor: 0,
        sees_total: false,
    };

    pub fn has_choice(self) -> bool {
        self.dodge != Dodge::None && self.guard.is_some()
    }
}

impl Blows {
    pub fn dodge(&mut self, dodge: Dodge, meter: &Meter) -> Result<Rc<DodgeOdds>, Exhausted> {
        if let Some(known) = self.dodges.get(&dodge) {
            return Ok(Rc::clone(known));
        }
        let odds = Rc::new(dodge.odds(meter)?);
        self.dodges.insert(dodge, Rc::clone(&odds));
        Ok(odds)
    }

    /// By achievement up to `highest`, whether a defender who sees it takes less on average by guarding.
    pub fn guards_against(
        &mut self,
        tags: Tags,
        defence: Defence,
        highest: i32,
        meter: &Meter,
    ) -> Result<Vec<bool>, Exhausted> {
        let dodge = self.dodge(defence.dodge, meter)?;
        let mut dodging = Means::against(Amount::flat(defence.armor));
        let mut guarding = Means::against(Amount::flat(defence.armor + defence.guard.unwrap_or(0)));
        let mut guards = Vec::new();
        let (mut after_failed_dodge, mut after_guard) = (0.0, 0.0);
        meter.spend(40 * highest)?;
        for achievement in 0..=highest {
            if achievement == 0 || damage::dice_for(achievement) > damage::dice_for(achievement - 1)
            {
                let hit = Landing::of_hit(achievement);
                after_failed_dodge = dodging.of(&hit, tags, meter)?;
                after_guard = guarding.of(&hit, tags, meter)?;
            }
            let after_dodge = dodge.beaten_by(achievement).hit() * after_failed_dodge;
            let reaction = Reaction::by_means(after_dodge, after_guard);
            guards.push(achievement > 0 && reaction == Reaction::Guard);
        }
        Ok(guards)
    }

    fn met_after_seeing(
        &mut self,
        attack: Check,
        defence: Defence,
        meter: &Meter,
    ) -> Result<Blow, Exhausted> {
        let totals = attack.achievement(meter)?.totals(meter)?;
        let modifier = attack.pool.modifier();
        let highest = totals
            .points
            .last()
            .map_or(0, |&(total, _)| total + modifier)
            .max(0);
        let guards = self.guards_against(attack.tags, defence, highest, meter)?;
        let (guarded, dodged) = totals
            .points
            .iter()
            .partition(|&&(total, _)| guards[(total + modifier).max(0) as usize]);
        let mut parts = Vec::new();
        let mut is_guarded = false;
        for (points, is_guard) in [(guarded, true), (dodged, false)] {
            let mut part = Totals {
                fails: if is_guard { 0.0 } else { totals.fails },
                points,
                endless: totals.endless,
            };
            let weight = part.fails + part.points.iter().map(|(_, weight)| weight).sum::<f64>();
            if weight <= 0.0 {
                continue;
            }
            is_guarded |= is_guard && weight > 0.5;
            part.fails /= weight;
            part.points
                .iter_mut()
                .for_each(|(_, share)| *share /= weight);
            let (dodge, guard) = if is_guard {
                (Dodge::None, defence.guard)
            } else {
                (defence.dodge, None)
            };
            let landing = Landing::new(&part, modifier, &*self.dodge(dodge, meter)?, meter)?;
            parts.push((
                weight,
                landing.damage(
                    attack.tags,
                    Amount::flat(defence.armor + guard.unwrap_or(0)),
                    meter,
                )?,
            ));
        }
        Ok(Blow {
            damage: Arc::new(Damage::mix(&parts)),
            is_guarded,
        })
    }

    /// One who can both dodge and guard does what takes less on average.
    pub fn of(
        &mut self,
        attack: Check,
        defence: Defence,
        meter: &Meter,
    ) -> Result<Blow, Exhausted> {
        if let Some(blow) = self.known.get(&(attack, defence)) {
            return Ok(blow.clone());
        }
        let blow = if defence.has_choice() && defence.sees_total {
            self.met_after_seeing(attack, defence, meter)?
        } else if defence.has_choice() {
            let dodged = self.of(
                attack,
                Defence {
                    guard: None,
                    ..defence
                },
                meter,
            )?;
            let guarded = self.of(
                attack,
                Defence {
                    dodge: Dodge::None,
                    ..defence
                },
                meter,
            )?;
            if Reaction::by_means(dodged.damage.mean(), guarded.damage.mean()) == Reaction::Guard {
                guarded
            } else {
                dodged
            }
        } else {
            let less = Amount::flat(defence.armor + defence.guard.unwrap_or(0));
            Blow {
                damage: Arc::new(Damage::of(
                    attack,
                    &*self.dodge(defence.dodge, meter)?,
                    less,
                    meter,
                )?),
                is_guarded: defence.guard.is_some(),
            }
        };
        self.known.insert((attack, defence), blow.clone());
        Ok(blow)
    }
}
