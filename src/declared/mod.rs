//! A game as a declaration: the shape of its commands, a function that scores dice, and its players' remedies.
//!
//! Reading and printing its checks, rolling them, their exact odds, the hint, `/compare` and
//! `/gm difficulty` all follow from that. [`Declaration`] has an example.

mod check;
mod command;
mod declaration;
mod fighting;
mod question;
mod scored;
mod shape;
mod stopping;
mod study;
mod terms;
pub mod usual;

pub use check::DeclaredCheck;
pub use command::{CommandRules, Measure, Remedy, Style, Zone};
pub use declaration::Declaration;
pub use fighting::Fighting;
pub use question::Odds;
pub use shape::{Number, Part, list_of};
pub use terms::Terms;
