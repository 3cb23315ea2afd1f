//! Called checks, attacks and the board, as messages that many people press.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::{Planned, add_row};
use crate::answer::clip;
use crate::discord::button::ButtonAction;
use crate::discord::card::Card;
use crate::discord::dialogs;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::play::ReplyButton;
use crate::play::table::{Control, Form, Placement, Press, Route, Shown, TableCommand, View};

/// A form's id is this, and then its press.
pub const TABLE_FORM: &str = "3|table|";

impl Planned {
    pub fn of_control(
        Control {
            label,
            press,
            advised,
        }: &Control,
    ) -> Self {
        Self {
            label: label.clone(),
            action: ButtonAction::Table,
            payload: press.write(),
            advised: *advised,
            disabled: false,
        }
    }
}

impl Invocation {
    pub async fn press_at_table(
        &self,
        press: Press,
        answers: Option<Vec<String>>,
    ) -> Result<(), Failure> {
        // Of two edits to one message the later stays, so they are worked out and sent one at a time.
        let _turn = self
            .bot
            .shared_messages
            .take(press.panel().unwrap_or(self.caller.place.own()))
            .await;
        self.at_table(TableCommand::Press { press, answers }).await
    }

    pub async fn at_table(&self, command: TableCommand) -> Result<(), Failure> {
        let (view, placement, withdrawal) = match self
            .play()
            .at_table(&self.caller, self.id(), command)
            .await?
        {
            Shown::Result(reply, event) => return self.show_result(reply, event).await,
            Shown::Form(form) => return self.open_form(form).await,
            Shown::View {
                view,
                placement,
                withdrawal,
            } => (view, placement, withdrawal),
        };
        let sent = match placement {
            Placement::Public => {
                self.send(self.view_card(&view, true), Delivery::Public)
                    .await
            }
            Placement::Private => {
                self.send(self.view_card(&view, false), Delivery::Private)
                    .await
            }
            Placement::Update => match self
                .send(self.view_card(&view, false), Delivery::Update)
                .await
            {
                Err(Failure::Undelivered(error)) if error.forbids_edit() => {
                    self.send(self.view_card(&view, true), Delivery::Public)
                        .await
                }
                sent => sent,
            },
        };
        if (withdrawal.is_some() || placement == Placement::Public)
            && sent.as_ref().is_err_and(Failure::was_never_shown)
        {
            // The store has logged any failure.
            drop(
                self.play()
                    .withdraw_at_table(&self.caller, self.id(), withdrawal)
                    .await,
            );
        }
        sent
    }

    /// `false` for what is left to `/roll`'s usual path.
    pub async fn follow_route(&self, route: Route, is_private: bool) -> Result<bool, Failure> {
        match route {
            Route::Ordinary => return Ok(false),
            Route::Table(command) => self.at_table(command).await?,
            Route::Order(order) => self.order(order, is_private).await?,
            Route::ForWhom {
                title,
                order,
                holders,
            } => {
                let mut card = Card {
                    title: self.caller.language.markdown().say(&title),
                    ..Card::default()
                };
                let payload = order.write();
                let buttons: Vec<_> = holders
                    .iter()
                    .map(|holder| {
                        Planned::new(
                            &holder.label,
                            ButtonAction::Give(holder.stamp),
                            self.caller.language,
                        )
                        .carrying(&payload)
                    })
                    .collect();
                add_row(&mut card, self.caller.user, &buttons);
                // It holds no secret, so in chat it needs no cover.
                self.send(card, Delivery::new(!self.is_overheard())).await?;
            }
        }
        Ok(true)
    }

    async fn open_form(
        &self,
        Form {
            title,
            press,
            boxes,
        }: Form,
    ) -> Result<(), Failure> {
        let is_required = boxes.len() == 1;
        let text_box = |(position, label): (usize, _)| {
            let mut text_box = dialogs::text_box(&position.to_string(), label, None, self);
            text_box["component"]["required"] = is_required.into();
            text_box
        };
        let boxes: Vec<_> = boxes.iter().enumerate().map(text_box).collect();
        dialogs::open_dialog(
            self,
            &format!("{TABLE_FORM}{}", press.write()),
            &title,
            &boxes,
        )
        .await
    }

    pub fn view_card(&self, view: &View, is_posted: bool) -> Card {
        let mut card = Card::of_page(view.page.clone(), view.tone);
        if is_posted && self.is_forced_private {
            card.footnotes.push(
                self.caller
                    .language
                    .plain()
                    .say(&text!("table-forced-private")),
            );
        }
        for (position, menu) in view.menus.iter().enumerate() {
            let option = |control: &Control| {
                CreateSelectMenuOption::new(clip(&control.label, 100), control.press.write())
            };
            let options = menu.options.iter().take(25).map(option).collect();
            let id = ButtonAction::TableMenu.id(0, &position.to_string());
            card.menus.push(
                CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
                    .placeholder(&menu.placeholder),
            );
        }
        let offer = |offer: &ReplyButton| Planned {
            label: offer.label.clone(),
            action: if offer.is_action {
                ButtonAction::DoInPublic
            } else {
                ButtonAction::Ask
            },
            payload: offer.next.clone(),
            advised: offer.advised,
            disabled: false,
        };
        let buttons: Vec<_> = view
            .offers
            .iter()
            .map(offer)
            .chain(view.buttons.iter().map(Planned::of_control))
            .collect();
        // Only an offer is any one user's.
        let owner = if view.offers.is_empty() {
            0
        } else {
            self.caller.user
        };
        if !buttons.is_empty() {
            add_row(&mut card, owner, &buttons);
        }
        card
    }
}
