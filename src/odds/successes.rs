//! How many of a run of independent checks pass, each with its own chance.

use super::{Chance, Exhausted, Luck, Meter};

/// Counts that are rarer than this are dropped, so the work grows as n√n and not as n².
const NEGLIGIBLE: f64 = 1e-24;

/// The chances of at least, and of at most, `passed` successes.
pub fn luck(chances: &[f64], passed: usize, meter: &Meter) -> Result<Luck, Exhausted> {
    // The chance of each count of successes, from `fewest` up.
    let (mut by_count, mut fewest) = (vec![1.0], 0);
    let mut next = Vec::new();
    for &chance in chances {
        meter.spend(by_count.len())?;
        next.clear();
        next.push(by_count[0] * (1.0 - chance));
        next.extend(
            by_count
                .windows(2)
                .map(|pair| pair[0] * chance + pair[1] * (1.0 - chance)),
        );
        next.push(by_count[by_count.len() - 1] * chance);
        let first = next
            .iter()
            .position(|&share| share > NEGLIGIBLE)
            .unwrap_or(0);
        let last = next
            .iter()
            .rposition(|&share| share > NEGLIGIBLE)
            .unwrap_or(0);
        by_count.clear();
        by_count.extend(&next[first..=last]);
        fewest += first;
    }
    let (mut fewer, mut exactly, mut more) = (0.0, 0.0, 0.0);
    for (count, share) in (fewest..).zip(by_count) {
        match count.cmp(&passed) {
            std::cmp::Ordering::Less => fewer += share,
            std::cmp::Ordering::Equal => exactly += share,
            std::cmp::Ordering::Greater => more += share,
        }
    }
    Ok(Luck {
        as_good: Chance::split(exactly + more, fewer).not_impossible(),
        as_bad: Chance::split(exactly + fewer, more).not_impossible(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_equals_the_enumeration_of_every_run() {
        let chances = [
            0.05,
            0.5,
            0.75,
            1.0,
            0.2394,
            0.0,
            0.99,
            0.6,
            1.0 / 3.0,
            0.12,
        ];
        let mut by_count = [0.0; 11];
        for run in 0_u32..1 << chances.len() {
            let each = chances.iter().enumerate().map(|(roll, chance)| {
                if run >> roll & 1 == 1 {
                    *chance
                } else {
                    1.0 - chance
                }
            });
            by_count[run.count_ones() as usize] += each.product::<f64>();
        }
        for passed in 1..=9 {
            let found = luck(&chances, passed, &Meter::for_question()).unwrap();
            assert!((found.as_good.hit() - by_count[passed..].iter().sum::<f64>()).abs() < 1e-14);
            assert!((found.as_bad.hit() - by_count[..=passed].iter().sum::<f64>()).abs() < 1e-14);
        }
    }

    #[test]
    fn the_longest_session_fits_the_meter_and_keeps_its_symmetry() {
        let found = luck(&vec![0.5; 25_001], 12_501, &Meter::new(Meter::QUESTION / 2)).unwrap();
        assert!((found.as_good.hit() - 0.5).abs() < 1e-12);
    }
}
