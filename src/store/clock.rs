//! Revisions, which follow the clock.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::table::Revision;

/// A row which is erased and made again never has a revision that it had before.
pub fn next_revision(read_at: Revision) -> Revision {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH);
    (read_at + 1).max(since_1970.unwrap_or_default().as_micros() as Revision)
}
