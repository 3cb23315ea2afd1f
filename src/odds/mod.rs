//! The games' rules and their exact odds. Imports nothing else of the crate.

mod chance;
mod check;
mod curve;
mod dice;
mod distribution;
pub mod limits;

pub mod assault;
pub mod detatoko;
pub mod dx;
pub mod plain;
pub mod utakaze;

#[cfg(test)]
pub mod testing;

pub use chance::Chance;
pub use check::{Check, Game, Rules, Way};
pub use curve::{Comparison, Curve, FiniteCurve, Luck, Span, last_where};
pub use dice::{Dice, Face, Outcome, RandomDice, ScriptError, ScriptedDice, Throw};
pub use distribution::{Contest, Distribution};
