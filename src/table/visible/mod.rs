//! The world as one person may know it. What they type is read against this, and what they see is drawn from it.

mod attacks;
mod calls;
mod choice;
mod choices;
mod cues;
mod effects;
mod lineup;
mod names;
mod recoveries;
mod turns;
mod typed_answers;
mod viewer;

pub use attacks::{ListedAttack, attacks_of};
pub use choice::Choice;
pub(super) use choice::Does;
pub use names::Present;
pub(super) use names::{one_named, several_named};
pub(super) use turns::is_down;
pub use turns::life_of;
pub use viewer::Visible;
