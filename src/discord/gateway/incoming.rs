//! An interaction or a message as it arrives, read as far as it can be.

use std::time::Instant;

use serde::Deserialize;
use serenity::all::{ApplicationId, Interaction, InteractionId};

use super::message::{ChatMessage, own_thread};
use super::reduce::RawInteraction;
use super::{PressedMessage, Submission, reduce};
use crate::discord::api::Address;
use crate::request::OwnThread;

pub enum Incoming {
    Interaction {
        interaction: Box<Interaction>,
        /// What a dialog held, which serenity's model has no place for.
        submission: Option<Submission>,
        /// The message that was pressed, or whose button opened the dialog.
        message: Option<PressedMessage>,
        thread: Option<OwnThread>,
    },
    Unreadable(Unreadable),
    Message(ChatMessage),
}

/// Enough to apologise with.
pub struct Unreadable {
    pub address: Option<Address>,
    pub locale: String,
    pub is_autocomplete: bool,
}

impl Incoming {
    pub(super) fn read(raw: RawInteraction) -> Self {
        let Ok(interaction) = serde_json::from_value(reduce::interaction(&raw)) else {
            return Self::Unreadable(Unreadable {
                address: address(&raw),
                locale: raw.locale.as_str().unwrap_or_default().to_owned(),
                is_autocomplete: raw.kind == reduce::AUTOCOMPLETE,
            });
        };
        let submission = match &interaction {
            Interaction::Modal(_) => Some(Submission::read(&raw.data)),
            _ => None,
        };
        Self::Interaction {
            interaction: Box::new(interaction),
            submission,
            message: raw.message.and_then(PressedMessage::read),
            thread: own_thread(&raw.channel),
        }
    }
}

fn address(raw: &RawInteraction) -> Option<Address> {
    Some(Address {
        // An apology is a callback, whose route doesn't name the application.
        application: ApplicationId::deserialize(&raw.application_id).unwrap_or_default(),
        interaction: InteractionId::deserialize(&raw.id).ok()?,
        token: raw.token.as_str()?.to_owned(),
        received: Instant::now(),
    })
}

/// Called for every interaction and message, on its shard's task: it must not wait.
pub type Listener = Box<dyn Fn(Incoming) + Send + Sync>;
