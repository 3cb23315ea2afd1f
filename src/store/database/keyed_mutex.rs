//! A fair queue for each key.

use dashmap::DashMap;
use std::hash::Hash;
use std::sync::Arc;
use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct KeyedMutex<K> {
    /// Only of the keys that are held or waited for.
    queues: DashMap<K, Arc<Mutex<()>>>,
}

/// Keeps all others with its key waiting until it is dropped.
pub struct Turn<'a, K: Eq + Hash> {
    turns: &'a KeyedMutex<K>,
    key: K,
    held: Option<OwnedMutexGuard<()>>,
}

impl<K: Clone + Eq + Hash> KeyedMutex<K> {
    pub fn new() -> Self {
        Self {
            queues: DashMap::new(),
        }
    }

    pub async fn take(&self, key: K) -> Turn<'_, K> {
        // Made before waiting, so that a wait that is given up tidies up too.
        let mut turn = Turn {
            turns: self,
            key: key.clone(),
            held: None,
        };
        let queue = Arc::clone(&self.queues.entry(key).or_default());
        turn.held = Some(queue.lock_owned().await);
        turn
    }
}

impl<K: Eq + Hash> Drop for Turn<'_, K> {
    fn drop(&mut self) {
        self.held = None;
        self.turns
            .queues
            .remove_if(&self.key, |_, queue| Arc::strong_count(queue) == 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::FutureExt;

    #[tokio::test]
    async fn a_key_waits_only_for_itself_and_leaves_nothing_behind() {
        let turns = KeyedMutex::new();
        let first = turns.take(1).await;
        assert!(turns.take(2).now_or_never().is_some());
        let mut second = Box::pin(turns.take(1));
        assert!(second.as_mut().now_or_never().is_none());
        drop(first);
        assert!(turns.take(1).now_or_never().is_none());
        drop(second);
        assert!(turns.queues.is_empty());
    }
}
