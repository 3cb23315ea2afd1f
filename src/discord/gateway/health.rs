//! How many of this process's shards are connected.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

#[derive(Default)]
pub struct Health {
    connected: AtomicUsize,
    expected: AtomicUsize,
}

impl Health {
    pub fn connected(&self) -> usize {
        self.connected.load(SeqCst)
    }

    /// Zero until the gateway is opened.
    pub fn expected(&self) -> usize {
        self.expected.load(SeqCst)
    }

    pub(super) fn expect(&self, shards: usize) {
        self.expected.store(shards, SeqCst);
    }

    pub(super) fn shard_connected(&self) {
        self.connected.fetch_add(1, SeqCst);
    }

    pub(super) fn shard_dropped(&self) {
        self.connected.fetch_sub(1, SeqCst);
    }
}
