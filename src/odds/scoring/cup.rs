//! What a scoring function draws its dice from.

use std::cell::LazyCell;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::replay::{Replay, Ways};
use super::rounds::{self, Round};
use super::{Score, pool};
use crate::odds::expression::Handful;
use crate::odds::{Chance, Dice, Distribution, Exhausted, Meter, Outcome, Throw};

/// A function that draws from it must depend on nothing but its draws.
pub struct Cup<'a>(Source<'a>);

enum Source<'a> {
    Real {
        dice: &'a mut dyn Dice,
        throws: Vec<Throw>,
    },
    EveryWay(Replay<'a>),
}

impl<'a> Cup<'a> {
    /// Scores real dice. The outcome has no verdict yet, since that takes a target.
    pub fn roll(dice: &'a mut dyn Dice, score: impl FnOnce(&mut Cup) -> Score) -> Outcome {
        let throws = Vec::new();
        let mut cup = Self(Source::Real { dice, throws });
        let score = score(&mut cup);
        let mut outcome = Outcome {
            total: score.total,
            critical: score.critical,
            fumble: score.fumble,
            ..Outcome::default()
        };
        if let Source::Real { throws, .. } = cup.0 {
            outcome.throws = throws;
        }
        outcome
    }

    /// Gives `take` each result that `run` can have, with its chance. Tells whether endless ones were left out.
    pub(super) fn weigh<T>(
        meter: &'a Meter,
        run: impl Fn(&mut Cup) -> T,
        mut take: impl FnMut(T, f64),
    ) -> Result<bool, Exhausted> {
        let mut cup = Self(Source::EveryWay(Replay::new(meter)));
        loop {
            let result = run(&mut cup);
            let Source::EveryWay(replay) = &mut cup.0 else {
                return Err(Exhausted);
            };
            take(result, replay.finish_run()?);
            if !replay.turn() {
                return Ok(replay.is_endless);
            }
        }
    }

    /// The sum of any ordinary dice.
    pub fn handful(&mut self, handful: Handful) -> i32 {
        match &mut self.0 {
            Source::Real { dice, throws } => {
                let throw = handful.roll(*dice);
                let sum = throw.score;
                if !throw.faces.is_empty() {
                    throws.push(throw);
                }
                sum
            }
            Source::EveryWay(replay) => replay
                .draw_sum(handful)
                .unwrap_or_else(|| handful.bounds().low),
        }
    }

    pub fn sum(&mut self, count: i32, sides: i32) -> i32 {
        self.best(count, sides, count)
    }

    pub fn die(&mut self, sides: i32) -> i32 {
        self.sum(1, sides)
    }

    /// The sum of the `keep` highest.
    pub fn best(&mut self, count: i32, sides: i32, keep: i32) -> i32 {
        self.handful(Handful::Like {
            count,
            sides,
            keep: keep.min(count),
            highest: true,
        })
    }

    /// The lowest face.
    pub fn worst(&mut self, count: i32, sides: i32) -> i32 {
        self.handful(Handful::Like {
            count,
            sides,
            keep: count.min(1),
            highest: false,
        })
    }

    /// How many dice show `lowest` or more.
    pub fn successes(&mut self, count: i32, sides: i32, lowest: i32) -> i32 {
        let Source::EveryWay(replay) = &mut self.0 else {
            let add = |so_far, face, showing| so_far + if face >= lowest { showing } else { 0 };
            let successes = self.pool(count, sides, 0, add);
            self.show(successes, |face, _| face >= lowest);
            return successes;
        };
        let failing = (lowest - 1).clamp(0, sides);
        let each = Chance::ratio(sides - failing, sides);
        let list = |replay: &mut Replay| {
            replay.meter.spend(200 + 2 * count * count)?;
            Ok(Distribution::successes(vec![each; count as usize]).into_points())
        };
        replay.draw(list).unwrap_or(0)
    }

