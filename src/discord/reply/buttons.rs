//! The buttons and menus under a card.

use std::collections::HashSet;

use serenity::all::{
    ButtonStyle, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use crate::answer::{Language, Text, clip};
use crate::discord::button::Button;
use crate::discord::card::Card;
use crate::request::Id;
use crate::view::{Control, Menu, Reply, Tap};

/// A button before it has an id, which depends on the others of its message.
pub struct Planned {
    pub label: String,
    pub button: Button,
    pub advised: bool,
    pub disabled: bool,
}

impl Planned {
    pub fn new(label: &Text, button: impl Into<Button>, language: Language) -> Self {
        Self {
            label: language.plain().say(label),
            button: button.into(),
            advised: false,
            disabled: false,
        }
    }
}

impl From<Control> for Planned {
    fn from(
        Control {
            label,
            advised,
            tap,
        }: Control,
    ) -> Self {
        Self {
            label,
            button: tap.into(),
            advised,
            disabled: false,
        }
    }
}

/// The advised one comes first, and is the only one with a colour.
pub fn add_row(card: &mut Card, owner: Id, planned: &[Planned]) {
    let buttons: Vec<_> = planned.iter().map(|each| &each.button).collect();
    card.may_be_revealed |= buttons
        .iter()
        .any(|button| matches!(button, Button::Play(Tap::Reveal)));
    let mut row = Vec::new();
    let mut taken = HashSet::new();
    for (button, id) in planned.iter().zip(card.packed.ids(owner, &buttons)) {
        // Discord refuses a message in which two buttons have one id.
        if !taken.insert(id.clone()) {
            continue;
        }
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
    card.rows.push(row);
}

fn add_menu(card: &mut Card, owner: Id, menu: Menu) {
    const MOST_OPTIONS: usize = 25;
    let planned: Vec<_> = menu
        .options
        .into_iter()
        .take(MOST_OPTIONS)
        .map(Planned::from)
        .collect();
    let buttons: Vec<_> = planned.iter().map(|each| &each.button).collect();
    let option =
        |(each, id): (&Planned, String)| CreateSelectMenuOption::new(clip(&each.label, 100), id);
    let options = planned
        .iter()
        .zip(card.packed.ids(owner, &buttons))
        .map(option)
        .collect();
    let id = Button::Menu(card.menus.len()).id(0);
    card.menus.push(
        CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
            .placeholder(menu.placeholder),
    );
}

/// `owner` is the user whom it is made for.
pub fn card_of(reply: Reply, owner: Id) -> Card {
    let mut card = match reply.tone {
        Some(tone) => Card::of_page(reply.page, tone),
        None => Card::notice(reply.page.body),
    };
    card.author = reply.author;
    let buttons: Vec<_> = reply.controls.into_iter().map(Planned::from).collect();
    add_row(&mut card, owner, &buttons);
    for menu in reply.menus {
        add_menu(&mut card, owner, menu);
    }
    card
}
