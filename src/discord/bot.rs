//! What every interaction shares, and the limits that keep one user or a crowd from taking it all.

use super::{Api, SheetSites};
use crate::store::{Id, Store, Turns};
use governor::{DefaultKeyedRateLimiter, Quota};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;
use tokio::sync::Semaphore;

/// Typing sends a request for nearly every key.
const SUGGESTIONS_PER_COMMAND: u32 = 5;

pub struct Bot {
    pub(super) api: Api,
    pub store: Store,
    pub(super) sheet_sites: SheetSites,
    pub(super) commands: Allowance,
    pub(super) suggestions: Allowance,
    workers: Semaphore,
    /// A user waits here before waiting for a worker, so that nobody holds more than one.
    turns: Turns<Id>,
}

pub(super) enum WorkError {
    TooLate,
    Panicked,
}

impl Bot {
    pub fn new(api: Api, store: Store, sheet_sites: SheetSites, per_minute: u32) -> Self {
        let workers = Semaphore::new(
            std::thread::available_parallelism()
                .map_or(1, usize::from)
                .clamp(2, 16),
        );

        Self {
            api,
            store,
            sheet_sites,
            commands: Allowance::new(per_minute),
            suggestions: Allowance::new(per_minute.saturating_mul(SUGGESTIONS_PER_COMMAND)),
            workers,
            turns: Turns::new(),
        }
    }

    /// Computes off the gateway's threads, a few jobs at a time. One that can't start by `deadline` never does.
    pub(super) async fn work<T: Send + 'static>(
        &self,
        user: Id,
        deadline: Instant,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        let turn = tokio::time::timeout_at(deadline.into(), async {
            (self.turns.take(user).await, self.workers.acquire().await)
        })
        .await;
        let _turn = turn.map_err(|_| WorkError::TooLate)?;
        tokio::task::spawn_blocking(job)
            .await
            .map_err(|_| WorkError::Panicked)
    }
}

/// So many a minute for each user, all of which may come at once.
pub(super) struct Allowance {
    limiter: Option<DefaultKeyedRateLimiter<Id>>,
    uses: AtomicU32,
}

impl Allowance {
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn bot() -> Bot {
        Bot::new(
            Api::new("unused", None).unwrap(),
            Store::new("sqlite::memory:").unwrap(),
            SheetSites::new(Vec::new()).unwrap(),
            0,
        )
    }

    #[tokio::test]
    async fn a_panic_costs_one_job() {
        let (bot, later) = (bot(), Instant::now() + Duration::from_secs(60));
        assert!(matches!(
            bot.work(1, later, || panic!("on purpose")).await,
            Err::<(), _>(WorkError::Panicked)
        ));
        assert!(matches!(bot.work(1, later, || 7).await, Ok(7)));
    }

    #[tokio::test]
    async fn one_user_never_holds_a_second_worker() {
        let bot = bot();
        let soon = || Instant::now() + Duration::from_millis(50);
        let _first = bot.turns.take(1).await;
        assert!(matches!(
            bot.work(1, soon(), || ()).await,
            Err(WorkError::TooLate)
        ));
        assert!(bot.work(2, soon(), || ()).await.is_ok());
    }

    #[tokio::test]
    async fn a_job_that_cannot_start_in_time_is_dropped() {
        let bot = bot();
        let _all = bot
            .workers
            .acquire_many(bot.workers.available_permits() as u32)
            .await;
        assert!(matches!(
            bot.work(1, Instant::now(), || ()).await,
            Err(WorkError::TooLate)
        ));
    }
}
