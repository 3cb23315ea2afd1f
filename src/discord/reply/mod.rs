//! Answers and results as cards, with their charts and buttons.

mod answers;
mod buttons;
mod help;
mod played;
mod recap;

pub use answers::{Extent, Showing};
pub use buttons::{Planned, add_row, card_of};
pub use help::FIRST_TOPIC;
