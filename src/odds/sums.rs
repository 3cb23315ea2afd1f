//! Weights of sums, built up a die or an attack at a time.

use super::{Exhausted, Meter};
use std::ops::RangeInclusive;

/// The least weight of a possible result. It stays apart from zero, and the product of two
/// such weights is still a normal `f64`, which keeps long sums fast.
pub const FLOOR: f64 = 1e-150;

/// `weights[i]` is the weight of `first + i`. They need not add up to 1.
#[derive(Clone, Debug, Default)]
pub struct Sums {
    first: i32,
    weights: Vec<f64>,
}

impl Sums {
    pub fn only(value: i32) -> Self {
        Self {
            first: value,
            weights: vec![1.0],
        }
    }

    pub fn points(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.first..).zip(self.weights.iter().copied())
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// The weights of `count` values from `low` up, with room made for them.
    fn stretch(&mut self, low: i32, count: usize) -> &mut [f64] {
        if self.weights.is_empty() {
            self.first = low;
        } else if low < self.first {
            let before = std::iter::repeat_n(0.0, (self.first - low) as usize);
            self.weights.splice(..0, before);
            self.first = low;
        }
        let start = (low - self.first) as usize;
        if self.weights.len() < start + count {
            self.weights.resize(start + count, 0.0);
        }
        &mut self.weights[start..start + count]
    }

    pub fn add_weight(&mut self, value: i32, weight: f64) {
        if weight <= 0.0 {
            return;
        }
        let is_next = !self.weights.is_empty() && value - self.first == self.weights.len() as i32;
        if is_next {
            self.weights.push(weight);
        } else {
            self.stretch(value, 1)[0] += weight;
        }
    }

    /// Adds the weights of `other`, moved up by `shift` and multiplied by `scale`.
    pub fn add(&mut self, other: &Self, shift: i32, scale: f64) {
        if other.weights.is_empty() {
            return;
        }
        for (ours, theirs) in self
            .stretch(other.first + shift, other.weights.len())
            .iter_mut()
            .zip(&other.weights)
        {
            *ours += scale * theirs;
        }
    }

    /// Adds a die to every sum. Each of its faces has the weight `each`.
    pub fn add_die(
        &mut self,
        faces: RangeInclusive<i32>,
        each: f64,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let sides = faces.clone().count();
        meter.spend(100 + self.weights.len() * (sides + 2) / 3)?;
        if sides == 0 || self.weights.is_empty() {
            self.weights.clear();
            return Ok(());
        }
        // Adding shifted copies has no subtraction to lose the tails in, and is vectorised.
        let mut sums = vec![0.0; self.weights.len() + sides - 1];
        for shift in 0..sides {
            for (sum, weight) in sums[shift..].iter_mut().zip(&self.weights) {
                *sum += weight;
            }
        }
        for sum in &mut sums {
            // What is possible stays apart from zero, and from the slow numbers near it.
            let least = if *sum > 0.0 { FLOOR } else { 0.0 };
            *sum = (*sum * each).max(least);
        }
        self.first += faces.start();
        self.weights = sums;
        Ok(())
    }

    /// The same, many times faster, for a sum of nothing but fair dice of these `sides`.
    ///
    /// A sliding window over the rising half, mirrored. There the term that leaves the window is
    /// its smallest, so the subtraction loses nothing and the tails keep their precision.
    pub fn add_like_die(&mut self, sides: i32) {
        let sides = sides.max(1) as usize;
        let weights = &mut self.weights;
        let length = weights.len() + sides - 1;
        let share = 1.0 / sides as f64;
        // In place, since a new list for each die costs more in page faults than the sums do. The
        // old rising half is read while the new falling half is written.
        weights.resize(length, 0.0);
        let mut window = 0.0;
        for index in 0..length.div_ceil(2) {
            let leaving = if index >= sides {
                weights[index - sides]
            } else {
                0.0
            };
            window += weights[index] - leaving;
            weights[length - 1 - index] = (window * share).max(FLOOR);
        }
        for index in 0..length / 2 {
            weights[index] = weights[length - 1 - index];
        }
        self.first += 1;
    }

    /// Adds an independent sum, where neither is under 0. All from `cap` up becomes one result, since
    /// the work grows with the square of their length.
    pub fn plus_up_to(&self, other: &Self, cap: i32, meter: &Meter) -> Result<Self, Exhausted> {
        meter.spend(4 * (self.weights.len() + other.weights.len()))?;
        let mut theirs_from = vec![0.0; other.weights.len() + 1];
        for (index, weight) in other.weights.iter().enumerate().rev() {
            theirs_from[index] = theirs_from[index + 1] + weight;
        }
        let mut sums = Self::default();
        let mut over = 0.0;
        for (value, weight) in self.points().filter(|&(_, weight)| weight > 0.0) {
            let low = value + other.first;
            let fitting = other.weights.len().min((cap - low).max(0) as usize);
            meter.spend(fitting / 2)?;
            for (sum, theirs) in sums
                .stretch(low.min(cap), fitting)
                .iter_mut()
                .zip(&other.weights)
            {
                *sum += weight * theirs;
            }
            over += weight * theirs_from[fitting];
        }
        sums.add_weight(cap, over);
        sums.raise_to_floor();
        Ok(sums)
    }

    /// Beside each sum, puts it with one of `rises` added, with two, and so on, until the highest sums weigh
    /// under `left_out`. Each rise is above 0 and has its chance, and those chances come to less than 1.
    pub fn add_any_number_of(
        &mut self,
        rises: &[(i32, f64)],
        left_out: f64,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let Some(longest) = rises.iter().map(|&(rise, _)| rise as usize).max() else {
            return Ok(());
        };
        let shortest = rises.iter().map(|&(rise, _)| rise as usize).min();
        // No sum in a block of this length rises to another in it.
        let block = shortest.unwrap_or(longest);
        let given = self.weights.len();
        let mut start = 0;
        while start < given || self.weights[start..].iter().sum::<f64>() >= left_out {
            meter.spend(longest + (5 + block) * rises.len())?;
            let needed = self.weights.len().max(start + block + longest);
            self.weights.resize(needed, 0.0);
            let (done, ahead) = self.weights[start..].split_at_mut(block);
            for &(rise, chance) in rises {
                for (sum, weight) in ahead[rise as usize - block..].iter_mut().zip(&*done) {
                    *sum += chance * weight;
                }
            }
            start += block;
        }
        self.weights.truncate(start);
        Ok(())
    }

    /// Keeps what is possible apart from zero, however often it is scaled down.
    pub fn raise_to_floor(&mut self) {
        for weight in &mut self.weights {
            let least = if *weight > 0.0 { FLOOR } else { 0.0 };
            *weight = weight.max(least);
        }
    }

    pub fn add_d10s(&mut self, count: i32, meter: &Meter) -> Result<(), Exhausted> {
        for _ in 0..count {
            self.add_die(1..=10, 0.1, meter)?;
        }
        Ok(())
    }

    pub fn subtract_d10s(&mut self, count: i32, meter: &Meter) -> Result<(), Exhausted> {
        for _ in 0..count {
            self.add_die(-10..=-1, 0.1, meter)?;
        }
        Ok(())
    }

    /// The mean of what is left above zero once `shift` is added.
    pub fn mean_above_zero(&self, shift: i32) -> f64 {
        let absorbed = (-shift - self.first).max(0) as usize;
        let through = self.points().skip(absorbed);
        through
            .map(|(value, weight)| f64::from(value + shift) * weight)
            .sum()
    }
}
