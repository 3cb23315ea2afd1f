//! The buttons and menus under a card.

use std::collections::HashSet;

use serenity::all::{
    ButtonStyle, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use crate::answer::{Language, Text, clip};
use crate::discord::button::Button;
use crate::discord::card::Card;
use crate::request::Id;
use crate::view::{Control, MENU_LENGTH, Menu, MenuOptions, Reply, Tap};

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
    let (id, options, most) = match menu.options {
        MenuOptions::One(controls) => {
            let planned: Vec<_> = controls
                .into_iter()
                .take(MENU_LENGTH)
                .map(Planned::from)
                .collect();
            let buttons: Vec<_> = planned.iter().map(|each| &each.button).collect();
            let option = |(each, id): (&Planned, String)| {
                CreateSelectMenuOption::new(clip(&each.label, 100), id)
            };
            let options: Vec<_> = planned
                .iter()
                .zip(card.packed.ids(owner, &buttons))
                .map(option)
                .collect();
            (Button::Menu(card.menus.len()).id(0), options, None)
        }
        MenuOptions::Several { press, options } => {
            let id = card
                .packed
                .ids(owner, &[&Button::Play(Tap::Press(*press))])
                .remove(0);
            let options = options.into_iter().take(MENU_LENGTH);
            let options: Vec<_> = options
                .map(|each| CreateSelectMenuOption::new(clip(&each.label, 100), each.value))
                .collect();
            let most = options.len() as u8;
            (id, options, Some(most))
        }
    };
    let mut select = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
        .placeholder(menu.placeholder);
    if let Some(most) = most {
        select = select.min_values(1).max_values(most);
    }
    card.menus.push(select);
}

/// `owner` is the user whom it is made for.
pub fn card_of(reply: Reply, owner: Id) -> Card {
    let mut card = match reply.tone {
        Some(tone) => Card::of_page(reply.page, tone),
        None => Card::notice(reply.page.body),
    };
    card.author = reply.author;
    card.panel = reply.panel;
    let buttons: Vec<_> = reply.controls.into_iter().map(Planned::from).collect();
    add_row(&mut card, owner, &buttons);
    for menu in reply.menus {
        add_menu(&mut card, owner, menu);
    }
    card
}
