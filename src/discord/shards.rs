//! Which shards are connected, and whether Discord has turned one away for good.
//!
//! serenity tells neither: it retries close codes 4010 to 4012, spending the day's identifies, and
//! calls a shard connected while it resumes. Both show in its log events, so those are watched.
//! That is why its version is pinned; the gateway tests fail if the wording changes.

use dashmap::DashMap;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;
use tokio::sync::SetOnce;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// What serenity logs, and what it means.
const FINAL_CLOSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, invalid shard: check `shard_count` and `shard_range`"),
    ("Shard has too many guilds", "4011, sharding required: raise `shard_count`, or leave it unset"),
    ("Unknown unclean close 4012", "4012, invalid API version: upgrade Saiyomi"),
];

#[derive(Default)]
pub struct Shards {
    connected: DashMap<u32, bool>,
    final_close: SetOnce<&'static str>,
}

impl Shards {
    pub(super) fn expect(&self, range: RangeInclusive<u32>) {
        range.for_each(|shard| self.set(shard, false));
    }

    pub(super) fn set(&self, shard: u32, connected: bool) {
        if self.connected.insert(shard, connected).is_some_and(|before| before != connected) {
            tracing::info!(shard, "{}", if connected { "connected" } else { "connection lost" });
        }
    }

    /// How many are connected, and how many should be.
    pub fn count(&self) -> (usize, usize) {
        (self.connected.iter().filter(|shard| *shard.value()).count(), self.connected.len())
    }

    pub(super) async fn final_close(&self) -> &'static str {
        self.final_close.wait().await
    }

    pub fn watcher<S: Subscriber + for<'a> LookupSpan<'a>>(self: &Arc<Self>) -> impl Layer<S> + use<S> {
        let watched = |event: &Metadata| {
            let source = matches!(
                event.target(),
                "serenity::gateway::shard" | "serenity::gateway::bridge::shard_manager"
            );
            source && event.is_event() && *event.level() <= Level::DEBUG
        };
        Watcher(Arc::clone(self)).with_filter(filter_fn(watched))
    }
}

struct Watcher(Arc<Shards>);

impl<S: Subscriber> Layer<S> for Watcher {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut message = String::new();
        event
            .record(&mut |_: &Field, value: &dyn std::fmt::Debug| write!(message, "{value:?}").unwrap_or(()));
        if let Some((_, meaning)) = FINAL_CLOSES.iter().find(|close| message.contains(close.0)) {
            let _ = self.0.final_close.set(meaning);
        }
        if message.contains("Attempting to resume") || message.starts_with("Restarting shard") {
            let first_number =
                message.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
            first_number.into_iter().for_each(|shard| self.0.set(shard, false));
        }
    }
}
