//! An independent account of the odds: every throw, through the code that scores real dice.

use super::{Meter, Outcome, RandomDice, Rules, ScriptError, ScriptedDice};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5A1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn seeded_dice(seed: u64) -> RandomDice<StdRng> {
    RandomDice(StdRng::seed_from_u64(seed))
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    // Relative, or any two small tails would pass for each other.
    assert!(
        (actual - expected).abs() <= 1e-12 * expected.abs(),
        "{actual} is not {expected}"
    );
}

/// Every roll that takes at most `most_dice`, with its chance.
pub fn enumerate(check: &dyn Rules, most_dice: usize) -> Vec<(Outcome, f64)> {
    let mut finished = Vec::new();
    let mut open = vec![(Vec::new(), 1.0)];
    while let Some((faces, weight)) = open.pop() {
        let mut dice = ScriptedDice::new(&faces);
        let outcome = check.roll(&mut dice);
        match dice.finish() {
            Ok(()) => finished.push((outcome, weight)),
            Err(ScriptError::TooFew { sides, .. }) if faces.len() < most_dice => {
                open.extend(
                    (1..=sides)
                        .map(|face| ([&faces[..], &[face]].concat(), weight / f64::from(sides))),
                );
            }
            Err(_) => {}
        }
    }
    finished
}

/// For a check with a target and finitely many rolls.
#[track_caller]
pub fn assert_matches_enumeration(check: &dyn Rules) {
    let rolls = enumerate(check, 9);
    let curve = check.curve(&Meter::for_question()).unwrap();
    let passing = || {
        rolls
            .iter()
            .filter(|(outcome, _)| outcome.success == Some(true))
    };
    let chance = curve.chance(check.target().unwrap());
    assert_close(chance.hit(), passing().map(|roll| roll.1).sum());
    assert_eq!(chance.is_impossible(), passing().count() == 0);
    assert_eq!(chance.is_certain(), passing().count() == rolls.len());
    // A mean near zero is a difference of larger terms, and is only as precise as they are.
    let mut mean = 0.0;
    let mut size = 0.0;
    for (outcome, weight) in &rolls {
        mean += f64::from(outcome.total) * weight;
        size += f64::from(outcome.total.abs()) * weight;
    }
    assert_close(curve.mean() + 2.0 * size, mean + 2.0 * size);
}

/// Asserts that `hits` of `trials` is within 4.5 standard errors of `chance`.
#[track_caller]
pub fn assert_plausible(hits: usize, trials: usize, chance: f64) {
    let expected = chance * trials as f64;
    let error = (expected * (1.0 - chance)).sqrt();
    assert!(
        (hits as f64 - expected).abs() <= 4.5 * error + 1e-6,
        "{hits} of {trials} is far from {chance}"
    );
}
