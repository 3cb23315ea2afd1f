//! Which shards are connected, and when reconnecting has stopped helping.
//!
//! serenity tells neither: it retries close codes 4010 to 4012, reconnects without a pause, and calls
//! a shard connected while it resumes. All of it shows in its log events, so those are watched.
//! That is why its version is pinned; the gateway tests fail if the wording changes.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};
use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// What serenity logs, and what it means.
const FINAL_CLOSES: [(&str, &str); 3] = [
    (
        "Sent invalid shard data",
        "4010, invalid shard: check `shard_count` and `shard_range`",
    ),
    (
        "Shard has too many guilds",
        "4011, sharding required: raise `shard_count`, or leave it unset",
    ),
    (
        "Unknown unclean close 4012",
        "4012, invalid API version: upgrade Saiyomi",
    ),
];

/// At this pace, a shard stays under Discord's 1,000 identifies a day.
const MOST_DROPS: u32 = 6;
const DROP_WINDOW: Duration = Duration::from_secs(600);
const LONGEST_OUTAGE: Duration = Duration::from_secs(60);
/// Shards connect one after another.
const PER_SHARD: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Final(&'static str),
    /// A fresh start, after a pause, may mend it.
    Stuck(&'static str),
}

struct Shard {
    down_since: Option<Instant>,
    drops: u32,
    counted_from: Instant,
}

#[derive(Default)]
struct State {
    shards: BTreeMap<u32, Shard>,
    /// A connection that was given up may still talk; only the present one is heard.
    thread: Option<ThreadId>,
}

#[derive(Default)]
pub struct Shards {
    state: Mutex<State>,
    alarm: watch::Sender<Option<Alarm>>,
}

impl Shards {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts afresh, with the calling thread as the connection's.
    pub(super) fn expect(&self, range: RangeInclusive<u32>) {
        let now = Instant::now();
        let shards = range
            .map(|id| {
                (
                    id,
                    Shard {
                        down_since: Some(now),
                        drops: 0,
                        counted_from: now,
                    },
                )
            })
            .collect();
        *self.state() = State {
            shards,
            thread: Some(thread::current().id()),
        };
    }

    pub(super) fn give_up(&self) {
        let mut state = self.state();
        state.thread = None;
        state
            .shards
            .values_mut()
            .for_each(|shard| shard.down_since = Some(Instant::now()));
        self.alarm.send_replace(None);
    }

    fn change<T>(&self, id: u32, change: impl FnOnce(&mut Shard) -> T) -> Option<T> {
        let mut state = self.state();
        let heard = state.thread == Some(thread::current().id());
        state.shards.get_mut(&id).filter(|_| heard).map(change)
    }

    pub(super) fn connected(&self, id: u32) {
        if self.change(id, |shard| shard.down_since = None).is_some() {
            tracing::info!(shard = id, "connected");
        }
    }

    fn dropped(&self, id: u32) {
        self.change(id, |shard| {
            if shard.counted_from.elapsed() > DROP_WINDOW {
                (shard.drops, shard.counted_from) = (0, Instant::now());
            }
            shard.drops += 1;
            shard.down_since.get_or_insert_with(Instant::now);
            if shard.drops > MOST_DROPS {
                self.raise(Alarm::Stuck("a shard keeps losing its connection"));
            }
        });
    }

    fn raise(&self, alarm: Alarm) {
        self.alarm
            .send_modify(|first| *first = first.or(Some(alarm)));
    }

    /// How many are connected, and how many should be.
    pub fn count(&self) -> (usize, usize) {
        let shards = &self.state().shards;
        (
            shards
                .values()
                .filter(|shard| shard.down_since.is_none())
                .count(),
            shards.len(),
        )
    }

    /// serenity's attempts to connect have no timeout.
    pub(super) fn is_stalled(&self, now: Instant) -> bool {
        let shards = &self.state().shards;
        let longest = LONGEST_OUTAGE + PER_SHARD * shards.len() as u32;
        shards
            .values()
            .filter_map(|shard| shard.down_since)
            .any(|since| now.duration_since(since) > longest)
    }

    pub(super) async fn alarm(&self) -> Option<Alarm> {
        *self
            .alarm
            .subscribe()
            .wait_for(Option::is_some)
            .await
            .ok()?
    }

    pub fn watcher<S: Subscriber + for<'a> LookupSpan<'a>>(
        self: &Arc<Self>,
    ) -> impl Layer<S> + use<S> {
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
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            write!(message, "{value:?}").unwrap_or(())
        });
        if let Some((_, meaning)) = FINAL_CLOSES.iter().find(|close| message.contains(close.0)) {
            self.0.raise(Alarm::Final(meaning));
        }
        if message.contains("Attempting to resume") || message.starts_with("Restarting shard") {
            let first_number = message
                .split(|c: char| !c.is_ascii_digit())
                .find_map(|digits| digits.parse().ok());
            first_number
                .into_iter()
                .for_each(|shard| self.0.dropped(shard));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_that_stays_down_is_stalled() {
        let (shards, later) = (
            Shards::default(),
            Instant::now() + Duration::from_secs(3600),
        );
        shards.expect(0..=1);
        shards.connected(0);
        assert!(!shards.is_stalled(Instant::now()) && shards.is_stalled(later));
        shards.connected(1);
        assert!(!shards.is_stalled(later));
        thread::scope(|scope| scope.spawn(|| shards.dropped(1)).join().unwrap());
        assert_eq!(shards.count(), (2, 2));
        shards.dropped(1);
        assert!(shards.is_stalled(later));
    }
}
