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
use crate::store::RequestError;
use crate::table::{Command, Delivery, Form};
use crate::view::{Shown, Tap};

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
        let (reply, delivery) = match shown {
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
            Shown::Imported { .. } => {
                return Err(Failure::internal("an import was not described".to_owned()));
            }
        };
        let is_for_the_table = reply
            .controls
            .iter()
            .any(|control| matches!(control.tap, Tap::Press(_)));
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
            return self.send_result(card, delivery, event).await;
        };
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
        }: Form,
    ) -> Result<(), Failure> {
        // A dialog can only be a press's first answer.
        if self.is_acknowledged() {
            return Err(RequestError::Busy.into());
        }
        let is_required = boxes.len() == 1;
        let text_box = |(position, label): (usize, _)| {
            let mut text_box = dialogs::text_box(&position.to_string(), label, None, self);
            text_box["component"]["required"] = is_required.into();
            text_box
        };
        let boxes: Vec<_> = boxes.iter().enumerate().map(text_box).collect();
        dialogs::open_dialog(self, &Button::Play(Tap::Press(press)), &title, &boxes).await
    }
}
