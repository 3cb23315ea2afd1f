//! Characters, presets, events, parties, fights, sessions and settings, in SQLite or PostgreSQL.
//!
//! Play is read through caches, and written by one [`Commit`] that checks the revisions of what it overwrites.

mod backup;
mod book_rows;
mod cache;
mod characters;
mod clock;
mod commit;
mod copy;
mod database;
mod encounters;
mod error;
mod events;
mod expiry;
mod forget;
mod group;
mod handle;
mod json;
mod library;
mod long_buttons;
mod new_event;
mod panels;
mod private_replies;
mod random_tables;
mod room;
mod roster;
mod sessions;
mod settings;
mod table_write;
mod tables;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod usage;

pub use backup::{BackupError, back_up, restore};
pub use characters::PRESETS;
pub use commit::Commit;
pub use copy::{CopyError, Progress, copy_to_postgres};
pub use database::{
    Committed, IN_MEMORY, KeyedMutex, StoreError, Turn, has_data, resolve_url, sqlite_path,
};
pub use error::RequestError;
pub use group::Giver;
pub use handle::{Freshness, Store};
pub use new_event::NewEvent;
#[cfg(test)]
pub use room::Owner;
pub use sessions::{MOST_ENTRIES, SessionLog};
pub use settings::Scope;
