//! The buttons under a card.

use crate::answer::{Text, clip};
use crate::discord::button::{ButtonAction, Packed, Unpacked};
use crate::discord::card::Card;
use crate::render::Language;
use crate::store::Id;
use serenity::all::{ButtonStyle, CreateButton};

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
    for (button, id) in planned.iter().zip(ids) {
        let Some(id) = id else { continue };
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
