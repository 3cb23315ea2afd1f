//! An Overed: their sheet, their encroachment, and what they do with a click.

mod advice;
pub mod combos;
pub mod deeds;
mod filling;
mod habits;
mod party;
mod rules;
pub mod standing;
#[cfg(test)]
mod tests;
mod tiers;
mod ytsheet;

pub use habits::Palettes;

pub struct Overed;
