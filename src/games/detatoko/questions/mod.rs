//! Detatoko Saga questions.

mod chart;
mod odds;
mod versus;

pub use chart::Chart;
pub use odds::Odds;
pub use versus::Versus;
