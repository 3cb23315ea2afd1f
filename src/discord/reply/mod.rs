//! Answers and results as cards, with their charts and buttons.

mod answers;
mod buttons;
mod help;
mod results;

pub use answers::{Extent, Showing};
pub use buttons::{Planned, add_row};
