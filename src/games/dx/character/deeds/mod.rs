//! What a button does at the table: it throws the dice, and spends what that costs from the character.

mod come_back;
mod damage;
mod exert;
mod raise;
mod routine;
mod sublimate;

pub use come_back::{ComeBack, Stage};
pub use damage::Damage;
pub use exert::Exert;
pub use raise::{Raise, Raising};
pub use routine::{Routine, Task};
pub use sublimate::Sublimate;

use crate::answer::Refusal;
use crate::games::dx::rules;
use crate::notation::Check;

fn own(check: &Check) -> Result<rules::Check, Refusal> {
    check
        .downcast()
        .copied()
        .ok_or_else(|| text!("unreadable-button").into())
}
