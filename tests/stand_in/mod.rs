//! A stand-in for Discord on loopback, gateway and REST, that drives the real binary from outside.

pub mod bcdice;
mod chat;
mod commands;
mod contract;
mod gateway;
mod interactions;
mod payloads;
mod player;
mod process;
mod reply;
mod rest;
mod typing;

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

pub use gateway::Frame;
pub use player::Player;
pub use process::{Process, TOKEN};
pub use reply::Reply;
pub use rest::Fault;
use serde_json::Value as Json;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::watch;

/// Only reached when something is broken; no test depends on speed.
pub const PATIENCE: Duration = Duration::from_secs(60);
const APPLICATION: &str = "1001";
/// The role that Discord makes for the bot on each server.
pub const BOTS_ROLE: u64 = 2002;

#[derive(Default)]
pub struct State {
    pub shards: u64,
    /// What the developer portal holds.
    pub application: Json,
    pub commands: Vec<Json>,
    pub registrations: usize,
    /// What happens to the next registrations, one each.
    pub registration_faults: VecDeque<Fault>,
    pub identifies: Vec<Json>,
    pub identifies_left: u64,
    /// The path at which each resume arrived.
    pub resumes: Vec<String>,
    /// In place of the stand-in's own address for resuming.
    pub resume_url: Option<String>,
    pub heartbeat_milliseconds: u64,
    /// The sequence number in each heartbeat.
    pub heartbeats: Vec<Json>,
    pub ignoring_heartbeats: bool,
    /// The code of each close that the bot sent.
    pub goodbyes: Vec<u16>,
    /// What happens to the next replies, one each.
    pub faults: VecDeque<Fault>,
    /// The time of a round trip. Discord acts on a request when half of it has passed.
    pub latency: Duration,
    /// How many interactions were first answered after Discord's three seconds, and so were refused.
    pub expired: usize,
    pub edits: usize,
    /// A path, and the status it is answered with.
    pub broken: Option<(&'static str, u16)>,
    /// Connections are accepted and never greeted.
    pub silent: bool,
    /// The close code that answers every attempt to resume.
    pub refusing_resumes: Option<u16>,
    pub connections: usize,
    /// How many requests have come with replies.
    pub attempts: usize,
    /// Every message that was posted to a channel.
    pub posts: Vec<Reply>,
    /// The `x-ratelimit-reset-after` of the next post, which then uses up its channel's limit.
    pub next_post_exhausts: Option<f64>,
    /// Whether an identify that asks for Message Content is refused, whatever the application's flags say.
    pub refusing_content: bool,
    /// As under slowmode: every reply is private, and only the callback's answer says so.
    pub forcing_private: bool,
    /// How often a channel was asked for.
    pub channel_reads: usize,
    channels: HashMap<String, Json>,
    sockets: HashMap<u64, UnboundedSender<Frame>>,
    /// By their tokens.
    interactions: HashMap<String, interactions::Open>,
    /// By the token of each interaction that has been answered, the message that it can still edit.
    originals: HashMap<String, u64>,
    /// What was sent after an interaction's own reply.
    pub follow_ups: Vec<Reply>,
    uploads: Vec<Vec<u8>>,
    /// Each message that has been edited, as it now stands.
    edited: HashMap<u64, watch::Sender<Reply>>,
    serial: u64,
}

#[derive(Clone)]
pub struct Discord {
    address: std::net::SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Discord {
    pub async fn start(shards: u64) -> Self {
        use axum::serve::ListenerExt;
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = State {
            shards,
            application: payloads::application(),
            identifies_left: 1000,
            heartbeat_milliseconds: 41_250,
            ..State::default()
        };
        let discord = Self {
            address: listener.local_addr().unwrap(),
            state: Arc::new(Mutex::new(state)),
        };
        let routes = rest::routes()
            .fallback(gateway::accept)
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub async fn until(&self, holds: impl Fn(&State) -> bool) {
        eventually(async || holds(&self.state())).await;
    }

    /// A message, as soon as an edit has made this hold of its description.
    pub async fn edited_until(&self, message: u64, holds: impl Fn(&str) -> bool) -> Reply {
        let mut edits = self.state().watch(message);
        let says = |edit: &Reply| holds(edit.parts()[2]);
        let shown = tokio::time::timeout(PATIENCE, edits.wait_for(says)).await;
        shown.expect("it was never shown").unwrap().clone()
    }

    pub fn push(&self, shard: u64, frame: Frame) {
        self.state().sockets[&shard].send(frame).unwrap();
    }
}

pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !holds().await {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// A new id for something that Discord made this long ago.
pub fn snowflake(age: Duration) -> String {
    const DISCORD_EPOCH: u64 = 1_420_070_400_000;
    static MADE: AtomicU64 = AtomicU64::new(0);
    let made = (SystemTime::now() - age)
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as u64;
    (((made - DISCORD_EPOCH) << 22) | (MADE.fetch_add(1, Ordering::Relaxed) % (1 << 22)))
        .to_string()
}