    /// Throws a pool, and gives `step` each face from 1 up, with the number of dice that show it.
    ///
    /// The less that a state remembers, the more throws share it, and the quicker the odds are.
    pub fn pool<S: Copy + Eq + Hash + 'static>(
        &mut self,
        count: i32,
        sides: i32,
        start: S,
        step: impl Fn(S, i32, i32) -> S,
    ) -> S {
        match &mut self.0 {
            Source::Real { dice, throws } => {
                let faces = dice.roll_many(count, sides);
                let mut state = start;
                for face in 1..=sides {
                    let showing = faces.iter().filter(|&&each| each == face).count();
                    state = step(state, face, showing as i32);
                }
                if !faces.is_empty() {
                    throws.push(Throw::keeping(faces, count as usize, true));
                }
                state
            }
            Source::EveryWay(replay) => {
                let list =
                    |replay: &mut Replay| pool::ways(count, sides, start, step, replay.meter);
                replay.draw(list).unwrap_or(start)
            }
        }
    }

    /// Plays rounds until one doesn't go on. Gives the last state, and the total that they added.
    pub fn rounds<S: Copy + Eq + Hash + 'static>(
        &mut self,
        start: S,
        round: impl Fn(S, &mut Cup) -> Round<S>,
    ) -> (S, i32) {
        if let Source::EveryWay(replay) = &mut self.0 {
            let meter = replay.meter;
            let ways_from = |state| merged(meter, |cup| round(state, cup));
            return draw_ending(replay, start, ways_from);
        }
        let (mut state, mut total) = (start, 0);
        loop {
            let played = round(state, self);
            state = played.state;
            total += played.adds;
            if !played.goes_on {
                return (state, total);
            }
        }
    }

    /// The same, and quicker, where every round has the same `throw`, and `step` draws nothing more.
    pub fn repeat<S: Copy + Eq + Hash + 'static, T: Copy + Eq + Hash>(
        &mut self,
        start: S,
        throw: impl Fn(&mut Cup) -> T,
        step: impl Fn(S, T) -> Round<S>,
    ) -> (S, i32) {
        let Source::EveryWay(replay) = &mut self.0 else {
            return self.rounds(start, |state, cup| {
                let round = step(state, throw(cup));
                cup.show(round.adds, |_, _| true);
                round
            });
        };
        let meter = replay.meter;
        let throws = LazyCell::new(|| merged(meter, throw));
        draw_ending(replay, start, |state| {
            let throws = throws.as_ref().map_err(|_| Exhausted)?.iter();
            Ok(throws
                .map(|&(thrown, weight)| (step(state, thrown), weight))
                .collect())
        })
    }

    /// Says what the last throw came to, and which of its faces made that, where it isn't their sum.
    /// `counts` is given a face, and the number of dice that show it.
    pub fn show(&mut self, score: i32, counts: impl Fn(i32, i32) -> bool) {
        if let Source::Real { throws, .. } = &mut self.0
            && let Some(throw) = throws.last_mut()
        {
            throw.score = score;
            let all = throw.faces.clone();
            for face in &mut throw.faces {
                let showing = all.iter().filter(|other| other.value == face.value).count();
                face.counts = counts(face.value, showing as i32);
            }
        }
    }

    /// Shows the last two throws as one, for dice that are drawn apart and thrown together.
    pub fn show_together(&mut self) {
        if let Source::Real { throws, .. } = &mut self.0
            && let [.., first, second] = &mut throws[..]
        {
            first.faces.append(&mut second.faces);
            first.score += second.score;
            throws.pop();
        }
    }
}

fn draw_ending<S: Copy + Eq + Hash + 'static>(
    replay: &mut Replay,
    start: S,
    ways_from: impl Fn(S) -> Result<Ways<Round<S>>, Exhausted>,
) -> (S, i32) {
    let list = |replay: &mut Replay| {
        let endings = rounds::endings(start, ways_from, replay.meter)?;
        replay.is_endless |= endings.is_endless;
        Ok(endings.ways)
    };
    replay.draw(list).unwrap_or((start, 0))
}

/// The results of `run`, each once.
fn merged<T: Eq + Hash>(meter: &Meter, run: impl Fn(&mut Cup) -> T) -> Result<Ways<T>, Exhausted> {
    let mut weights: FxHashMap<T, f64> =
        FxHashMap::with_capacity_and_hasher(14, Default::default());
    let add = |result, weight| *weights.entry(result).or_default() += weight;
    Cup::weigh(meter, run, add)?;
    Ok(weights.into_iter().collect())
}
