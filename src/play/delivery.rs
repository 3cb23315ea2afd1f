//! What becomes of an event whose reply didn't arrive: nobody pays for what they weren't shown.

use std::time::{Duration, Instant};

use super::handle::Play;
use crate::request::{Caller, EventId};
use crate::store::RequestError;
use crate::table::{Command, EventStatus, UndoCause};
use crate::view::Reply;

/// Nobody waits for a withdrawal, so it can wait behind the user's other commands.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lost {
    Surely,
    /// Discord may have shown it.
    Perhaps,
}

impl Play {
    /// An event that nobody saw is taken back, and may be done again. If that is unknown, or if play has gone on from
    /// it, it stands and its caller's next reply mentions it.
    pub async fn lose_reply(
        &self,
        caller: &Caller,
        event: EventId,
        lost: Lost,
    ) -> Result<(), RequestError> {
        let withdrawer = Caller {
            deadline: Instant::now() + PATIENCE,
            ..caller.again()
        };
        let withdrawal = Command::Undo {
            event: caller.own_event(event),
            cause: UndoCause::NeverShown,
        };
        if lost == Lost::Surely && self.play(&withdrawer, withdrawal).await.is_ok() {
            return Ok(());
        }
        self.store
            .mark(caller.own_event(event), EventStatus::Unseen)
            .await
    }

    /// An event of the caller's that their next reply is to mention, with what it would have shown. A public reply tells
    /// only of a public one, and only in its own channel.
    pub async fn unseen(&self, caller: &Caller, is_private: bool) -> Option<(EventId, Reply)> {
        if !self.store.roster(caller.user).await.ok()?.has_unseen {
            return None;
        }
        let mut unseen = self
            .store
            .unseen_events(caller.user)
            .await
            .ok()?
            .into_iter();
        let found = unseen.find(|each| {
            is_private || (!each.reply.is_private && each.channel == caller.place.own())
        })?;
        Some((found.event.id, found.reply))
    }

    /// For once that mention has been shown.
    pub async fn mark_seen(&self, caller: &Caller, event: EventId) -> Result<(), RequestError> {
        self.store
            .mark(caller.own_event(event), EventStatus::Standing)
            .await
    }
}
