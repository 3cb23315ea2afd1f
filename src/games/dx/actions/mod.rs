//! What a button does at the table: it throws the dice, and spends what that costs from the character.

mod boosted;
mod come_back;
mod damage;
mod raise;
mod routine;

use crate::action::ActionKind;

pub use boosted::Boosted;
pub use come_back::ComeBack;
pub use damage::Damage;
pub use raise::{Raise, Raising};
pub use routine::{Routine, Task};

pub const ALL: &[&ActionKind] = &[
    &Boosted::KIND,
    &ComeBack::KIND,
    &Damage::KIND,
    &Raise::KIND,
    &Routine::KIND,
];
