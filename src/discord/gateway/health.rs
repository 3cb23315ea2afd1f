//! How many of this process's shards are connected.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use tokio::sync::Notify;

#[derive(Default)]
pub struct Health {
    connected: AtomicUsize,
    expected: AtomicUsize,
    connection: Notify,
}

impl Health {
    pub fn connected(&self) -> usize {
        self.connected.load(SeqCst)
    }

    /// Zero until the gateway is opened.
    pub fn expected(&self) -> usize {
        self.expected.load(SeqCst)
    }

    /// Waits until a shard has connected. It is for one caller, once.
    pub async fn first_connection(&self) {
        self.connection.notified().await;
    }

    pub(super) fn expect(&self, shards: usize) {
        self.expected.store(shards, SeqCst);
    }

    pub(super) fn shard_connected(&self) {
        self.connected.fetch_add(1, SeqCst);
        self.connection.notify_one();
    }

    pub(super) fn shard_dropped(&self) {
        self.connected.fetch_sub(1, SeqCst);
    }
}
