//! Typed text to checks, in BCDice's notation, and checks back to text.

mod arithmetic;
mod comment;
mod games;
mod library;
mod line;
mod mistake;
pub mod palette;
mod scanner;
mod variables;

#[cfg(test)]
mod tests;

pub use library::{Library, NAME_LENGTH, Preset, name_key};
pub use line::{CHECK_LENGTH, Line, REPEATS};
pub use mistake::{Cause, Mistake};
pub use scanner::{read_number, read_numbers};
pub use variables::{Variable, Variables, may_use_variables};
