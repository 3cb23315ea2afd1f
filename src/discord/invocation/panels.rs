//! Bringing a panel's message up to date from a command that wasn't pressed on it.

use super::context::{Invocation, ReplyTo};
use crate::discord::api::ApiError;
use crate::discord::card::Card;
use crate::discord::panel_messages::{Handle, PanelMessage};
use crate::play::Lost;
use crate::request::Id;
use crate::table::Delivery;

impl Invocation {
    pub(super) fn note_panel(&self, card: &Card, message: Option<Id>, handle: Handle) {
        self.note_panel_at(card, message, handle, 0);
    }

    fn note_panel_at(&self, card: &Card, message: Option<Id>, handle: Handle, sequence: u64) {
        if let Some((panel, id)) = card.panel.zip(message) {
            let message = PanelMessage {
                id,
                channel: self.channel,
                handle,
                sequence,
                since: self.received,
            };
            self.bot.panel_messages.note(panel, message);
        }
    }

    /// For a press that is about to show this card in place of its message.
    pub fn note_pressed_panel(&self, card: &Card, sequence: u64) {
        if let (Ok(address), Some(message)) = (
            self.address(),
            self.message.as_ref().filter(|message| !message.is_private),
        ) {
            self.note_panel_at(
                card,
                Some(message.id),
                Handle::Original(address.clone()),
                sequence,
            );
        }
    }

    async fn edit_panel(&self, message: &PanelMessage, card: &Card) -> Result<(), ApiError> {
        let (api, (json, _)) = (&self.bot.api, card.message());
        match &message.handle {
            Handle::Original(address) => api.edit_response(address, &json, &[]).await,
            Handle::FollowUp(address) => api.edit_follow_up(address, message.id, &json).await,
            Handle::Post(channel) => self.bot.posts.edit(api, *channel, message.id, &json).await,
        }
    }

    /// False unless its message now shows this card, or a newer one.
    async fn show_panel_in_place(&self, card: &Card, sequence: u64) -> bool {
        let found = card
            .panel
            .and_then(|panel| self.bot.panel_messages.claim(panel, sequence));
        let Some(message) = found.filter(|message| message.channel == self.channel) else {
            return false;
        };
        if message.sequence > sequence {
            return true;
        }
        let hold = self.bot.shared_messages.hold(message.id);
        let edit = hold.offer(sequence, card.clone());
        let Some(editing) = edit.begin_in_turn().await else {
            return true;
        };
        let is_shown = self.edit_panel(&message, &editing.card).await.is_ok();
        editing.finish((!is_shown).then_some(Lost::Perhaps));
        is_shown
    }

    /// For after the command's own reply, which has its result, so nothing is taken back if this fails.
    pub async fn show_panel_too(&self, card: Card, sequence: u64) {
        self.store_long_buttons(&card).await;
        if self.show_panel_in_place(&card, sequence).await {
            return;
        }
        let sent = match &self.reply_to {
            ReplyTo::Chat(_) => self.send_once(&card, Delivery::Public).await,
            ReplyTo::Interaction(address) => {
                let posted = self
                    .bot
                    .api
                    .follow_up(address, &card.message().0, &[])
                    .await;
                posted.map(|id| self.note_panel(&card, id, Handle::FollowUp(address.clone())))
            }
        };
        if let Err(error) = sent {
            tracing::warn!("a panel was not brought up to date: {error}");
        }
    }
}
