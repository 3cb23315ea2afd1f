//! An Overed: their sheet, their encroachment, and what they do with a click.

mod habits;

pub use habits::Palettes;
