//! The random tables that a group pastes in, such as a weather table, and rolls by name.

mod label;
mod lines;
mod mention;
mod read;
mod table;
#[cfg(test)]
mod tests;

pub use mention::TableRoll;
pub use read::{TABLE_BYTES, TableError, TableFault, read_tables};
pub use table::{RandomTable, RandomTables, TableRow};
