//! Handing a command to play, and showing what came of it.

use std::pin::pin;
use std::time::{Duration, Instant};

use super::answers::Showing;
use super::buttons::card_of;
use crate::discord::button::Button;
use crate::discord::card::Card;
use crate::discord::dialogs;
use crate::discord::invocation::{Failure, Invocation};
use crate::discord::shared_messages::Hold;
use crate::play::Played;
use crate::request::Id;
use crate::store::RequestError;
use crate::table::{Command, Delivery, Form, FormBox};
use crate::view::{Control, Reply, Shown, Tap};

/// A press that isn't decided by then is acknowledged, since its table or its database is slow.
const LATEST_ACKNOWLEDGEMENT: Duration = Duration::from_millis(1200);
/// How long such a press may then wait for those before it.
const PATIENCE_OF_A_PRESS: Duration = Duration::from_secs(15);

impl Invocation {
    /// Does a command, shows it, and sees to it if that fails.
    pub async fn run(&self, command: Command) -> Result<(), Failure> {
        let is_private = matches!(
            command,
            Command::Choose {
                is_private: true,
                ..
            }
        );
        let (played, hold) = match (&command, &self.message) {
            (Command::Press { .. }, Some(message)) => {
                let hold = self.bot.shared_messages.hold(message.id);
                (self.decide_press(command).await?, Some(hold))
            }
            _ => (self.decide(command).await?, None),
        };
        self.show(played, hold, is_private).await
    }

    /// For a command that was held back by a limit, and had this id.
    pub async fn run_anyway(&self, id: Id, command: Command) -> Result<(), Failure> {
        let caller = self.caller_now().going_ahead(id);
        self.show(self.play().play(&caller, command).await?, None, false)
            .await
    }

    /// For a command whose reply its own front end makes, and passes to `send_result`.
    pub async fn decide(&self, command: Command) -> Result<Played, Failure> {
        Ok(self.play().play(&self.caller_now(), command).await?)
    }

    async fn decide_press(&self, command: Command) -> Result<Played, Failure> {
        let mut caller = self.caller.clone();
        caller.deadline = Instant::now() + PATIENCE_OF_A_PRESS;
        let mut deciding = pin!(self.play().play(&caller, command));
        let latest = self.received + LATEST_ACKNOWLEDGEMENT;
        if let Ok(played) = tokio::time::timeout_at(latest.into(), &mut deciding).await {
            return Ok(played?);
        }
        // If the acknowledgement is lost, so is the reply, which is seen to as any other.
        let (played, _) = tokio::join!(deciding, self.acknowledge_press());
        Ok(played?)
    }

    /// `is_private` is whether the question that was pressed is.
    pub async fn show(
        &self,
        played: Played,
        hold: Option<Hold<'_>>,
        is_private: bool,
    ) -> Result<(), Failure> {
        let Played {
            shown,
            event,
            sequence,
            must_be_seen,
            ..
        } = played;
        let (mut reply, delivery) = match shown {
            Shown::Message(reply, delivery) => (reply, delivery),
            Shown::Question(reply) => (reply, Delivery::new(!self.is_overheard())),
            Shown::Form(form) => return self.open_form(form).await,
            Shown::Recap(session) => return self.show_recap(session, event).await,
            Shown::Outdated(request) => {
                let showing = Showing {
                    is_update: true,
                    has_changed: true,
                    ..Showing::new(is_private)
                };
                return self.answer(request, showing).await;
            }
            Shown::Ask {
                request,
                is_private,
            } => return self.answer(request, Showing::new(is_private)).await,
            Shown::Imported { .. } => {
                return Err(Failure::internal("an import was not described".to_owned()));
            }
        };
        // A form that a slash command has opened stands on no message.
        let delivery = if delivery == Delivery::Update && self.message.is_none() {
            Delivery::Public
        } else {
            delivery
        };
        let panel_too = reply.panel_too.take();
        let is_for_the_table = reply
            .controls
            .iter()
            .any(|control| matches!(&control.tap, Tap::Press(press) if !press.is_personal()));
        let mut card = Card {
            must_be_seen,
            ..card_of(reply, self.caller.user)
        };
        if self.caller.is_forced_private && is_for_the_table && delivery == Delivery::Public {
            card.footnotes.push(
                self.caller
                    .language
                    .plain()
                    .say(&text!("table-forced-private")),
            );
        }
        let Some(hold) = hold.filter(|_| delivery == Delivery::Update) else {
            self.send_result(card, delivery, event).await?;
            if let Some(panel) = panel_too {
                self.show_panel_too(card_of(*panel, self.caller.user), sequence)
                    .await;
            }
            return Ok(());
        };
        self.note_pressed_panel(&card, sequence);
        let Err(not_shown) = self.update_shared(hold.offer(sequence, card)).await else {
            return Ok(());
        };
        if let Some(event) = event {
            // The store has logged any failure.
            drop(
                self.play()
                    .lose_reply(&self.caller, event, not_shown.lost)
                    .await,
            );
        }
        Err(not_shown.failure)
    }

    async fn open_form(
        &self,
        Form {
            title,
            press,
            boxes,
            is_secret,
        }: Form,
    ) -> Result<(), Failure> {
        // Only an interaction can open one, so a line of chat gets a button that does.
        if self.address().is_err() {
            let language = self.caller.language;
            let reply = Reply {
                controls: vec![
                    Control::new(&text!("button-fill-in"), press, language).advised_if(true),
                ],
                ..Reply::notice(&[text!("press-to-fill-in", title = title)], language)
            };
            return self
                .send(card_of(reply, self.caller.user), Delivery::new(is_secret))
                .await;
        }
        // A dialog can only be a press's first answer.
        if self.is_acknowledged() {
            return Err(RequestError::Busy.into());
        }
        let is_required = boxes.len() == 1;
        let text_box = |(position, FormBox { label, value }): (usize, &FormBox)| {
            let mut text_box = dialogs::text_box(&position.to_string(), label, None, self);
            let value = self.caller.language.plain().value(value);
            if !value.is_empty() {
                text_box["component"]["value"] = value.into();
            }
            text_box["component"]["required"] = is_required.into();
            text_box
        };
        let boxes: Vec<_> = boxes.iter().enumerate().map(text_box).collect();
        dialogs::open_dialog(self, &Button::Play(Tap::Press(press)), &title, &boxes).await
    }
}
