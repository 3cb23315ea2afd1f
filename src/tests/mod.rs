//! Tests that take the engine and the games together.

mod answers;
mod layout;
mod messages;
mod palettes;
mod properties;
mod shorthand;
mod typed;
mod work;

pub use shorthand::{answer, answered, ask, dialect, line, reader};
