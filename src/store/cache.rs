//! What every reply reads, kept for a few seconds.

use dashmap::DashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

/// How long another process's change can go unseen.
const LIFETIME: Duration = Duration::from_secs(3);
/// What an entry counts for beside its contents: generous, so that the map itself stays small.
const ENTRY_BYTES: usize = 1024;

pub struct Cache<K, V> {
    entries: DashMap<K, (Stamp, V)>,
    bytes: AtomicUsize,
    most_bytes: usize,
    writes: AtomicU64,
}

/// Taken before a read, so that a read which a write overtook is never served.
#[derive(Clone, Copy)]
pub struct Stamp {
    at: Instant,
    writes: u64,
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            entries: DashMap::new(),
            bytes: AtomicUsize::new(0),
            most_bytes,
            writes: AtomicU64::new(0),
        }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp {
            at: Instant::now(),
            writes: self.writes.load(SeqCst),
        }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let entry = self.entries.get(key)?;
        let (stamp, value) = &*entry;
        (stamp.at.elapsed() < LIFETIME && stamp.writes == self.writes.load(SeqCst))
            .then(|| value.clone())
    }

    /// A full cache starts again: its entries were about to expire anyway.
    pub fn put(&self, key: K, stamp: Stamp, value: V, bytes: usize) {
        let bytes = bytes + ENTRY_BYTES;
        if self.bytes.fetch_add(bytes, SeqCst) + bytes > self.most_bytes {
            self.entries.clear();
            self.bytes.store(bytes, SeqCst);
        }
        self.entries.insert(key, (stamp, value));
    }

    /// Writes are rare beside reads, so each simply outdates everything.
    pub fn outdate(&self) {
        self.writes.fetch_add(1, SeqCst);
        self.entries.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_within_its_size() {
        let cache = Cache::new(10 * ENTRY_BYTES);
        (0..1000).for_each(|key| cache.put(key, cache.stamp(), key, 0));
        assert!(cache.entries.len() <= 10);
        assert_eq!(cache.get(&999), Some(999));
    }

    #[test]
    fn it_serves_nothing_old_or_overtaken() {
        let cache = Cache::new(1 << 20);
        let before = cache.stamp();
        cache.outdate();
        cache.put(1, before, "overtaken", 0);
        cache.put(
            2,
            Stamp {
                at: Instant::now() - LIFETIME,
                ..cache.stamp()
            },
            "old",
            0,
        );
        assert_eq!((cache.get(&1), cache.get(&2)), (None, None));
    }
}
