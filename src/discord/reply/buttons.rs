//! The buttons under a card.

use std::collections::HashSet;

use serenity::all::{ButtonStyle, CreateButton};

use crate::answer::{Offer, Text, clip};
use crate::discord::button::{ButtonAction, Packed, Unpacked};
use crate::discord::card::Card;
use crate::play::Next;
use crate::render::Language;
use crate::store::Id;

/// A button before it has an id, which depends on how many others carry the same payload.
pub struct Planned {
    pub label: String,
    pub action: ButtonAction,
    pub payload: String,
    pub advised: bool,
    pub disabled: bool,
}

impl Planned {
    pub fn new(label: &Text, action: ButtonAction, language: Language) -> Self {
        Self {
            label: language.plain().say(label),
            action,
            payload: String::new(),
            advised: false,
            disabled: false,
        }
    }

    /// For an offer under a private card. `action` is what an action's button does.
    pub fn of_offer(offer: &Offer<Next>, action: ButtonAction, language: Language) -> Self {
        let button = match &offer.action {
            Next::Ask(request) => {
                Self::new(&offer.label, ButtonAction::Ask, language).carrying(&request.write())
            }
            Next::Do(order) => Self::new(&offer.label, action, language).carrying(&order.write()),
        };
        Self {
            advised: offer.advised,
            ..button
        }
    }

    pub fn carrying(self, payload: &str) -> Self {
        Self {
            payload: payload.to_owned(),
            ..self
        }
    }
}

/// The advised one comes first, and is the only one with a colour.
pub fn add_row(card: &mut Card, owner: Id, planned: &[Planned]) {
    let unpacked: Vec<_> = planned
        .iter()
        .map(|button| Unpacked {
            action: button.action.clone(),
            payload: &button.payload,
        })
        .collect();
    let Packed { ids, footer } = Packed::new(owner, &unpacked);
    let mut row = Vec::new();
    let mut taken = HashSet::new();
    for (button, id) in planned.iter().zip(ids) {
        // Discord refuses a message in which two buttons have one id.
        let Some(id) = id.filter(|id| taken.insert(id.clone())) else {
            continue;
        };
        let style = if button.advised && row.is_empty() {
            ButtonStyle::Primary
        } else {
            ButtonStyle::Secondary
        };
        row.push(
            CreateButton::new(id)
                .label(clip(&button.label, 80))
                .style(style)
                .disabled(button.disabled),
        );
    }
    card.footnotes.extend(footer);
    card.rows.push(row);
}
