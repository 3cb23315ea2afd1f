//! An attack in the 7th, met with a dodge or by fighting back.

use super::{Level, Reading};
use crate::odds::{Chance, Distribution};

/// A fumble and a failure both do nothing, so they are one rank. Apart from 0, the higher wins.
fn ranks(skill: i32) -> Distribution {
    let reading = Reading::seventh(0);
    let mut weights = vec![reading.chance(skill).miss()];
    for level in Level::ALL.into_iter().filter(|level| level.is_success()) {
        weights.push(reading.chance_of(level, skill).hit());
    }
    Distribution::dense(0, weights)
}

/// A dodger wins ties, so the attacker hits only with the higher level.
pub fn hit_when_dodging(dodge: i32, attacker: i32) -> Chance {
    ranks(attacker).against(&ranks(dodge)).win
}

#[derive(Clone, Copy, serde::Serialize)]
pub struct FightingBack {
    /// The attacker hits the defender.
    pub hit: Chance,
    /// The defender hits the attacker.
    pub strike: Chance,
}

/// The attacker wins ties, unless both have failed.
pub fn fighting_back(fighting: i32, attacker: i32) -> FightingBack {
    let (defence, attack) = (ranks(fighting), ranks(attacker));
    // A success half a level higher beats its equal, and a failure beats nothing.
    let favoured = attack.map(|rank| if rank == 0 { -1 } else { 2 * rank + 1 });
    FightingBack {
        hit: favoured.against(&defence.map(|rank| 2 * rank)).win,
        strike: defence.against(&attack).win,
    }
}
