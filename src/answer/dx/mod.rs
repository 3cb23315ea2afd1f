//! Double Cross questions.

mod attack;
mod backtrack;
mod chart;
mod odds;
mod rescue;
mod titus;

pub use attack::{Attack, Defence, Dodging};
pub use backtrack::Backtrack;
pub use chart::{Chart, View};
pub use odds::{EXTRA_DICE, Odds};
pub use rescue::Rescue;
pub use titus::Titus;

use crate::odds::{Check, dx};

fn check(pool: dx::Pool, target: impl Into<Option<i32>>) -> Check {
    Check::Dx(dx::Check {
        pool,
        target: target.into(),
    })
}

/// A pool's name on a chart. The modifier is the same on every line, so it is left out.
fn label(pool: dx::Pool) -> String {
    format!("{}DX{}", pool.dice(), pool.crit().value())
}
