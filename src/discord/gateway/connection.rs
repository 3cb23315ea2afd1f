//! serenity's shards, on a thread of their own.
//!
//! Its runner can spin on a closed socket or wait for ever on a new one, and nothing in its API stops
//! either. With its own runtime it holds up no reply, and dropping it ends every task it started.

use super::Shards;
use super::shards::Alarm;
use crate::discord::dispatch::Dispatcher;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serenity::all::{
    Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, ShardManager,
    ShardManagerOptions,
};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tokio_util::sync::{CancellationToken, DropGuard};

const PULSE: Duration = Duration::from_secs(1);
const MOST_MISSED_PULSES: u32 = 5;

pub struct Plan {
    pub url: String,
    pub total: u32,
    pub range: RangeInclusive<u32>,
}

pub struct Connection {
    manager: Arc<ShardManager>,
    endings: BoxStream<'static, Result<(), GatewayError>>,
    shards: Arc<Shards>,
    /// Counted up from outside, and set back by the thread while it is running properly.
    missed_pulses: Arc<AtomicU32>,
    _thread: DropGuard,
}

impl Connection {
    /// serenity's `Client` is not used: when it can't ask for the gateway's address, it falls back to Discord's own.
    pub fn open(
        Plan { url, total, range }: Plan,
        http: Http,
        dispatcher: &Arc<Dispatcher>,
        shards: &Arc<Shards>,
    ) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let inside = runtime.enter();
        let events = Events {
            dispatcher: Arc::clone(dispatcher),
            shards: Arc::clone(shards),
        };
        let (manager, endings) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(events)],
            framework: Arc::default(),
            shard_index: *range.start(),
            shard_init: range.end() - range.start() + 1,
            shard_total: total,
            ws_url: Arc::new(url.into()),
            http: Arc::new(http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        drop(inside);
        dispatcher.attach(&manager);
        // It only queues the shards, and never fails.
        drop(manager.initialize());

        let (missed_pulses, stop) = (Arc::new(AtomicU32::new(0)), CancellationToken::new());
        let (pulses, stopped, expected) =
            (Arc::clone(&missed_pulses), stop.clone(), Arc::clone(shards));
        std::thread::spawn(move || {
            expected.expect(range);
            runtime.block_on(stopped.run_until_cancelled(async {
                loop {
                    pulses.store(0, Relaxed);
                    tokio::time::sleep(PULSE).await;
                }
            }));
            runtime.shutdown_background();
        });
        Ok(Self {
            manager,
            endings: endings.boxed(),
            shards: Arc::clone(shards),
            missed_pulses,
            _thread: stop.drop_guard(),
        })
    }

    /// Waits for what serenity won't mend by itself.
    pub async fn alarm(&mut self) -> Alarm {
        loop {
            tokio::select! {
                Some(alarm) = self.shards.alarm() => return alarm,
                Some(Err(error)) = self.endings.next() => return Alarm::Final(match error {
                    GatewayError::InvalidAuthentication => "4004, the token was refused: reset it, and set DISCORD_TOKEN",
                    _ => "4013 or 4014, its intents were refused",
                }),
                () = tokio::time::sleep(PULSE) => {}
            }
            if self.missed_pulses.fetch_add(1, Relaxed) >= MOST_MISSED_PULSES {
                return Alarm::Stuck("the gateway's thread is not responding");
            }
            if self.shards.is_stalled(Instant::now()) {
                return Alarm::Stuck("a shard has not connected in time");
            }
        }
    }

    /// Says goodbye, if that can be done at once.
    pub async fn close(self) {
        let _ = tokio::time::timeout(PULSE, self.manager.shutdown_all()).await;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.shards.give_up();
    }
}

struct Events {
    dispatcher: Arc<Dispatcher>,
    shards: Arc<Shards>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => self.dispatcher.take(context, event.interaction),
            Event::Ready(_) | Event::Resumed(_) => self.shards.connected(context.shard_id.0),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                tracing::error!("an interaction could not be read")
            }
            _ => {}
        }
    }
}
