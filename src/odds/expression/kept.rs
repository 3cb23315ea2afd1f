//! The sum of the best few of some like dice.

use crate::odds::binomials::binomials;
use crate::odds::{Distribution, Exhausted, FLOOR, Meter, Sums};

/// The sum of the `keep` highest dice, split by the lowest kept face and the number of dice above it.
/// Those above are fair dice over the higher faces; enough of the others must show that very face.
pub fn highest_of(
    count: i32,
    sides: i32,
    keep: i32,
    meter: &Meter,
) -> Result<Distribution, Exhausted> {
    let (n, k) = (count as usize, keep as usize);
    let mut weights = vec![FLOOR; k * (sides as usize - 1) + 1];
    // Powers under the floor are dropped: subnormal numbers would slow the sums a hundredfold.
    let powers = |faces: i32| -> Vec<f64> {
        let share = f64::from(faces) / f64::from(sides);
        let next = |power: &f64| {
            Some(if power * share < FLOOR {
                0.0
            } else {
                power * share
            })
        };
        std::iter::successors(Some(1.0), next).take(n + 1).collect()
    };
    let choose: Vec<_> = (0..k).map(|above| binomials(n - above)).collect();
    let equal = powers(1);
    for face in 1..=sides {
        meter.spend(12 * n)?;
        let higher = powers(sides - face);
        let lower = powers(face - 1);
        let mut sums = Sums::only(0);
        let most_above = if face < sides { k } else { k.min(1) };
        for above in 0..most_above {
            if above > 0 {
                sums.add_like_die(sides - face);
            }
            meter.spend(2 * sums.weights().len() + 3 * (n - k) + 20)?;
            let rest = n - above;
            let others: f64 = (k - above..=rest)
                .map(|on| choose[above][on] * equal[on] * lower[rest - on])
                .sum();
            let weight = (choose[0][above] * higher[above] * others).max(FLOOR);
            let from = k * (face as usize - 1) + above;
            for (to, sum) in weights[from..].iter_mut().zip(sums.weights()) {
                *to += weight * sum;
            }
        }
    }
    Ok(if k == 0 {
        Distribution::constant(0)
    } else {
        Distribution::dense(keep, weights)
    })
}

/// The same for dice that each have the results of `die`, which need not be equally likely.
///
/// It goes down the results, and branches on how many of the dice that are left show each.
pub fn highest_of_uneven(
    count: i32,
    die: &Distribution,
    keep: i32,
    meter: &Meter,
) -> Result<Distribution, Exhausted> {
    let (count, keep) = (count as usize, keep as usize);
    if keep == 0 {
        return Ok(Distribution::constant(0));
    }
    let choose: Vec<_> = (0..keep).map(|placed| binomials(count - placed)).collect();
    // By how many dice have shown a higher result.
    let mut open = vec![Sums::default(); keep];
    open[0] = Sums::only(0);
    let mut finished = Sums::default();
    for &(value, weight) in die.points().iter().rev() {
        // A die that shows no more than this result shows it, or a lower one.
        let lower = die.at_most(value - 1).hit();
        let shows = weight / (weight + lower);
        let passes = lower / (weight + lower);
        let mut next = vec![Sums::default(); keep];
        for (placed, sums) in open.iter().enumerate() {
            let (left, wanted) = (count - placed, keep - placed);
            meter.spend(20 * left + (wanted + 2) * (20 + sums.weights().len()))?;
            let exactly = |showing: usize| {
                choose[placed][showing]
                    * shows.powi(showing as i32)
                    * passes.powi((left - showing) as i32)
            };
            for showing in 0..wanted {
                let shift = showing as i32 * value;
                next[placed + showing].add(sums, shift, exactly(showing).max(FLOOR));
            }
            let enough: f64 = (wanted..=left).map(exactly).sum();
            finished.add(sums, wanted as i32 * value, enough.max(FLOOR));
        }
        next.iter_mut().for_each(Sums::raise_to_floor);
        open = next;
    }
    Ok(Distribution::new(finished.points()))
}
