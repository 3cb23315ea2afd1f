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
}

/// A value, and about how much memory it takes.
pub struct Weighed<V> {
    pub value: V,
    pub bytes: usize,
}

/// Taken before a read, so that a read which a write overtook is never served.
#[derive(Clone, Copy)]
struct Stamp {
    at: Instant,
    writes: u64,
}

impl<K, V> Contents<K, V> {
    fn empty(&mut self) {
        self.entries.clear();
        self.written.clear();
        self.emptied = self.writes;
        self.bytes = 0;
    }

    /// A full cache starts again: most of its entries have expired anyway.
    fn make_room(&mut self, bytes: usize, most_bytes: usize) {
        if self.bytes + bytes > most_bytes {
            self.empty();
        }
        self.bytes += bytes;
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
        let _turn = self.readers.take(key.clone()).await;
        if let Some(value) = self.get(&key) {
            return Ok(value);
        }
        let stamp = self.stamp();
        let Weighed { value, bytes } = read.await?;
        self.put(key, stamp, value.clone(), bytes);
        Ok(value)
    }

    /// For a value that its user checks against the database, and so can't be stale.
    pub fn keep(&self, key: K, value: V, bytes: usize) {
        self.put(key, self.stamp(), value, bytes);
    }

    /// Even one that is too old for `get_or_read`.
    pub fn known(&self, key: &K) -> Option<V> {
        Some(self.contents().entries.get(key)?.value.clone())
    }

    fn stamp(&self) -> Stamp {
        Stamp {
            at: Instant::now(),
            writes: self.contents().writes,
        }
    }

    fn get(&self, key: &K) -> Option<V> {
        let contents = self.contents();
        let entry = contents.entries.get(key)?;
        if entry.read_at.elapsed() < LIFETIME {
            Some(entry.value.clone())
        } else {
            None
        }
    }

    fn put(&self, key: K, stamp: Stamp, value: V, bytes: usize) {
        let mut contents = self.contents();
        let last_write = *contents.written.get(&key).unwrap_or(&contents.emptied);
        if stamp.writes < last_write {
            return;
        }
        contents.make_room(bytes + ENTRY_BYTES, self.most_bytes);
        contents.entries.insert(
            key,
            Entry {
                read_at: stamp.at,
                value,
            },
        );
    }

    /// Others' entries stay. Reads that are under way are not kept, since their keys are unknown.
    pub fn outdate_where(&self, is_changed: impl Fn(&K) -> bool) {
        let mut contents = self.contents();
        contents.writes += 1;
        contents.emptied = contents.writes;
        contents.written.clear();
        contents.entries.retain(|key, _| !is_changed(key));
    }

    pub fn outdate(&self, key: &K) {
        let mut contents = self.contents();
        contents.make_room(ENTRY_BYTES, self.most_bytes);
        contents.writes += 1;
        let writes = contents.writes;
        contents.written.insert(key.clone(), writes);
        contents.entries.remove(key);
    }

    /// For a write whose keys aren't known.
    pub fn outdate_all(&self) {
        let mut contents = self.contents();
        contents.writes += 1;
        contents.empty();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_within_its_size() {
        let cache = Cache::new(10 * ENTRY_BYTES);
        for key in 0..1000 {
            cache.outdate(&-key);
            cache.put(key, cache.stamp(), key, 0);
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
        cache.put(1, stamp, "old", 0);
        assert_eq!(cache.get(&1), None);
    }

    #[test]
    fn a_write_outdates_its_own_key_even_while_that_is_being_read() {
        let cache = Cache::new(1 << 20);
        let before = cache.stamp();
        cache.put(1, before, "cached", 0);
        cache.put(2, before, "another's", 0);
        cache.outdate(&1);
        assert_eq!(cache.get(&1), None);
        cache.put(1, before, "overtaken", 0);
        cache.put(3, before, "being read", 0);
        assert_eq!(cache.get(&1), None);
        assert_eq!(cache.get(&2), Some("another's"));
        assert_eq!(cache.get(&3), Some("being read"));

        cache.outdate_all();
        cache.put(3, before, "overtaken", 0);
        assert_eq!(cache.get(&2), None);
        assert_eq!(cache.get(&3), None);
    }
}
