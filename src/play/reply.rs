//! What an action's player is shown. Its event keeps it, so that a repeat shows the same.

use serde::{Deserialize, Serialize};

use super::Next;
use crate::answer::{Offer, Text, Tone};
use crate::render::{Language, Page};
use crate::store::{Event, EventId, EventStatus};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reply {
    /// The check's comment.
    pub name: String,
    /// The name of the character who acted.
    pub character: Option<String>,
    /// In Markdown.
    pub page: Page,
    pub tone: Tone,
    pub buttons: Vec<ReplyButton>,
    /// Each counter's change in a few words, for a reply that has to mention this one.
    pub changes: Vec<String>,
    /// The event that Undo takes back.
    pub undo: Option<EventId>,
    pub is_private: bool,
    /// It only tells of something, such as a deletion, and so names no player and can't be revealed.
    pub is_notice: bool,
    /// False for one that only changes a value, which is then no secret roll.
    pub has_dice: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ReplyButton {
    pub label: String,
    pub advised: bool,
    pub is_action: bool,
    /// An `Order` or a `Request`, written down.
    pub next: String,
}

impl ReplyButton {
    pub fn new(offer: &Offer<Next>, language: Language) -> Self {
        let (is_action, next) = match &offer.action {
            Next::Ask(request) => (false, request.write()),
            Next::Do(order) => (true, order.write()),
        };
        Self {
            label: language.plain().say(&offer.label),
            advised: offer.advised,
            is_action,
            next,
        }
    }
}

impl Reply {
    pub fn saying(title: &Text, language: Language) -> Self {
        let page = Page {
            title: language.markdown().say(title),
            ..Page::default()
        };
        Self {
            page,
            is_private: true,
            is_notice: true,
            ..Self::default()
        }
    }

    /// The event of a caller's that keeps this reply.
    pub(super) fn event(
        &self,
        caller: &super::Caller,
        id: EventId,
        key: Option<String>,
    ) -> sqlx::Result<Event> {
        let reply =
            serde_json::to_string(self).map_err(|error| sqlx::Error::Encode(error.into()))?;
        Ok(Event {
            user: caller.user,
            id,
            key,
            channel: caller.place.own(),
            status: EventStatus::Standing,
            reply,
        })
    }

    pub fn of_event(event: &Event) -> Self {
        serde_json::from_str(&event.reply).unwrap_or_default()
    }
}
