//! Double Cross 3rd: a pool of d10 that explodes on the crit, of which the best chain counts.

mod achievement;
mod adjustment;
pub mod attack;
pub mod backtrack;
mod bonus;
mod check;
pub mod choice;
pub mod damage;
pub mod defence;
pub mod exchange;
pub mod fight;
pub mod forecast;
pub mod peril;
mod pool;
pub mod reaction;
pub mod recovery;
pub mod rescue;

mod tags;
#[cfg(test)]
mod tests;
pub mod titus;

pub use achievement::{Achievement, Totals};
pub use adjustment::Adjustment;
pub use bonus::BonusTable;
pub use check::Check;
pub use pool::{Crit, Pool};
pub use tags::{Amount, CLAW, DOMINION, FAIRY, POWER, POWER_DICE, Tags};

use crate::odds::limits::Limit;

pub const CRIT: Limit = Limit::new("crit", 2, 11);
pub const CRIT_FLOOR: Limit = Limit::new("crit-floor", CRIT.min, 10);
pub const ENCROACHMENT: Limit = Limit::new("encroachment", 0, 9999);
pub const DEFAULT_CRIT: i32 = 10;
