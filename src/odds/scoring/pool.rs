//! The ways that a pool can fall, merged by what a rule remembers of it.
//!
//! It goes through the faces and not the dice, and branches on how many dice show each. This is
//! icepool's method (Liu, AIIDE 2022), and it takes polynomial time.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::replay::Ways;
use crate::odds::binomials::binomials;
use crate::odds::{Exhausted, Meter};

/// For each state, the number of throws that lead to it, by how many dice they have placed.
struct States<S> {
    states: Vec<S>,
    positions: FxHashMap<S, usize>,
    throws: Vec<f64>,
    /// One more than there are dice.
    width: usize,
}

impl<S: Copy + Eq + Hash> States<S> {
    fn new(dice: usize) -> Self {
        /// Enough for a usual check, which would otherwise spend a fifth of its time on growing these.
        const STATES: usize = 28;
        Self {
            states: Vec::with_capacity(STATES),
            positions: FxHashMap::with_capacity_and_hasher(STATES, Default::default()),
            throws: Vec::with_capacity(STATES * (dice + 1)),
            width: dice + 1,
        }
    }

    fn throws_of(&mut self, state: S) -> &mut [f64] {
        let position = *self.positions.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.throws.resize(self.states.len() * self.width, 0.0);
            self.states.len() - 1
        });
        &mut self.throws[position * self.width..][..self.width]
    }

    fn iter(&self) -> impl Iterator<Item = (S, &[f64])> {
        let states = self.states.iter().copied();
        states.zip(self.throws.chunks(self.width))
    }

    fn clear(&mut self) {
        self.states.clear();
        self.positions.clear();
        self.throws.clear();
    }
}

/// `sides` to the power of `count` must fit an `f64`, as it does for 200 dice of 20 sides.
pub fn ways<S: Copy + Eq + Hash>(
    count: i32,
    sides: i32,
    start: S,
    step: impl Fn(S, i32, i32) -> S,
    meter: &Meter,
) -> Result<Ways<S>, Exhausted> {
    let dice = count as usize;
    meter.spend(500 + 3 * dice * dice)?;
    let choose: Vec<_> = (0..=dice).map(binomials).collect();
    let mut before = States::new(dice);
    let mut after = States::new(dice);
    before.throws_of(start)[0] = 1.0;
    for face in 1..=sides {
        for (state, throws) in before.iter() {
            let fewest = throws.iter().position(|&ways| ways > 0.0).unwrap_or(0);
            let most = throws.iter().rposition(|&ways| ways > 0.0).unwrap_or(0);
            meter.spend((dice - fewest + 1) * (30 + dice / 4 + most - fewest))?;
            if face == sides {
                // All the dice that are left show the last face.
                for placed in (fewest..=most).filter(|&placed| throws[placed] > 0.0) {
                    let last = step(state, face, (dice - placed) as i32);
                    after.throws_of(last)[dice] += throws[placed];
                }
                continue;
            }
            for showing in 0..=dice - fewest {
                let next = after.throws_of(step(state, face, showing as i32));
                for placed in fewest..=most.min(dice - showing) {
                    next[placed + showing] += throws[placed] * choose[dice - placed][showing];
                }
            }
        }
        std::mem::swap(&mut before, &mut after);
        after.clear();
    }
    let all = f64::from(sides).powi(count);
    let way = |(state, throws): (S, &[f64])| (state, throws[dice] / all);
    Ok(before.iter().map(way).collect())
}
