//! Double Cross questions.

mod attack;
mod backtrack;
mod chart;
mod odds;
mod rescue;
mod titus;

pub use attack::Attack;
pub use backtrack::Backtrack;
pub use chart::Chart;
pub use odds::Odds;
pub use rescue::Rescue;
pub use titus::Titus;

use super::rules::{self, Pool};
use crate::answer::question::Kind;
use crate::notation::Check;
use serde::Serialize;

/// What a player can do before a roll.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Boost {
    LowerCrit,
    AddDice,
    Reroll,
}

#[derive(Clone, Copy, Serialize)]
struct BoostedMeans {
    lower_crit: Option<f64>,
    add_dice: f64,
}

fn check(pool: Pool, target: impl Into<Option<i32>>) -> Check {
    rules::Check {
        pool,
        target: target.into(),
    }
    .into()
}

/// A pool's name on a chart. The modifier is the same on every line, so it is left out.
fn label(pool: Pool) -> String {
    format!("{}DX{}", pool.dice(), pool.crit().value())
}

pub const ALL: &[&Kind] = &[
    &Odds::KIND,
    &Chart::KIND,
    &Titus::KIND,
    &Rescue::KIND,
    &Attack::KIND,
    &Backtrack::KIND,
];
