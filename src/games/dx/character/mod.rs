//! An Overed: their sheet, their encroachment, and what they do with a click.

mod advice;
pub mod combos;

mod attacks;
pub mod bonds;
mod bonus;
pub mod boosts;
pub mod counters;
mod doubts;
pub mod fighters;
mod filling;
mod palettes;
mod rules;
mod skills;
pub mod stakes;
#[cfg(test)]
mod tests;
mod tiers;
mod ytsheet;

pub use advice::{has_titus_to_spare, wealth_for};
pub use palettes::Palettes;
pub use skills::is_impulse;

pub struct Overed;
