//! The chances of finitely many whole-number results.

use super::Chance;

/// The least weight of a possible result. It stays apart from zero, and the product of two
/// such weights is still a normal `f64`, which keeps long sums fast.
pub const FLOOR: f64 = 1e-150;

#[derive(Clone, Debug)]
pub struct Distribution {
    /// The possible results, ascending, with their chances. Never empty.
    points: Vec<(i32, f64)>,
    /// `tails[i]` is the weight of `points[..i]` and of `points[i..]`, each summed on its own.
    tails: Vec<(f64, f64)>,
}

impl Distribution {
    /// From ascending results with their chances; those with none are left out.
    pub fn new(points: impl IntoIterator<Item = (i32, f64)>) -> Self {
        let mut points: Vec<_> = points
            .into_iter()
            .filter(|&(_, weight)| weight > 0.0)
            .collect();
        if points.is_empty() {
            points.push((0, 1.0));
        }
        let mut tails = vec![(0.0, 0.0); points.len() + 1];
        for (low, high) in (0..points.len()).zip((0..points.len()).rev()) {
            tails[low + 1].0 = tails[low].0 + points[low].1;
            tails[high].1 = tails[high + 1].1 + points[high].1;
        }
        Self { points, tails }
    }

    /// `weights[i]` is the chance of `first + i`.
    pub fn dense(first: i32, weights: impl IntoIterator<Item = f64>) -> Self {
        Self::new((first..).zip(weights))
    }

    /// From weighted results in any order, all within `low..=high`.
    pub fn gather(low: i32, high: i32, results: impl IntoIterator<Item = (i32, f64)>) -> Self {
        let mut weights = vec![0.0; (high - low + 1) as usize];
        results
            .into_iter()
            .for_each(|(value, weight)| weights[(value - low) as usize] += weight);
        Self::dense(low, weights)
    }

    pub fn constant(value: i32) -> Self {
        Self::new([(value, 1.0)])
    }

    /// The sum of `count` fair dice.
    pub fn sum_of_dice(count: i32, sides: i32) -> Self {
        let mut sums = DiceSums::new(sides);
        (0..count).for_each(|_| sums.add_die());
        Self::dense(count, sums.weights)
    }

    /// How many of some independent events happen.
    pub fn successes(events: impl IntoIterator<Item = Chance>) -> Self {
        let mut weights = vec![1.0];
        let share = |weight: f64, part: f64| {
            if weight > 0.0 && part > 0.0 {
                (weight * part).max(FLOOR)
            } else {
                0.0
            }
        };
        for event in events {
            let mut carried = 0.0;
            for weight in &mut weights {
                (*weight, carried) = (
                    share(*weight, event.miss()) + carried,
                    share(*weight, event.hit()),
                );
            }
            weights.push(carried);
        }
        Self::dense(0, weights)
    }

    pub fn points(&self) -> &[(i32, f64)] {
        &self.points
    }

    pub fn min(&self) -> i32 {
        self.points[0].0
    }

    pub fn max(&self) -> i32 {
        self.points[self.points.len() - 1].0
    }

    pub fn at_least(&self, value: i32) -> Chance {
        let (below, rest) = self.tails[self.position(value)];
        Chance::split(rest, below)
    }

    pub fn at_most(&self, value: i32) -> Chance {
        !self.at_least(value.saturating_add(1))
    }

    pub fn exactly(&self, value: i32) -> Chance {
        self.between(value, value)
    }

    pub fn between(&self, low: i32, high: i32) -> Chance {
        let first = self.position(low);
        let past = self.position(high.saturating_add(1)).max(first);
        let inside = self.points[first..past]
            .iter()
            .fold(0.0, |sum, point| sum + point.1);
        Chance::split(inside, self.tails[first].0 + self.tails[past].1)
    }

    fn position(&self, value: i32) -> usize {
        self.points.partition_point(|point| point.0 < value)
    }

    pub fn expect(&self, score: impl Fn(i32) -> f64) -> f64 {
        let weighted: f64 = self
            .points
            .iter()
            .map(|&(value, weight)| score(value) * weight)
            .sum();
        weighted / self.tails[0].1
    }

    pub fn mean(&self) -> f64 {
        self.expect(f64::from)
    }

    pub fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        self.expect(|value| (f64::from(value) - mean).powi(2))
            .sqrt()
    }

    pub fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        let mut points: Vec<_> = self
            .points
            .iter()
            .map(|&(v, weight)| (change(v), weight))
            .collect();
        points.sort_by_key(|point| point.0);
        let merged = points.chunk_by(|a, b| a.0 == b.0);
        Self::new(merged.map(|same| (same[0].0, same.iter().map(|point| point.1).sum())))
    }

    /// The result of `operation` on this and an independent `other`, known to be in `low..=high`.
    pub fn combine(
        &self,
        other: &Self,
        (low, high): (i32, i32),
        operation: impl Fn(i32, i32) -> i32,
    ) -> Self {
        let operation = &operation;
        let pairs = self.points.iter().flat_map(|&(ours, weight)| {
            let pair = move |&(theirs, other): &(i32, f64)| {
                (
                    operation(ours, theirs),
                    weight.max(FLOOR) * other.max(FLOOR),
                )
            };
            other.points.iter().map(pair)
        });
        Self::gather(low, high, pairs)
    }

    /// This against an independent `other`, the higher winning.
    pub fn against(&self, other: &Self) -> Contest {
        let total = |part: &dyn Fn(i32) -> Chance| self.expect(|value| part(value).hit());
        let win = total(&|value| !other.at_least(value));
        let draw = total(&|value| other.exactly(value));
        let loss = total(&|value| !other.at_most(value));
        Contest {
            win: Chance::split(win, draw + loss),
            draw: Chance::split(draw, win + loss),
            loss: Chance::split(loss, win + draw),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub win: Chance,
    pub draw: Chance,
    pub loss: Chance,
}

/// The sum of a growing handful of like dice.
pub struct DiceSums {
    sides: usize,
    /// `weights[i]` is the chance of `i` more than the number of dice.
    weights: Vec<f64>,
    spare: Vec<f64>,
}

impl DiceSums {
    pub fn new(sides: i32) -> Self {
        Self {
            sides: sides.max(1) as usize,
            weights: vec![1.0],
            spare: Vec::new(),
        }
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// A sliding window over the rising half, mirrored. There the term that leaves the window is
    /// its smallest, so the subtraction loses nothing and the tails keep their precision.
    pub fn add_die(&mut self) {
        let (old, new) = (&self.weights, &mut self.spare);
        let length = old.len() + self.sides - 1;
        let share = 1.0 / self.sides as f64;
        new.resize(length, 0.0);
        let mut window = 0.0;
        for index in 0..length.div_ceil(2) {
            let entering = old.get(index).copied().unwrap_or(0.0);
            let leaving = index
                .checked_sub(self.sides)
                .map_or(0.0, |index| old[index]);
            window += entering - leaving;
            let weight = (window * share).max(FLOOR);
            (new[index], new[length - 1 - index]) = (weight, weight);
        }
        std::mem::swap(&mut self.weights, &mut self.spare);
    }
}
