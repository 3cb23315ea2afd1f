//! Probability, and the dice that every game shares. Imports nothing else of the crate.

mod binomials;
mod chain;
mod chance;
mod curve;
mod dice;
mod distribution;
pub mod expression;
pub mod limits;
mod meter;
mod open_curve;
mod outcome;
mod rules;
mod sampler;
pub mod scoring;
pub mod successes;
mod sums;
#[cfg(test)]
pub mod testing;

pub use chain::Chain;
pub use chance::Chance;
pub use curve::{Comparison, Curve, FiniteCurve, Goal, Luck, Span, last_where};
pub use dice::{Dice, RandomDice, ScriptError, ScriptedDice, WatchedDice};
pub use distribution::{Contest, Distribution};
pub use meter::{Exhausted, Meter};
pub use open_curve::{Endless, OpenCurve};
pub use outcome::{Face, Outcome, Remark, RemarkKind, Throw};
pub use rules::{Approach, Grades, Opposable, RankedRoll, Rules, Ties};
pub use sampler::{Sampler, Stream, threshold};
pub use sums::{FLOOR, Sums};

impl serde::Serialize for Chance {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}
