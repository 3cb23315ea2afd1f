//! The connection to Discord, and all that works round serenity and poise.
//!
//! serenity's shards are not used. They hand over an event only after parsing it, which silently
//! empties a dialog made of labels. They also resume at the wrong address, retry final close codes,
//! and identify without counting. So the socket is read here, and interactions are then given to
//! serenity's models and to poise in a form that they accept.

mod framework;
mod health;
mod identifies;
mod incoming;
mod message;
mod pressed;
mod reduce;
mod shard;
mod socket;
mod submission;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use framework::{CommandError, Framework};
pub use health::Health;
use identifies::Identifies;
pub use incoming::{Incoming, Listener, Unreadable};
pub use message::{Addressing, ChatMessage, id_in, is_thread, own_thread};
pub use pressed::PressedMessage;
use shard::{Shard, Shared};
pub use submission::{Submission, Upload};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::api::Api;
use crate::answer::Text;

const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Which of the bot's shards this process runs.
pub struct Sharding {
    total: u32,
    own: RangeInclusive<u32>,
}

impl Sharding {
    /// Takes Discord's advice for what isn't given, and fails if the shards could not all connect today.
    pub async fn decide(
        api: &Api,
        total: Option<u32>,
        own: Option<RangeInclusive<u32>>,
    ) -> Result<Self, Text> {
        let advice = api.gateway().await.map_err(|error| error.explain())?;
        let total = total.unwrap_or(advice.shards).max(1);
        let own = own.unwrap_or(0..=total - 1);
        let limit = advice.session_start_limit;
        if identifies::spendable(&limit) < own.clone().count() as u64 {
            let minutes = limit.reset_after.div_ceil(60_000) as usize;
            return Err(text!("host-no-sessions-left", minutes = minutes));
        }
        Ok(Self { total, own })
    }
}

pub struct Gateway {
    shards: JoinSet<Result<(), Text>>,
    stop: CancellationToken,
}

impl Gateway {
    pub fn open(
        api: &Api,
        sharding: Sharding,
        health: &Arc<Health>,
        reads_content: &Arc<AtomicBool>,
        listener: Listener,
    ) -> Self {
        let stop = CancellationToken::new();
        let shared = Arc::new(Shared {
            api: api.clone(),
            total: sharding.total,
            identifies: Identifies::new(api.clone()),
            health: Arc::clone(health),
            reads_content: Arc::clone(reads_content),
            listener,
            stop: stop.clone(),
        });
        health.expect(sharding.own.clone().count());
        let mut shards = JoinSet::new();
        for id in sharding.own {
            shards.spawn(Shard::new(id, Arc::clone(&shared)).run());
        }
        Self { shards, stop }
    }

    /// Waits for what reconnecting can't mend.
    pub async fn fault(&mut self) -> Text {
        match self.shards.join_next().await {
            Some(Ok(Err(fault))) => fault,
            _ => text!("host-shard-stopped"),
        }
    }

    /// Says goodbye, if that can be done at once.
    pub async fn close(mut self) {
        self.stop.cancel();
        let all_closed = async { while self.shards.join_next().await.is_some() {} };
        let _ = tokio::time::timeout(GOODBYE_TIME, all_closed).await;
    }
}
