//! Editing a message that others may be pressing too, without waiting behind their round trips.

use super::context::Invocation;
use super::failure::Failure;
use crate::discord::card::Card;
use crate::discord::shared_messages::{Edit, Editing};
use crate::play::Lost;
use crate::table::Delivery;

/// A card that no edit has shown.
pub struct NotShown {
    pub failure: Failure,
    pub lost: Lost,
}

impl Invocation {
    /// One that is too old to edit is posted afresh, as privately as it was.
    pub async fn update(&self, card: Card) -> Result<(), Failure> {
        match self.send(card.clone(), Delivery::Update).await {
            Err(Failure::Undelivered(error)) if error.forbids_edit() => {
                self.send(card, Delivery::new(self.caller.is_on_private_message))
                    .await
            }
            sent => sent,
        }
    }

    async fn send_edit(&self, mut editing: Editing<'_>) -> Result<(), Failure> {
        let sent = self.update(std::mem::take(&mut editing.card)).await;
        editing.finish(sent.as_ref().err().map(Failure::lost));
        sent
    }

    async fn edit_now_or_in_turn(&self, edit: &Edit<'_>) -> Result<(), Failure> {
        if !self.is_acknowledged()
            && let Some(editing) = edit.begin_at_once()
        {
            return self.send_edit(editing).await;
        }
        self.acknowledge_press().await?;
        match edit.begin_in_turn().await {
            Some(editing) => self.send_edit(editing).await,
            None => Ok(()),
        }
    }

    /// Ends once the card, or a newer one, has been shown through anybody's press.
    pub async fn update_shared(&self, edit: Edit<'_>) -> Result<(), NotShown> {
        let Err(failure) = self.edit_now_or_in_turn(&edit).await else {
            return Ok(());
        };
        match edit.leave_to_others().await {
            Some(lost) => Err(NotShown { failure, lost }),
            None => Ok(()),
        }
    }
}
