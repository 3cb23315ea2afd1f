//! Putting an event into words and controls, for one viewer and in one language. Any front end can draw the result.
//!
//! It reads the world only through `Visible`, so it can't tell what its viewer may not know.

mod attack;
mod attack_controls;
mod attacks_list;
mod board;
mod call;
mod effects;
mod enemies;
mod log;
mod panel;
mod reply;
mod result;
mod session;
mod show;

pub use enemies::encounter;
pub use log::log_entries;
pub use reply::{Control, MENU_LENGTH, Menu, MenuOptions, Reply, Tap, fitted};
pub use result::shown_again;
pub use show::{Shown, receipt, show};
