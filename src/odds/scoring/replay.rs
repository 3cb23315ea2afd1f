//! Running a function again and again, with its draws going another way each time.

use std::any::Any;
use std::rc::Rc;

use crate::odds::expression::Handful;
use crate::odds::{Exhausted, Meter};

/// Every result of a draw, with its chance. Never empty.
pub type Ways<T> = Vec<(T, f64)>;

/// A draw that the function has reached, and the way that it goes in this run.
struct Fork {
    /// Its `Ways`, of whatever type it draws.
    ways: Rc<dyn Any>,
    count: usize,
    taken: usize,
}

pub struct Replay<'a> {
    pub meter: &'a Meter,
    forks: Vec<Fork>,
    /// The sums of the dice that were last drawn, which most runs draw again.
    last_handful: Option<(Handful, Rc<Ways<i32>>)>,
    /// How many draws this run has made.
    depth: usize,
    /// The chance of this run's draws.
    weight: f64,
    is_exhausted: bool,
    /// Whether some draw left out results that rise without end.
    pub is_endless: bool,
}

impl<'a> Replay<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self {
            meter,
            forks: Vec::new(),
            last_handful: None,
            depth: 0,
            weight: 1.0,
            is_exhausted: false,
            is_endless: false,
        }
    }

    /// The result of the next draw. Its ways are listed once, for all runs that get here by the same draws.
    ///
    /// `None` once the meter is exhausted. The run may then go on with anything, since it is thrown away.
    pub fn draw<T: Copy + 'static>(
        &mut self,
        list: impl FnOnce(&mut Self) -> Result<Ways<T>, Exhausted>,
    ) -> Option<T> {
        self.draw_shared(|replay| list(replay).map(Rc::new))
    }

    pub fn draw_sum(&mut self, handful: Handful) -> Option<i32> {
        self.draw_shared(|replay| match &replay.last_handful {
            Some((last, sums)) if *last == handful => Ok(sums.clone()),
            _ => {
                let sums = Rc::new(handful.distribution(replay.meter)?.into_points());
                replay.last_handful = Some((handful, sums.clone()));
                Ok(sums)
            }
        })
    }

    fn draw_shared<T: Copy + 'static>(
        &mut self,
        list: impl FnOnce(&mut Self) -> Result<Rc<Ways<T>>, Exhausted>,
    ) -> Option<T> {
        if self.depth == self.forks.len() && !self.is_exhausted {
            match list(self) {
                Ok(ways) => self.forks.push(Fork {
                    count: ways.len(),
                    ways,
                    taken: 0,
                }),
                Err(Exhausted) => self.is_exhausted = true,
            }
        }
        let fork = self.forks.get(self.depth)?;
        let &(result, weight) = fork.ways.downcast_ref::<Ways<T>>()?.get(fork.taken)?;
        self.depth += 1;
        self.weight *= weight;
        Some(result)
    }

    /// Ends a run, and gives its chance.
    pub fn finish_run(&mut self) -> Result<f64, Exhausted> {
        self.meter.spend(30 + 10 * self.depth)?;
        if self.is_exhausted {
            return Err(Exhausted);
        }
        self.depth = 0;
        let weight = std::mem::replace(&mut self.weight, 1.0);
        Ok(weight.max(f64::MIN_POSITIVE))
    }

    /// Sends the last draw that has another way down that one. False once all have been run.
    pub fn turn(&mut self) -> bool {
        while let Some(last) = self.forks.last_mut() {
            last.taken += 1;
            if last.taken < last.count {
                return true;
            }
            self.forks.pop();
        }
        false
    }
}
