//! What every reply reads, kept for a few seconds.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::database::KeyedMutex;

/// How long another process's change can go unseen.
const LIFETIME: Duration = Duration::from_secs(3);
/// What an entry counts for beside its contents: generous, so that the map itself stays small.
const ENTRY_BYTES: usize = 1024;

pub struct Cache<K, V> {
    contents: Mutex<Contents<K, V>>,
    most_bytes: usize,
    readers: KeyedMutex<K>,
}

struct Contents<K, V> {
    entries: HashMap<K, Entry<V>>,
    bytes: usize,
    /// Counts up at every write, and so tells which reads a write overtook.
    writes: u64,
    /// The count at each key's last write.
    written: HashMap<K, u64>,
    /// The count when `written` was last emptied, which stands for every key that isn't in it.
    emptied: u64,
}

struct Entry<V> {
    read_at: Instant,
    value: V,
    bytes: usize,
}

/// A value, and about how much memory it takes.
pub struct Weighed<V> {
    pub value: V,
    pub bytes: usize,
}

/// Taken before a read, so that a read which a write overtook is never served.
#[derive(Clone, Copy)]
pub struct Stamp {
    at: Instant,
    writes: u64,
}

impl<K: Eq + Hash, V> Contents<K, V> {
    /// Keeps the entries that `is_kept` picks. Reads that are under way are not kept, since their keys are unknown.
    fn keep_only(&mut self, is_kept: impl Fn(&K, &Entry<V>) -> bool) {
        self.entries.retain(|key, entry| is_kept(key, entry));
        self.written.clear();
        self.emptied = self.writes;
        self.bytes = self.entries.values().map(|entry| entry.bytes).sum();
    }

    /// A full cache drops what has expired, and starts again if that doesn't free a quarter.
    fn make_room(&mut self, bytes: usize, most_bytes: usize) {
        if self.bytes + bytes > most_bytes {
            self.keep_only(|_, entry| entry.read_at.elapsed() < LIFETIME);
            if self.bytes + bytes > most_bytes / 4 * 3 {
                self.keep_only(|_, _| false);
            }
        }
        self.bytes += bytes;
    }

    fn remove(&mut self, key: &K) {
        if let Some(entry) = self.entries.remove(key) {
            self.bytes -= entry.bytes;
        }
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new(most_bytes: usize) -> Self {
        let contents = Contents {
            entries: HashMap::new(),
            bytes: 0,
            writes: 0,
            written: HashMap::new(),
            emptied: 0,
        };
        Self {
            contents: Mutex::new(contents),
            most_bytes,
            readers: KeyedMutex::new(),
        }
    }

    fn contents(&self) -> MutexGuard<'_, Contents<K, V>> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The value that is kept, or else the one that `read` gives. Many who want one key read it once.
    pub async fn get_or_read<E>(
        &self,
        key: K,
        read: impl Future<Output = Result<Weighed<V>, E>>,
    ) -> Result<V, E> {
        if let Some(value) = self.get(&key) {
            return Ok(value);
        }
        let _turn = self.readers.take(key.clone()).await;
        if let Some(value) = self.get(&key) {
            return Ok(value);
        }
        let stamp = self.stamp();
        let read = read.await?;
        let value = read.value.clone();
        self.put(key, stamp, read);
        Ok(value)
    }

    /// For a value that has just been written.
    pub fn replace(&self, key: K, written: Weighed<V>) {
        self.outdate(&key);
        self.put(key, self.stamp(), written);
    }

    /// Even one that is too old for `get_or_read`.
    pub fn known(&self, key: &K) -> Option<V> {
        Some(self.contents().entries.get(key)?.value.clone())
    }

    pub fn stamp(&self) -> Stamp {
        Stamp {
            at: Instant::now(),
            writes: self.contents().writes,
        }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let contents = self.contents();
        let entry = contents.entries.get(key)?;
        if entry.read_at.elapsed() < LIFETIME {
            Some(entry.value.clone())
        } else {
            None
        }
    }

    pub fn put(&self, key: K, stamp: Stamp, Weighed { value, bytes }: Weighed<V>) {
        let mut contents = self.contents();
        let last_write = *contents.written.get(&key).unwrap_or(&contents.emptied);
        if stamp.writes < last_write {
            return;
        }
        let bytes = bytes + ENTRY_BYTES;
        contents.remove(&key);
        contents.make_room(bytes, self.most_bytes);
        contents.entries.insert(
            key,
            Entry {
                read_at: stamp.at,
                value,
                bytes,
            },
        );
    }

    /// Others' entries stay.
    pub fn outdate_where(&self, is_changed: impl Fn(&K) -> bool) {
        let mut contents = self.contents();
        contents.writes += 1;
        contents.keep_only(|key, _| !is_changed(key));
    }

    pub fn outdate(&self, key: &K) {
        let mut contents = self.contents();
        contents.remove(key);
        if !contents.written.contains_key(key) {
            contents.make_room(ENTRY_BYTES, self.most_bytes);
        }
        contents.writes += 1;
        let writes = contents.writes;
        contents.written.insert(key.clone(), writes);
    }

    /// For a write whose keys aren't known.
    pub fn outdate_all(&self) {
        self.outdate_where(|_| true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weightless<V>(value: V) -> Weighed<V> {
        Weighed { value, bytes: 0 }
    }

    #[test]
    fn it_stays_within_its_size() {
        let cache = Cache::new(10 * ENTRY_BYTES);
        for key in 0..1000 {
            cache.outdate(&-key);
            cache.put(key, cache.stamp(), weightless(key));
        }
        assert_eq!(cache.get(&999), Some(999));
        let contents = cache.contents();
        assert!(contents.entries.len() + contents.written.len() <= 10);
    }

    #[test]
    fn it_serves_nothing_old() {
        let cache = Cache::new(1 << 20);
        let stamp = Stamp {
            at: Instant::now() - LIFETIME,
            ..cache.stamp()
        };
        cache.put(1, stamp, weightless("old"));
        assert_eq!(cache.get(&1), None);
    }

    #[test]
    fn a_write_outdates_its_own_key_even_while_that_is_being_read() {
        let cache = Cache::new(1 << 20);
        let before = cache.stamp();
        cache.put(1, before, weightless("cached"));
        cache.put(2, before, weightless("another's"));
        cache.outdate(&1);
        assert_eq!(cache.get(&1), None);
        cache.put(1, before, weightless("overtaken"));
        cache.put(3, before, weightless("being read"));
        assert_eq!(cache.get(&1), None);
        assert_eq!(cache.get(&2), Some("another's"));
        assert_eq!(cache.get(&3), Some("being read"));

        cache.outdate_all();
        cache.put(3, before, weightless("overtaken"));
        assert_eq!(cache.get(&2), None);
        assert_eq!(cache.get(&3), None);
    }
}
