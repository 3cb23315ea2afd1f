//! Messages that several people press at once.
//!
//! Discord checks no version: of two edits, the one that arrives last stays. So only one edit of a message is on its way
//! at a time, and it carries the newest card. A press that finds one on its way is acknowledged at once, and is shown by
//! the next.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, MutexGuard, watch};

use super::card::Card;
use crate::play::Lost;
use crate::request::Id;

#[derive(Default)]
pub struct SharedMessages {
    /// By Discord's id, while any press on them is being handled.
    open: DashMap<Id, Open>,
}

#[derive(Default)]
struct Open {
    holds: usize,
    message: Arc<SharedMessage>,
}

#[derive(Default)]
struct SharedMessage {
    editing: Mutex<()>,
    progress: watch::Sender<Progress>,
}

/// Cards are known by the sequence numbers of their commands.
#[derive(Default)]
struct Progress {
    newest: Option<(u64, Card)>,
    shown: u64,
    /// The newest that an edit carried whose fate is unknown.
    perhaps_shown: u64,
    /// How many presses have a card, and may still send an edit.
    able_to_edit: usize,
}

/// One press's hold on the message that was pressed.
pub struct Hold<'a> {
    all: &'a SharedMessages,
    id: Id,
    message: Arc<SharedMessage>,
}

impl SharedMessages {
    /// For before the press is decided, so that a slow press can't bring back a card that a later one has replaced.
    pub fn hold(&self, id: Id) -> Hold<'_> {
        let mut open = self.open.entry(id).or_default();
        open.holds += 1;
        Hold {
            all: self,
            id,
            message: Arc::clone(&open.message),
        }
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        self.all.open.remove_if_mut(&self.id, |_, open| {
            open.holds -= 1;
            open.holds == 0
        });
    }
}

impl Hold<'_> {
    pub fn offer(&self, sequence: u64, card: Card) -> Edit<'_> {
        self.message.progress.send_modify(|progress| {
            progress.able_to_edit += 1;
            if progress
                .newest
                .as_ref()
                .is_none_or(|(newest, _)| *newest < sequence)
            {
                progress.newest = Some((sequence, card));
            }
        });
        Edit {
            message: &self.message,
            sequence,
        }
    }
}

/// A card that is waiting to be shown.
pub struct Edit<'a> {
    message: &'a SharedMessage,
    sequence: u64,
}

/// Leave to send the one edit that may be on its way.
pub struct Editing<'a> {
    _only_one: MutexGuard<'a, ()>,
    message: &'a SharedMessage,
    sequence: u64,
    pub card: Card,
}

impl<'a> Edit<'a> {
    fn editing(&self, only_one: MutexGuard<'a, ()>) -> Editing<'a> {
        let (sequence, card) = self
            .message
            .progress
            .borrow()
            .newest
            .clone()
            .unwrap_or_default();
        Editing {
            _only_one: only_one,
            message: self.message,
            sequence,
            card,
        }
    }

    /// `None` while another edit is on its way.
    pub fn begin_at_once(&self) -> Option<Editing<'a>> {
        Some(self.editing(self.message.editing.try_lock().ok()?))
    }

    /// Waits for the edits before it. `None` if one of them has shown this card, or a newer one.
    pub async fn begin_in_turn(&self) -> Option<Editing<'a>> {
        let only_one = self.message.editing.lock().await;
        let is_shown = self.message.progress.borrow().shown >= self.sequence;
        (!is_shown).then(|| self.editing(only_one))
    }

    /// For a press that can no longer edit: waits to see whether another's edit shows it. `None` if one does.
    pub async fn leave_to_others(self) -> Option<Lost> {
        let (sequence, mut progress) = (self.sequence, self.message.progress.subscribe());
        drop(self);
        let settled = progress
            .wait_for(|progress| progress.shown >= sequence || progress.able_to_edit == 0)
            .await;
        match settled {
            Ok(progress) if progress.shown >= sequence => None,
            Ok(progress) if progress.perhaps_shown < sequence => Some(Lost::Surely),
            _ => Some(Lost::Perhaps),
        }
    }
}

impl Drop for Edit<'_> {
    fn drop(&mut self) {
        self.message
            .progress
            .send_modify(|progress| progress.able_to_edit -= 1);
    }
}

impl Editing<'_> {
    /// `None` for an edit that arrived.
    pub fn finish(self, lost: Option<Lost>) {
        self.message.progress.send_modify(|progress| match lost {
            None => progress.shown = self.sequence,
            Some(Lost::Perhaps) => progress.perhaps_shown = self.sequence,
            Some(Lost::Surely) => {}
        });
    }
}
