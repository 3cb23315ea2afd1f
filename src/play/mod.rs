//! The one path for play: every action locks, loads, resolves and writes here, once.
//!
//! Slash commands, buttons, the terminal and the games' tests all call it. It knows nothing of Discord.

mod caller;
mod chat;
mod codec;
mod corrections;
mod defaults;
mod dice;
mod enemies;
mod execute;
mod log;
mod order;
mod reply;
mod request;
mod resolve;
mod session;
mod sheets;
mod solo;
pub mod table;
#[cfg(test)]
mod tests;
mod undo;
mod workers;

pub use caller::{Caller, Surroundings};
pub use chat::{Said, hear};
pub use codec::{from_base36, to_base36};
pub use corrections::{Corrections, Wanted};
pub use dice::DiceFile;
use dice::SharedDice;
pub use execute::{Played, Trigger};
pub use order::{Header, Order, Stamp};
pub use reply::{Reply, ReplyButton};
pub use request::{Answered, Next, Request, StepButton};
pub use resolve::{Resolved, Task};
pub use session::{Recap, recap};
pub use sheets::{ImportFor, Imported};
pub use solo::Solo;
use workers::Workers;

use crate::odds::Meter;
use crate::store::{RequestError, Store};

pub struct Play {
    pub store: Store,
    /// In place of random dice.
    pub scripted_dice: Option<SharedDice>,
    workers: Workers,
}

impl Play {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            scripted_dice: None,
            workers: Workers::new(),
        }
    }

    /// Runs `job` on a worker, with a meter that stops it once the caller has stopped waiting.
    pub async fn work<T: Send + 'static>(
        &self,
        caller: &Caller,
        job: impl FnOnce(&Meter) -> T + Send + 'static,
    ) -> Result<T, RequestError> {
        let meter = caller.meter();
        self.workers
            .run(caller.user, caller.latest_start(), move || job(&meter))
            .await
    }
}
