//! Permission to start a session. Discord allows a bot 1,000 a day, and resets its token beyond that.

use crate::discord::api::{Api, ApiError};
use serenity::all::SessionStartLimit;
use std::time::Duration;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

/// Left unspent, for other processes that ask at the same moment.
const RESERVE: u64 = 10;
/// Discord takes one identify in this time.
const SPACING: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub fn spendable(limit: &SessionStartLimit) -> u64 {
    limit.remaining.saturating_sub(RESERVE)
}

pub struct Identifies {
    api: Api,
    next_turn: Mutex<Instant>,
}

/// Keeps the other shards waiting until it is dropped, and for the spacing after that.
pub struct Turn<'a> {
    pub gateway_url: String,
    next_turn: MutexGuard<'a, Instant>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.next_turn = Instant::now() + SPACING;
    }
}

impl Identifies {
    pub fn new(api: Api) -> Self {
        Self {
            api,
            next_turn: Mutex::new(Instant::now()),
        }
    }

    /// Asks Discord every time: only its count covers all of the bot's shards and processes.
    pub async fn turn(&self) -> Result<Turn<'_>, ApiError> {
        let next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        loop {
            let advice = self.api.gateway().await?;
            let limit = advice.session_start_limit;
            if spendable(&limit) > 0 {
                return Ok(Turn {
                    gateway_url: advice.url,
                    next_turn,
                });
            }
            let renewal = Duration::from_millis(limit.reset_after);
            tracing::warn!(
                "Discord allows no more connections today; a shard waits {} s for them",
                renewal.as_secs()
            );
            sleep(renewal.clamp(SPACING, LONGEST_WAIT)).await;
        }
    }
}
