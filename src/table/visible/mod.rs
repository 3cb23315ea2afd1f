//! The world as one person may know it. What they type is read against this, and what they see is drawn from it.

mod attacks;
mod choices;
mod lineup;
mod names;
mod turns;
mod viewer;

pub use attacks::ListedAttack;
pub use choices::Choice;
pub(super) use choices::Does;
pub(super) use names::{Present, means_everyone, one_named, several_named};
pub(super) use turns::{is_down, life_of};
pub use viewer::Visible;
