//! The odds of damage dice whose lowest are rolled again.

use crate::odds::{Chance, Exhausted, FLOOR, Meter, Sums};

/// 風鳴りの爪 rerolls no die above this.
pub const LOW_FACE: i32 = 5;

/// The chances of how many dice show some face or less.
struct Binomials {
    ln_factorials: Vec<f64>,
    ln_low: f64,
    ln_high: f64,
}

impl Binomials {
    fn new(most_dice: usize, face: i32) -> Self {
        let mut ln_factorials = vec![0.0];
        for dice in 1..=most_dice {
            ln_factorials.push(ln_factorials[dice - 1] + (dice as f64).ln());
        }
        Self {
            ln_factorials,
            ln_low: (f64::from(face) / 10.0).ln(),
            ln_high: (f64::from(10 - face) / 10.0).ln(),
        }
    }

    fn chance(&self, low: usize, high: usize) -> f64 {
        let ln = &self.ln_factorials;
        let ln_ways = ln[low + high] - ln[low] - ln[high];
        let ln_faces = low as f64 * self.ln_low + high as f64 * self.ln_high;
        (ln_ways + ln_faces).exp().max(FLOOR)
    }
}

/// `by_dice[n]` is the weight of rolling `n` dice.
pub fn sum_of_dice(by_dice: &[f64], claw: i32, meter: &Meter) -> Result<Sums, Exhausted> {
    let mut kept = Sums::default();
    for face in 1..=LOW_FACE {
        kept.add(&kept_from(face, by_dice, claw, meter)?, 0, 1.0);
    }
    // From `claw` fresh dice down to none, each kind of roll joins once its own number is left.
    let mut all = kept;
    for kept in with_few_low_dice(by_dice, claw, meter)?.iter().rev() {
        all.add_d10s(1, meter)?;
        all.add(kept, 0, 1.0);
    }
    Ok(all)
}

/// The dice that are kept, in rolls where the last one rolled again showed `face`. Of the dice at
/// or under it, all but `claw` show it exactly, and the rest are equally likely to be any above.
fn kept_from(face: i32, by_dice: &[f64], claw: i32, meter: &Meter) -> Result<Sums, Exhausted> {
    meter.spend(200 * by_dice.len())?;
    let binomials = Binomials::new(by_dice.len(), face);
    let under = Chance::ratio(face - 1, face);
    let few_under: Vec<f64> = (0..by_dice.len() as i32)
        .map(|low| under.at_least_of(claw, low).miss().max(FLOOR))
        .collect();

    let mut sums = Sums::default();
    for high in (0..by_dice.len()).rev() {
        sums.add_die(face + 1..=10, 1.0 / f64::from(10 - face), meter)?;
        meter.spend(15 * (by_dice.len() - high))?;
        for low in claw as usize..by_dice.len() - high {
            if by_dice[low + high] > 0.0 {
                let share = (binomials.chance(low, high) * few_under[low]).max(FLOOR);
                sums.add_weight((low as i32 - claw) * face, by_dice[low + high] * share);
            }
        }
    }
    Ok(sums)
}

/// The dice that are kept in rolls with 0, 1, 2... low dice, fewer than `claw`.
fn with_few_low_dice(by_dice: &[f64], claw: i32, meter: &Meter) -> Result<Vec<Sums>, Exhausted> {
    let binomials = Binomials::new(by_dice.len(), LOW_FACE);
    let mut by_low = vec![Sums::default(); claw as usize];
    let mut high_dice = Sums::only(0);
    for high in 0..by_dice.len() {
        meter.spend(claw as usize * (20 + 2 * high))?;
        for (low, (kept, &weight)) in by_low.iter_mut().zip(&by_dice[high..]).enumerate() {
            if weight > 0.0 {
                let share = (weight * binomials.chance(low, high)).max(FLOOR);
                kept.add(&high_dice, 0, share);
            }
        }
        high_dice.add_die(LOW_FACE + 1..=10, 0.2, meter)?;
    }
    Ok(by_low)
}

/// What rolling again adds to the mean. A die that showed `x` gains `5.5 - x`: a half for being
/// low, and one for each face under 5 that it doesn't pass.
pub fn mean_gain(dice: i32, claw: i32) -> f64 {
    let mut gain = 0.0;
    for face in 1..=LOW_FACE {
        let each = if face == LOW_FACE { 0.5 } else { 1.0 };
        let low = Chance::ratio(face, 10);
        for nth_lowest in 1..=claw.min(dice) {
            gain += each * low.at_least_of(nth_lowest, dice).hit();
        }
    }
    gain
}
