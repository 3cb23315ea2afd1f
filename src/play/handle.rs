//! What every command shares.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use dashmap::DashSet;

use super::dice::SharedDice;
use super::workers::Workers;
use crate::bcdice::BcdiceApi;
use crate::odds::Meter;
use crate::request::{Caller, Id};
use crate::store::{KeyedMutex, RequestError, Store};

pub struct Play {
    pub store: Store,
    /// In place of random dice.
    pub scripted_dice: Option<SharedDice>,
    /// `None` unless the host has set one up.
    pub bcdice: Option<Arc<BcdiceApi>>,
    /// The channels that have had a roll of BCDice's.
    pub(super) told_of_no_odds: DashSet<Id>,
    pub(super) workers: Workers,
    /// By channel. This process decides one command at a time for each table, so that they seldom have to be decided again.
    pub(super) tables: KeyedMutex<Id>,
    /// How many commands it has decided.
    pub(super) decided: AtomicU64,
}

impl Play {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            scripted_dice: None,
            bcdice: None,
            told_of_no_odds: DashSet::new(),
            workers: Workers::new(),
            tables: KeyedMutex::new(),
            decided: 0.into(),
        }
    }

    /// Runs `job` on a worker, with a meter that stops it once the caller has stopped waiting.
    pub async fn work<T: Send + 'static>(
        &self,
        caller: &Caller,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, RequestError> {
        let meter = caller.meter();
        let turn = self.workers.turn(caller.user, caller.deadline).await?;
        turn.run(move || job(&meter)).await
    }
}
