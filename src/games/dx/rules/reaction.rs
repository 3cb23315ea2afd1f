//! Whether to dodge or to guard.

use super::attack::Damage;
use crate::odds::Curve;
use serde::Serialize;
use std::cmp::Ordering;

/// HP counts in the rounds to come too, so a smaller gain in staying up isn't worth more damage.
const WORTH_MORE_DAMAGE: f64 = 0.02;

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
        let gain = (dodging.chance(hp).hit() - guarding.chance(hp).hit()).abs();
        let is_likely_to_fall = dodging.chance(hp).max(guarding.chance(hp)).reaches(0.5);
        match Self::by_survival(dodging, guarding, hp) {
            Self::Either => by_damage,
            _ if gain < WORTH_MORE_DAMAGE && !is_likely_to_fall => by_damage,
            best => best,
        }
    }
}
