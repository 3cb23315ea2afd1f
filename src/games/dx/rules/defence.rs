//! How a defender meets an attack that is still to be rolled.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::attack::{Damage, Dodge, DodgeOdds};
use super::reaction::Reaction;
use super::{Amount, Check};
use crate::odds::{Curve, Exhausted, Meter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Defence {
    pub dodge: Dodge,
    /// `None` for one who doesn't guard.
    pub guard: Option<i32>,
    pub armor: i32,
}

/// What an attack does to a defender.
#[derive(Clone)]
pub struct Blow {
    pub damage: Arc<Damage>,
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
    };

    pub fn pierced_if(self, is_pierced: bool) -> Self {
        Self {
            armor: if is_pierced { 0 } else { self.armor },
            ..self
        }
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
        let blow = if defence.dodge != Dodge::None && defence.guard.is_some() {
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
