//! Carrying out an action, and showing what came of it.

use super::Showing;
use super::buttons::{Planned, add_row};
use crate::action::Once;
use crate::answer::{Offer, Value, clip};
use crate::discord::button::ButtonAction;
use crate::discord::card::Card;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::play::table::Control;
use crate::play::{Next, Order, Played, Reply, ReplyButton, Task, Trigger};
use crate::store::EventId;

impl Invocation {
    /// For what was typed.
    pub async fn order(&self, order: Order, is_private: bool) -> Result<(), Failure> {
        self.execute(Trigger::Command(self.id()), Task::Order(order), is_private)
            .await
    }

    pub async fn execute(
        &self,
        trigger: Trigger,
        task: Task,
        is_private: bool,
    ) -> Result<(), Failure> {
        match self
            .play()
            .execute(&self.caller, trigger, task.clone(), is_private)
            .await?
        {
            Played::Done { resolved, event } => {
                let challenge = self.play().challenge(&self.caller, &resolved).await;
                let is_private = resolved.reply.is_private;
                self.send_result(
                    self.result_card(resolved.reply, is_private, challenge),
                    Delivery::new(is_private),
                    event,
                )
                .await
            }
            Played::Repeated(first) => self.show_again(first, trigger, task).await,
            Played::Requoted(reply) => {
                self.send(self.result_card(reply, true, None), Delivery::Private)
                    .await
            }
            Played::Outdated(request) => {
                self.answer(
                    request,
                    Showing {
                        is_update: true,
                        has_changed: true,
                        ..Showing::new(is_private)
                    },
                )
                .await
            }
        }
    }

    pub async fn show_result(&self, reply: Reply, event: Option<EventId>) -> Result<(), Failure> {
        let is_private = reply.is_private;
        self.send_result(
            self.result_card(reply, is_private, None),
            Delivery::new(is_private),
            event,
        )
        .await
    }

    /// A second press is a slip of the finger, unless the player says that it isn't.
    async fn show_again(
        &self,
        first: Option<Reply>,
        trigger: Trigger,
        task: Task,
    ) -> Result<(), Failure> {
        let language = self.caller.language;
        let Some(mut reply) = first else {
            return Err(text!("done-already").into());
        };
        reply.page.body = format!(
            "{}\n{}",
            language.markdown().say(&text!("done-already")),
            reply.page.body
        );
        if let (Trigger::Button { .. }, Task::Order(mut order)) = (trigger, task)
            && order.kind.once == Once::PerButton
            && reply
                .buttons
                .iter()
                .all(|button| !button.next.ends_with(&order.intent()))
        {
            order.header.origin = EventId::random();
            reply.buttons.push(ReplyButton::new(
                &Offer::new(text!("button-do-again"), Next::Do(order)),
                language,
            ));
        }
        self.send(self.result_card(reply, true, None), Delivery::Private)
            .await
    }

    /// A private card may show a public result, whose buttons then still act in public.
    fn result_card(&self, reply: Reply, is_private: bool, challenge: Option<Control>) -> Card {
        let language = self.caller.language;
        let mut buttons = Vec::new();
        for ReplyButton {
            label,
            advised,
            is_action,
            next,
        } in reply.buttons.clone()
        {
            let action = match is_action {
                true if is_private && !reply.is_private => ButtonAction::DoInPublic,
                true => ButtonAction::Do,
                false => ButtonAction::Ask,
            };
            buttons.push(Planned {
                label,
                action,
                payload: next,
                advised,
                disabled: false,
            });
        }
        buttons.extend(challenge.as_ref().map(Planned::of_control));
        if let Some(event) = reply.undo {
            buttons.push(Planned::new(
                &text!("button-undo"),
                ButtonAction::Undo(event),
                language,
            ));
        }
        let is_roll = !reply.is_notice;
        if reply.is_private && is_roll {
            buttons.push(Planned::new(
                &text!("button-reveal"),
                ButtonAction::Reveal,
                language,
            ));
        }
        let author = if is_roll {
            self.author(&reply)
        } else {
            String::new()
        };
        let mut card = Card {
            author,
            ..Card::of_page(reply.page, reply.tone)
        };
        add_row(&mut card, self.caller.user, &buttons);
        card
    }

    fn author(&self, reply: &Reply) -> String {
        let who = match &reply.character {
            Some(name) => text!(
                "player-as",
                user = self.caller.name.as_str(),
                character = clip(name, 40)
            )
            .into(),
            None => Value::from(self.caller.name.as_str()),
        };
        let mut author = if reply.is_private && reply.has_dice {
            text!("rolled-in-secret")
        } else {
            text!("rolled-by")
        }
        .with("user", who);
        if !reply.name.is_empty() {
            author = text!("named-title", title = author, name = reply.name.as_str());
        }
        self.caller.language.plain().say(&author)
    }
}
