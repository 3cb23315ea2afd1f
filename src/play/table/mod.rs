//! What several people do together: called checks, fights, attacks and opposed rolls.
//!
//! `execute.rs` locks the channel, loads a `Table` and saves it. The other files change that table, or draw it.

mod act;
mod allies;
mod attack;
mod attack_view;
mod board;
mod call;
mod choices;
mod command;
mod correction;
mod damage;
mod execute;
mod fight;

mod log;
mod opposed;
mod panel;
mod perform;
mod press;
mod routing;
mod state;
#[cfg(test)]
mod tests;
mod turns;
mod view;

pub use command::TableCommand;
pub use press::Press;
pub use routing::{Aim, Route};
pub use view::{Control, Form, Placement, Shown, View, fitted};
