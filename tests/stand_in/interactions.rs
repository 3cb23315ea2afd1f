//! What Discord does with the answers to an interaction: one callback, and then edits and follow-ups.

use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::watch;

use super::{Reply, State};

const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
const UNKNOWN_INTERACTION: Refused = Refused {
    status: 404,
    code: 10062,
};
const UNKNOWN_WEBHOOK: Refused = Refused {
    status: 404,
    code: 10015,
};
const ALREADY_ACKNOWLEDGED: Refused = Refused {
    status: 400,
    code: 40060,
};

pub struct Refused {
    pub status: u16,
    pub code: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answering {
    Callback,
    EditOfOriginal,
    FollowUp,
}

/// An interaction whose player is still waiting to see something.
pub struct Open {
    player: UnboundedSender<Reply>,
    sent: Instant,
    /// The message that was pressed, if any.
    pressed: Option<u64>,
    /// The kind of its callback, once that has come.
    callback: Option<u64>,
}

impl Open {
    pub fn new(player: UnboundedSender<Reply>, pressed: Option<u64>) -> Self {
        Self {
            player,
            sent: Instant::now(),
            pressed,
            callback: None,
        }
    }
}

impl State {
    pub(super) fn new_id(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub(super) fn take_answer(
        &mut self,
        token: &str,
        answering: Answering,
        mut reply: Reply,
    ) -> Result<u64, Refused> {
        reply.message = self.new_id();
        if !self.interactions.contains_key(token)
            && let Some(&original) = self.originals.get(token)
        {
            return match answering {
                Answering::Callback => Err(ALREADY_ACKNOWLEDGED),
                Answering::EditOfOriginal => Ok(self.edit_message(original, reply)),
                Answering::FollowUp => {
                    self.follow_ups.push(Reply {
                        kind: Reply::MESSAGE,
                        ..reply
                    });
                    Ok(self.serial)
                }
            };
        }
        let open = self
            .interactions
            .get_mut(token)
            .ok_or(ALREADY_ACKNOWLEDGED)?;
        match (answering, open.callback) {
            (Answering::Callback, Some(_)) => return Err(ALREADY_ACKNOWLEDGED),
            (Answering::Callback, None)
                if !self.latency.is_zero() && open.sent.elapsed() > TIME_TO_ANSWER =>
            {
                self.expired += 1;
                return Err(UNKNOWN_INTERACTION);
            }
            (Answering::Callback, None) => open.callback = Some(reply.kind),
            (_, None) => return Err(UNKNOWN_WEBHOOK),
            (Answering::EditOfOriginal, Some(Reply::ACKNOWLEDGED)) => reply.kind = Reply::UPDATE,
            (Answering::EditOfOriginal, Some(_)) => {}
            (Answering::FollowUp, Some(_)) => reply.kind = Reply::MESSAGE,
        }
        let is_edit = reply.kind == Reply::UPDATE;
        if is_edit || reply.kind == Reply::ACKNOWLEDGED {
            reply.message = open.pressed.expect("only a press has a message to edit");
        }
        drop(open.player.send(reply.clone()));
        if !matches!(open.callback, Some(Reply::DEFERRED | Reply::ACKNOWLEDGED)) {
            self.interactions.remove(token);
            self.originals.insert(token.to_owned(), reply.message);
        }
        let message = reply.message;
        if is_edit {
            self.show_edit(token, reply);
        }
        Ok(message)
    }

    /// For an edit that answers no press.
    pub(super) fn edit_message(&mut self, message: u64, edit: Reply) -> u64 {
        self.show_edit(
            "",
            Reply {
                kind: Reply::UPDATE,
                message,
                ..edit
            },
        );
        message
    }

    /// Whoever's press has only been acknowledged sees the edit that another's makes.
    fn show_edit(&mut self, by: &str, edit: Reply) {
        for (token, open) in &self.interactions {
            if token != by
                && open.pressed == Some(edit.message)
                && open.callback == Some(Reply::ACKNOWLEDGED)
            {
                drop(open.player.send(edit.clone()));
            }
        }
        self.edits += 1;
        self.edited
            .entry(edit.message)
            .or_default()
            .send_replace(edit);
    }

    /// A message's edits. Before the first, it is empty.
    pub fn watch(&mut self, message: u64) -> watch::Receiver<Reply> {
        self.edited.entry(message).or_default().subscribe()
    }
}
