//! What a button, a menu's option or a dialog does, and how that is carried in its id.

mod kinds;
mod packing;

pub use kinds::{Button, DialogKind, RowsWanted, Unfinished, Verb};
pub use packing::{Click, Packed};
