//! One function scores a check's dice, and both its rolls and its exact odds follow from it.
//!
//! The function draws from a [`Cup`]. For a roll, the cup holds real dice. For the odds, the
//! function is run once for each way that its draws can go. A draw gives only what the function
//! needs to know of the dice, so ways that agree on that are merged, and their number stays small.
//!
//! ```
//! use saiyomi::internals::*;
//!
//! /// The best two of three dice. A double six is a critical.
//! fn score(cup: &mut Cup) -> Score {
//!     let natural = cup.best(3, 6, 2);
//!     Score::of(natural + 1).critical_if(natural == 12)
//! }
//!
//! let outcome = Cup::roll(&mut ScriptedDice::new(&[6, 2, 6]), score);
//! assert!(outcome.total == 13 && outcome.critical);
//!
//! let odds = ScoreOdds::of(score, Extremes::Decide, &Meter::for_question()).unwrap();
//! assert!((odds.critical.hit() - 16.0 / 216.0).abs() < 1e-12);
//! ```

mod cup;
mod odds;
mod pool;
mod replay;
mod rounds;
mod score;
#[cfg(test)]
mod tests;

pub use cup::Cup;
pub use odds::ScoreOdds;
pub use rounds::Round;
pub use score::{Extremes, Score};
