//! Counting work as it is done, so that no input can hold a thread.

use std::cell::Cell;
use std::time::Instant;

/// The work went past its budget, or past the time when anyone wanted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// A unit is about a nanosecond of a release build. Units are counted and not timed, so that a
/// question gets the same verdict on every machine.
#[derive(Debug)]
pub struct Meter {
    budget: u64,
    spent: Cell<u64>,
    deadline: Option<Instant>,
}

impl Meter {
    pub const QUESTION: u64 = 100_000_000;
    pub const AUTOCOMPLETE: u64 = 10_000_000;

    pub fn new(budget: u64) -> Self {
        Self {
            budget,
            spent: Cell::new(0),
            deadline: None,
        }
    }

    pub fn for_question() -> Self {
        Self::new(Self::QUESTION)
    }

    pub fn until(self, deadline: Instant) -> Self {
        Self {
            deadline: Some(deadline),
            ..self
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Call it before each step whose size depends on the input, with that step's real size.
    pub fn spend(&self, units: impl TryInto<u64>) -> Result<(), Exhausted> {
        /// Reading the clock costs more than a small step does.
        const BETWEEN_LOOKS: u64 = 100_000;
        let before = self.spent();
        let after = before.saturating_add(units.try_into().unwrap_or(u64::MAX));
        if after > self.budget {
            return Err(Exhausted);
        }
        if before / BETWEEN_LOOKS != after / BETWEEN_LOOKS
            && self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            self.spent.set(self.budget);
            return Err(Exhausted);
        }
        self.spent.set(after);
        Ok(())
    }

    /// Lets something that can be done without have at most `most` of what is left.
    pub fn sparing<T>(&self, most: u64, work: impl FnOnce(&Self) -> T) -> T {
        let part = Self {
            budget: most.min(self.budget - self.spent()),
            spent: Cell::new(0),
            deadline: self.deadline,
        };
        let result = work(&part);
        self.spent.set(self.spent() + part.spent());
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_would_pass_the_budget_is_refused_and_costs_nothing() {
        let meter = Meter::new(10);
        assert_eq!(
            [meter.spend(6), meter.spend(5), meter.spend(4)],
            [Ok(()), Err(Exhausted), Ok(())]
        );
    }

    #[test]
    fn a_part_is_held_to_its_share_and_counts_towards_the_whole() {
        let meter = Meter::new(10);
        let tries = meter.sparing(4, |part| [part.spend(3), part.spend(3)]);
        assert_eq!((tries, meter.spent()), ([Ok(()), Err(Exhausted)], 3));
    }

    #[test]
    fn work_stops_once_nobody_waits_for_it() {
        let meter = Meter::for_question().until(Instant::now());
        assert_eq!([meter.spend(200_000), meter.spend(1)], [Err(Exhausted); 2]);
    }
}
