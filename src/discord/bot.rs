//! What every interaction shares, and the limits that keep one user or a crowd from taking it all.

use super::{Api, SheetSites};
use crate::play::Play;
use crate::store::Id;
use governor::{DefaultKeyedRateLimiter, Quota};
use std::num::NonZeroU32;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// Typing sends a request for nearly every key.
const SUGGESTIONS_PER_COMMAND: u32 = 5;

pub struct Bot {
    pub(super) api: Api,
    pub play: Play,
    pub(super) sheet_sites: SheetSites,
    pub(super) commands: RateLimit,
    pub(super) suggestions: RateLimit,
}

impl Bot {
    pub fn new(api: Api, play: Play, sheet_sites: SheetSites, per_minute: u32) -> Self {
        Self {
            api,
            play,
            sheet_sites,
            commands: RateLimit::new(per_minute),
            suggestions: RateLimit::new(per_minute.saturating_mul(SUGGESTIONS_PER_COMMAND)),
        }
    }
}

/// So many a minute for each user, all of which may come at once.
pub(super) struct RateLimit {
    limiter: Option<DefaultKeyedRateLimiter<Id>>,
    uses: AtomicU32,
}

impl RateLimit {
    fn new(per_minute: u32) -> Self {
        Self {
            limiter: NonZeroU32::new(per_minute)
                .map(|rate| DefaultKeyedRateLimiter::keyed(Quota::per_minute(rate))),
            uses: 0.into(),
        }
    }

    pub fn admits(&self, user: Id) -> bool {
        const SWEEP_EVERY: u32 = 1024;
        let Some(limiter) = &self.limiter else {
            return true;
        };
        if self.uses.fetch_add(1, Relaxed).is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(&user).is_ok()
    }
}
