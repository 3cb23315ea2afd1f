//! The world as one person may know it. What they type is read against this, and what they see is drawn from it.

mod attacks;
mod calls;
mod choice;
mod choices;
mod lineup;
mod names;
mod recoveries;
mod turns;
mod viewer;

pub use attacks::ListedAttack;
pub use choice::Choice;
pub(super) use choice::Does;
pub(super) use names::{Present, means_everyone, one_named, several_named};
pub(super) use turns::{is_down, life_of};
pub use viewer::Visible;
