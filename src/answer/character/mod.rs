//! Answers that know the character: their counters and their dashboard.

mod advice;
pub mod changes;
pub mod effects;
pub mod imported;
mod overview;

pub use advice::{CharacterAdvice, Doubt, FinishedRoll, Lineup, PartyMember};
pub use overview::{Show, counter_figures, counters_in_words};
