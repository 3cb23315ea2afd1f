//! The odds, against every throw through the code that scores real dice.

mod attacks;
mod backtracks;
mod choices;
mod fights;
mod pools;
mod raising;

use super::{Check, Pool};
use crate::odds::{Dice, Meter, ScriptError, ScriptedDice};
use std::collections::BTreeMap;

fn pool(dice: i32, crit: i32, modifier: i32) -> Pool {
    Pool::new(dice, crit, modifier).unwrap()
}

fn check(text: &str) -> Check {
    *crate::tests::line(text).check.downcast().unwrap()
}

fn meter() -> Meter {
    Meter::for_question()
}

/// The chance of each result of `roll`, over the throws that take at most `most_dice`.
fn every_throw<T: Ord>(most_dice: usize, roll: impl Fn(&mut dyn Dice) -> T) -> BTreeMap<T, f64> {
    // Counted in whole numbers, so that a hundred thousand throws add up without rounding.
    let mut counts = BTreeMap::new();
    let mut open = vec![Vec::new()];
    while let Some(faces) = open.pop() {
        let mut dice = ScriptedDice::new(&faces);
        let result = roll(&mut dice);
        match dice.finish() {
            Ok(()) => {
                *counts.entry(result).or_insert(0) += 10_u64.pow((most_dice - faces.len()) as u32)
            }
            Err(ScriptError::TooFew { .. }) if faces.len() < most_dice => {
                open.extend((1..=10).map(|face| [&faces[..], &[face]].concat()));
            }
            Err(_) => {}
        }
    }
    let all = 10_f64.powi(most_dice as i32);
    counts
        .into_iter()
        .map(|(result, count)| (result, count as f64 / all))
        .collect()
}

fn chance_that<T>(results: &BTreeMap<T, f64>, holds: impl Fn(&T) -> bool) -> f64 {
    let holding = results.iter().filter(|(result, _)| holds(result));
    holding.map(|(_, weight)| weight).sum()
}
