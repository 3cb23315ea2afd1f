//! A die that is thrown again on some faces, for as long as they come up.

use super::{Exhausted, FLOOR, Meter};

/// The most that one die's endless sum leaves out.
const LEFT_OUT: f64 = 1e-20;

/// What one throw adds to the chain's score. Each list is of chances, by that score.
pub struct Chain {
    ending: Vec<f64>,
    going_on: Vec<f64>,
}

impl Chain {
    /// Some face must end the chain.
    pub fn new(sides: i32, score: impl Fn(i32) -> usize, goes_on: impl Fn(i32) -> bool) -> Self {
        let scores = (1..=sides).map(&score).max().unwrap_or(0) + 1;
        let mut ending = vec![0.0; scores];
        let mut going_on = vec![0.0; scores];
        // A throw that scores nothing and goes on might as well not have been made.
        let matters = |face: &i32| score(*face) > 0 || !goes_on(*face);
        let share = 1.0 / (1..=sides).filter(matters).count() as f64;
        for face in (1..=sides).filter(matters) {
            if goes_on(face) {
                going_on[score(face)] += share;
            } else {
                ending[score(face)] += share;
            }
        }
        Self { ending, going_on }
    }

    pub fn is_endless(&self) -> bool {
        self.going_on.iter().any(|&chance| chance > 0.0)
    }

    /// Adds this chain to a score whose chances are `before`, and lists at least those up to `reaching`.
    ///
    /// As generating functions the chain is `ending / (1 - going_on)`, so each new chance is a sum
    /// of earlier ones. Past the end of `before`, all that is still to come goes on from the last
    /// few, which bounds it.
    pub fn added_to(
        &self,
        before: &[f64],
        reaching: usize,
        meter: &Meter,
    ) -> Result<Vec<f64>, Exhausted> {
        let width = self.ending.len();
        let again: f64 = self.going_on.iter().sum();
        let least = before.len().max(reaching) + width;
        let mut after: Vec<f64> = Vec::with_capacity(least);
        loop {
            let recent = after.iter().rev().take(width);
            if after.len() >= least && recent.sum::<f64>() * again <= LEFT_OUT * (1.0 - again) {
                return Ok(after);
            }
            meter.spend(60 + 4 * width)?;
            let total = after.len();
            let mut weight = 0.0;
            for score in 0..width.min(total + 1) {
                weight += self.ending[score] * before.get(total - score).unwrap_or(&0.0);
                weight += self.going_on[score] * after.get(total - score).unwrap_or(&0.0);
            }
            after.push(if weight > 0.0 { weight.max(FLOOR) } else { 0.0 });
        }
    }
}
