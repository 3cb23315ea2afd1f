//! What rerolls cost. Each takes a point of Hope, which is also the character's life.

use crate::odds::Chance;
use crate::odds::limits::Limit;

pub const HOPE: Limit = Limit::new("hope", 0, 99);
pub const STARTING_HOPE: i32 = 6;

/// The rerolls made on average, stopping at a success: the nth is made after n failures.
pub fn mean_rerolls(once: Chance, most: i32) -> f64 {
    let mut mean = 0.0;
    for failures in 1..=most {
        mean += once.miss().powi(failures);
    }
    mean
}

/// The Hope that rerolling until a success takes on average. Failures don't change it, since the
/// next reroll is as good as the first.
pub fn cost_of_success(once: Chance) -> f64 {
    1.0 / once.hit()
}

/// A reroll is worth making while the Hope to spare, which is all but the last point, covers the
/// average cost of a success.
pub fn worthwhile_rerolls(once: Chance, hope: i32) -> i32 {
    let mut rerolls = 0;
    for spare in 1..hope {
        if once.reaches(1.0 / f64::from(spare)) {
            rerolls += 1;
        }
    }
    rerolls
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rerolls_stop_when_the_hope_to_spare_no_longer_covers_a_success() {
        let by_hope = |once| [0, 1, 4, 5, 6].map(|hope| worthwhile_rerolls(once, hope));
        assert_eq!(by_hope(Chance::ratio(1, 4)), [0, 0, 0, 1, 2]);
        assert_eq!(by_hope(Chance::ratio(9, 10)), [0, 0, 2, 3, 4]);
        assert_eq!(by_hope(Chance::ratio(1, 6)), [0; 5]);
        assert_eq!(by_hope(Chance::NEVER), [0; 5]);
    }
}
