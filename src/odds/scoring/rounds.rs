//! The ways that dice can go which are thrown round after round, merged by state and by total.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::replay::Ways;
use crate::odds::{Exhausted, FLOOR, Meter, Sums};

/// A state that has come round again is given up once its chance is under this.
const LEFT_OUT: f64 = 1e-20;

/// What one round came to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Round<S> {
    /// All that later rounds need to know. Rounds are merged by it, so it leaves out the total.
    pub state: S,
    /// To the total.
    pub adds: i32,
    pub goes_on: bool,
}

pub struct Endings<S> {
    /// Each last state with each total.
    pub ways: Ways<(S, i32)>,
    /// Whether higher totals were left out.
    pub is_endless: bool,
}

/// `round` lists the ways that a round can go from a state. It is asked once about each.
pub fn endings<S: Copy + Eq + Hash>(
    start: S,
    round: impl Fn(S) -> Result<Ways<Round<S>>, Exhausted>,
    meter: &Meter,
) -> Result<Endings<S>, Exhausted> {
    let mut known: FxHashMap<S, Ways<Round<S>>> = FxHashMap::default();
    let mut ended: FxHashMap<S, Sums> = FxHashMap::default();
    let mut open = FxHashMap::from_iter([(start, Sums::only(0))]);
    let mut is_endless = false;
    while !open.is_empty() {
        let mut next: FxHashMap<S, Sums> = FxHashMap::default();
        for (state, mut totals) in open {
            if let Some(ways) = known.get(&state) {
                if totals.weights().iter().sum::<f64>() < LEFT_OUT {
                    is_endless |= ways.iter().any(|(way, _)| way.goes_on && way.adds > 0);
                    continue;
                }
            } else {
                known.insert(state, round(state)?);
            }
            let ways = &known[&state];
            meter.spend(100 + ways.len() * (40 + totals.weights().len() / 2))?;
            totals.raise_to_floor();
            for &(way, weight) in ways {
                let among = if way.goes_on { &mut next } else { &mut ended };
                let sums = among.entry(way.state).or_default();
                sums.add(&totals, way.adds, weight.max(FLOOR));
            }
        }
        open = next;
    }

    let mut ways = Vec::new();
    for (state, totals) in ended {
        meter.spend(10 * totals.weights().len())?;
        let possible = totals.points().filter(|&(_, weight)| weight > 0.0);
        ways.extend(possible.map(|(total, weight)| ((state, total), weight)));
    }
    Ok(Endings { ways, is_endless })
}
