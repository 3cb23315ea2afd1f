//! What a hit takes off.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Protection {
    /// 0 for one who isn't guarding.
    pub guard: i32,
    /// 0 against an attack that pierces it.
    pub armor: i32,
    /// What effects take off. It counts once, however many hits are taken.
    pub reduction: i32,
}

impl Protection {
    /// `hits` is 2 for one who is hit, and also covers another who is.
    pub fn loss(self, damage: i32, hits: i32) -> i32 {
        let each = damage
            .saturating_sub(self.guard)
            .saturating_sub(self.armor)
            .max(0);
        each.saturating_mul(hits)
            .saturating_sub(self.reduction)
            .max(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coverer_who_is_hit_too_loses_double_less_one_reduction() {
        let protection = Protection {
            guard: 4,
            armor: 3,
            reduction: 5,
        };
        assert_eq!(
            [
                protection.loss(30, 1),
                protection.loss(30, 2),
                protection.loss(9, 2)
            ],
            [18, 41, 0]
        );
    }
}
