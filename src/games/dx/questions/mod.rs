//! Double Cross questions.

mod attack;
mod backtrack;
mod bonus_dice;
mod boost;
mod boss;
mod chart;
mod choose;
mod common;
mod defence;
mod odds;
mod rescue;
#[cfg(test)]
mod tests;
mod titus;

pub use attack::Attack;
pub use backtrack::Backtrack;
pub use boss::Boss;
pub use chart::ChartSheet;
pub use choose::Choose;
pub use odds::Odds;
pub use rescue::Rescue;
pub use titus::Titus;

use crate::answer::Kind;

pub const ALL: &[&Kind] = &[
    &Odds::KIND,
    &Choose::KIND,
    &ChartSheet::KIND,
    &Titus::KIND,
    &Rescue::KIND,
    &Attack::KIND,
    &Backtrack::KIND,
    &Boss::KIND,
];
