//! Tests that take the engine and the games together.

mod advice;
mod answers;
mod circles;
mod declared;
mod layout;
mod messages;
mod never_guess;
mod opposed;
mod palettes;
mod properties;
mod sheets;
mod shorthand;
mod stat_blocks;
mod typed;
mod work;

pub use shorthand::{answer, answered, ask, dialect, line, reader, written_games};
