//! Weights of sums of d10s, built up a die at a time.

use crate::odds::{Exhausted, FLOOR, Meter};
use std::ops::RangeInclusive;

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
        if weight > 0.0 {
            self.stretch(value, 1)[0] += weight;
        }
    }

    /// Adds the weights of `other`, moved up by `shift` and multiplied by `scale`.
    pub fn add(&mut self, other: &Self, shift: i32, scale: f64) {
        self.add_weights(other.first + shift, &other.weights, scale);
    }

    /// Adds the weights of the values from `first` up, multiplied by `scale`.
    pub fn add_weights(&mut self, first: i32, weights: &[f64], scale: f64) {
        if weights.is_empty() {
            return;
        }
        for (ours, theirs) in self.stretch(first, weights.len()).iter_mut().zip(weights) {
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
