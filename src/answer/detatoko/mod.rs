//! Detatoko Saga questions.

mod chart;
mod odds;
mod versus;

pub use chart::Chart;
pub use odds::Odds;
pub use versus::Versus;

use crate::answer::Knob;

const RANK: Knob = Knob("rank");
