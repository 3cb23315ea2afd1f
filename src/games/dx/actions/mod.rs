//! What a button does at the table: it throws the dice, and spends what that costs from the character.

mod boosted;
mod come_back;
mod damage;
mod move_bond;
mod raise;
mod revive;
mod routine;
mod start_backtrack;

use crate::action::ActionKind;

pub use boosted::Boosted;
pub use come_back::ComeBack;
pub use damage::Damage;
pub use move_bond::MoveBond;
pub use raise::{Raise, Raising, StillShort};
pub use revive::Revive;
pub use routine::{Routine, Task};
pub use start_backtrack::StartBacktrack;

pub const ALL: &[&ActionKind] = &[
    &Boosted::KIND,
    &ComeBack::KIND,
    &Damage::KIND,
    &MoveBond::KIND,
    &Raise::KIND,
    &Revive::KIND,
    &Routine::KIND,
    &StartBacktrack::KIND,
];
