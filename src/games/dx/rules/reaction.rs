//! Whether to dodge or to guard.

use super::attack::Damage;
use crate::odds::Curve;
use serde::Serialize;
use std::cmp::Ordering;

/// A defender who is this unlikely to fall either way thinks only of the damage.
const REMOTE_FALL: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Dodge,
    Guard,
    Either,
}

impl Reaction {
    /// From the harm when guarding, compared with the harm when dodging.
    fn with_less_harm(order: Ordering) -> Self {
        match order {
            Ordering::Greater => Self::Dodge,
            Ordering::Less => Self::Guard,
            Ordering::Equal => Self::Either,
        }
    }

    pub fn by_means(dodging: f64, guarding: f64) -> Self {
        if (guarding - dodging).abs() < 1e-11 * dodging.max(1.0) {
            return Self::Either;
        }
        Self::with_less_harm(guarding.total_cmp(&dodging))
    }

    pub fn by_survival(dodging: &Damage, guarding: &Damage, hp: i32) -> Self {
        Self::with_less_harm(guarding.chance(hp).compare(dodging.chance(hp)))
    }

    /// Staying up comes first, where it is in doubt.
    pub fn advised(dodging: &Damage, guarding: &Damage, hp: Option<i32>) -> Self {
        let by_damage = Self::by_means(dodging.mean(), guarding.mean());
        let Some(hp) = hp else { return by_damage };
        let may_fall = dodging.chance(hp).max(guarding.chance(hp));
        match Self::by_survival(dodging, guarding, hp) {
            Self::Either => by_damage,
            _ if !may_fall.reaches(REMOTE_FALL) => by_damage,
            best => best,
        }
    }
}
