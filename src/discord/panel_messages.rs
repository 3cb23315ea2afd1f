//! Where each panel was last shown, so that a typed roll can bring that message up to date. It is only in memory, and
//! a panel that isn't found here is posted afresh.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use super::api::Address;
use crate::request::Id;

/// An interaction's token lasts fifteen minutes. By then any message has scrolled away.
const EDITABLE_FOR: Duration = Duration::from_secs(14 * 60);
const SWEEP_ABOVE: usize = 4000;

/// What lets the bot edit a message.
#[derive(Clone)]
pub enum Handle {
    /// The interaction that it answered, or that pressed it.
    Original(Address),
    FollowUp(Address),
    /// It was posted to this channel.
    Post(Id),
}

#[derive(Clone)]
pub struct PanelMessage {
    pub id: Id,
    /// Of a thread and its parent, the one that it stands in.
    pub channel: Id,
    pub handle: Handle,
    /// That of the newest command whose card it shows, or is about to.
    pub sequence: u64,
    pub since: Instant,
}

/// By the panel's id.
#[derive(Default)]
pub struct PanelMessages(DashMap<Id, PanelMessage>);

impl PanelMessages {
    pub fn note(&self, panel: Id, mut message: PanelMessage) {
        if self.0.len() > SWEEP_ABOVE {
            self.0
                .retain(|_, old| old.since.elapsed() < EDITABLE_FOR / 4);
        }
        if self.0.len() > SWEEP_ABOVE {
            self.0.clear();
        }
        let mut entry = self.0.entry(panel).or_insert_with(|| message.clone());
        message.sequence = message.sequence.max(entry.sequence);
        *entry = message;
    }

    /// The message as it stood, which from now on counts as showing the card with this sequence number.
    pub fn claim(&self, panel: Id, sequence: u64) -> Option<PanelMessage> {
        let mut message = self
            .0
            .get_mut(&panel)
            .filter(|message| message.since.elapsed() < EDITABLE_FOR)?;
        let before = message.clone();
        message.sequence = sequence.max(before.sequence);
        Some(before)
    }
}
