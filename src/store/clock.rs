//! The time, as it is stored.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::table::Revision;

fn since_1970() -> Duration {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
}

/// In Unix seconds.
pub fn now() -> i64 {
    since_1970().as_secs() as i64
}

/// It follows the clock, so that a row which is erased and made again never has a revision that it had before.
pub fn next_revision(read_at: Revision) -> Revision {
    (read_at + 1).max(since_1970().as_micros() as Revision)
}
