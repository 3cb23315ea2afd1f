//! The chances of finitely many whole-number results.

use super::{Chance, FLOOR, Sums};

#[derive(Clone, Debug)]
pub struct Distribution {
    /// The possible results, ascending, with their chances. Never empty.
    points: Vec<(i32, f64)>,
    /// `tails[i]` is the weight of `points[..i]` and of `points[i..]`, each summed on its own.
    tails: Vec<Tails>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tails {
    below: f64,
    rest: f64,
}

impl Distribution {
    /// From ascending results with their chances; those with none are left out.
    pub fn new(points: impl IntoIterator<Item = (i32, f64)>) -> Self {
        let mut points: Vec<_> = points.into_iter().collect();
        points.retain(|&(_, weight)| weight > 0.0);
        if points.is_empty() {
            points.push((0, 1.0));
        }
        let mut tails = vec![Tails::default(); points.len() + 1];
        let (mut below, mut rest) = (0.0, 0.0);
        for (tail, &(_, weight)) in tails[1..].iter_mut().zip(&points) {
            below += weight;
            tail.below = below;
        }
        for (tail, &(_, weight)) in tails.iter_mut().zip(&points).rev() {
            rest += weight;
            tail.rest = rest;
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
        // `for_each` runs nested iterators as nested loops, several times faster than `for`.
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
        let mut sums = Sums::only(0);
        for _ in 0..count {
            sums.add_like_die(sides);
        }
        Self::new(sums.points())
    }

    /// The sum of the highest two of `dice` d6, counted by the highest and the second highest face.
    pub fn best_two_d6(dice: i32) -> Self {
        let n = f64::from(dice);
        let others: [f64; 7] = std::array::from_fn(|top| (top as f64).powi(dice - 1));
        let all = 6.0 * others[6];
        let throws = (1..=6).flat_map(|second: usize| {
            let at_most = others[second];
            let under = others[second - 1];
            let doubles = second as f64 * at_most - (second as f64 - 1.0 + n) * under;
            let ways = move |first| {
                if first == second {
                    doubles
                } else {
                    n * (at_most - under)
                }
            };
            (second..=6).map(move |first| ((first + second) as i32, ways(first) / all))
        });
        Self::gather(2, 12, throws)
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
                let before = *weight;
                *weight = share(before, event.miss()) + carried;
                carried = share(before, event.hit());
            }
            weights.push(carried);
        }
        Self::dense(0, weights)
    }

    pub fn points(&self) -> &[(i32, f64)] {
        &self.points
    }

    pub fn into_points(self) -> Vec<(i32, f64)> {
        self.points
    }

    pub fn min(&self) -> i32 {
        let (value, _) = self.points[0];
        value
    }

    pub fn max(&self) -> i32 {
        let (value, _) = self.points[self.points.len() - 1];
        value
    }

    pub fn at_least(&self, value: i32) -> Chance {
        let Tails { below, rest } = self.tails[self.position(value)];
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
        let mut inside = 0.0;
        for &(_, weight) in &self.points[first..past] {
            inside += weight;
        }
        Chance::split(inside, self.tails[first].below + self.tails[past].rest)
    }

    fn position(&self, value: i32) -> usize {
        self.points.partition_point(|&(result, _)| result < value)
    }

    pub fn expect(&self, score: impl Fn(i32) -> f64) -> f64 {
        let weighted: f64 = self
            .points
            .iter()
            .map(|&(value, weight)| score(value) * weight)
            .sum();
        weighted / self.tails[0].rest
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
        Self::unsorted(
            self.points
                .iter()
                .map(|&(value, weight)| (change(value), weight))
                .collect(),
        )
    }

    /// From weighted results in any order, however far apart.
    pub fn unsorted(mut points: Vec<(i32, f64)>) -> Self {
        points.sort_by_key(|&(value, _)| value);
        points.dedup_by(|(value, weight), (kept, total)| {
            if value == kept {
                *total += *weight;
            }
            value == kept
        });
        Self::new(points)
    }

    /// The result of `operation` on each pair from this and an independent `other`, with its chance.
    pub fn pairs_with(
        &self,
        other: &Self,
        operation: impl Fn(i32, i32) -> i32 + Copy,
    ) -> impl Iterator<Item = (i32, f64)> {
        self.points.iter().flat_map(move |&(ours, weight)| {
            let pair = move |&(theirs, other): &(i32, f64)| {
                (
                    operation(ours, theirs),
                    weight.max(FLOOR) * other.max(FLOOR),
                )
            };
            other.points.iter().map(pair)
        })
    }

    /// This against an independent `other`, the higher winning.
    pub fn against(&self, other: &Self) -> Contest {
        let total = |part: &dyn Fn(i32) -> Chance| self.expect(|value| part(value).hit());
        let win = total(&|value| !other.at_least(value));
        let draw = total(&|value| other.exactly(value));
        let loss = total(&|value| !other.at_most(value));
        Contest::split(win, draw, loss)
    }
}

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Contest {
    pub win: Chance,
    pub draw: Chance,
    pub loss: Chance,
}

impl Contest {
    /// From the weight of each ending, summed on its own.
    pub fn split(win: f64, draw: f64, loss: f64) -> Self {
        Self {
            win: Chance::split(win, draw + loss),
            draw: Chance::split(draw, win + loss),
            loss: Chance::split(loss, win + draw),
        }
    }
}
