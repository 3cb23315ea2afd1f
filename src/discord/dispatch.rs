//! From a gateway event to its handler, and from any failure to a private message.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use serde_json::json;
use serenity::all::{CommandInteraction, CreateAutocompleteResponse, Interaction};
use tokio_util::task::TaskTracker;

use super::api::Address;
use super::bot::RateLimit;
use super::card::Card;
use super::chat::{Chat, ChatRequest};
use super::commands::{self, Command};
use super::gateway::{ChatMessage, CommandError, Framework, Incoming, Submission, Unreadable};
use super::invocation::{Callback, Failure, Invocation};
use super::{Bot, choice, clicks};
use crate::answer::Language;
use crate::request::{Caller, Id};
use crate::store::RequestError;

/// With this many interactions in flight, more are told to try again. At twice as many, they are dropped.
const CROWD: usize = 1000;

pub struct Dispatcher {
    bot: Arc<Bot>,
    framework: Framework<Invocation, Failure>,
    in_flight: TaskTracker,
    chat: Chat,
}

impl Dispatcher {
    /// `language` is the host's.
    pub async fn new(bot: Arc<Bot>, language: Language) -> std::io::Result<Self> {
        let framework = Framework::new(commands::all(&bot.games), bot.api.serenity_http()).await?;
        Ok(Self {
            chat: Chat::new(Arc::clone(&bot), language),
            bot,
            framework,
            in_flight: TaskTracker::new(),
        })
    }

    pub fn commands(&self) -> &[Command] {
        self.framework.commands()
    }

    /// Answers on a task of its own.
    pub fn take(self: &Arc<Self>, incoming: Incoming) {
        let overrun = self.in_flight.len() > 2 * CROWD;
        match incoming {
            Incoming::Interaction {
                interaction,
                submission,
                message,
                thread,
            } => {
                let Some(invocation) = Invocation::of(&self.bot, &interaction, message, thread)
                else {
                    return;
                };
                self.chat.note_habits(&invocation.caller);
                if overrun {
                    count(invocation.kind, "dropped", invocation.received);
                } else {
                    self.in_flight.spawn(Arc::clone(self).serve(
                        interaction,
                        submission,
                        invocation,
                    ));
                }
            }
            Incoming::Message(_) if overrun => {}
            Incoming::Message(message) => {
                if let Some(message) = self.chat.admit(message) {
                    self.in_flight.spawn(Arc::clone(self).serve_writer(message));
                }
            }
            Incoming::Unreadable(_) if overrun => count("unknown", "dropped", Instant::now()),
            Incoming::Unreadable(unreadable) => {
                self.in_flight.spawn(Arc::clone(self).excuse(unreadable));
            }
        }
    }

    pub async fn finished(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    async fn serve(
        self: Arc<Self>,
        mut interaction: Box<Interaction>,
        submission: Option<Submission>,
        mut invocation: Invocation,
    ) {
        if let Interaction::Command(command) | Interaction::Autocomplete(command) =
            &mut *interaction
        {
            choice::remove_notes(&mut command.data.options);
        }
        let result = AssertUnwindSafe(self.handle(&interaction, submission, &mut invocation))
            .catch_unwind()
            .await;
        self.conclude(
            &invocation,
            result,
            matches!(*interaction, Interaction::Autocomplete(_)),
        )
        .await;
    }

    /// This message, and then those that its writer has sent since.
    async fn serve_writer(self: Arc<Self>, first: ChatMessage) {
        let mut next = Some(first);
        while let Some(message) = next {
            if let Ok(Some((caller, lines))) = AssertUnwindSafe(self.chat.read(&message))
                .catch_unwind()
                .await
            {
                self.serve_lines(&message, &caller, lines).await;
            }
            next = self.chat.next(&message);
        }
    }

    async fn serve_lines(&self, message: &ChatMessage, caller: &Caller, lines: Vec<ChatRequest>) {
        for (line, wanted) in lines.into_iter().enumerate() {
            let mut invocation = self.chat.invocation(message, line, caller);
            let handling = async {
                self.admit(&self.bot.commands, caller.user)?;
                invocation.load_settings_and_character().await;
                wanted.answer(&invocation).await
            };
            let result = AssertUnwindSafe(handling).catch_unwind().await;
            let is_too_fast = matches!(result, Ok(Err(Failure::TooFast)));
            self.conclude(&invocation, result, false).await;
            if is_too_fast || !self.bot.posts.is_open(message.channel) {
                return;
            }
        }
    }

    /// Tells of any failure, and counts the outcome.
    async fn conclude(
        &self,
        invocation: &Invocation,
        result: std::thread::Result<Result<(), Failure>>,
        is_autocomplete: bool,
    ) {
        let result = result
            .unwrap_or_else(|_| Err(Failure::internal(format!("a {} panicked", invocation.kind))));
        let outcome = match &result {
            Ok(()) => "answered",
            Err(Failure::Undelivered(error)) if error.is_blocked_by_automod() => "blocked",
            Err(failure) => failure.name(),
        };
        match (result, invocation.address()) {
            (Ok(()), _) => {}
            (Err(failure), Ok(address)) if is_autocomplete => {
                self.abandon_suggestions(address, failure).await
            }
            (Err(failure), _) => invocation.apologise(failure).await,
        }
        count(invocation.kind, outcome, invocation.received);
    }

    fn admit(&self, allowance: &RateLimit, user: Id) -> Result<(), Failure> {
        if !allowance.admits(user) {
            return Err(Failure::TooFast);
        }
        if self.in_flight.len() > CROWD {
            return Err(RequestError::Busy.into());
        }
        Ok(())
    }

    async fn handle(
        &self,
        interaction: &Interaction,
        submission: Option<Submission>,
        invocation: &mut Invocation,
    ) -> Result<(), Failure> {
        let allowance = match interaction {
            Interaction::Autocomplete(_) => &self.bot.suggestions,
            _ => &self.bot.commands,
        };
        self.admit(allowance, invocation.caller.user)?;
        if self.bot.api.is_expired(invocation.address()?.interaction) {
            return Err(Failure::Expired);
        }
        invocation.load_settings_and_character().await;
        if let Some(submission) = submission {
            return commands::submitted(invocation, &submission).await;
        }
        match interaction {
            Interaction::Command(command) => {
                let result = self.framework.run(command, invocation).await;
                result.map_err(|error| failure_of(command, error))
            }
            Interaction::Autocomplete(command) => {
                let result = self.framework.suggest(command, invocation).await;
                let choices = result.map_err(|error| failure_of(command, error))?;
                let sent = self.bot.api.suggest(invocation.address()?, choices).await;
                sent.map_err(Failure::Undelivered)
            }
            Interaction::Component(click) => clicks::handle(invocation, click).await,
            _ => Err(text!("outdated-command").into()),
        }
    }

    /// An autocomplete can't show a message, so it gets an empty list.
    async fn abandon_suggestions(&self, address: &Address, failure: Failure) {
        if let Failure::Request(RequestError::Internal(detail)) = &failure {
            tracing::error!("{detail}");
        }
        let sent = match failure {
            Failure::Undelivered(error) => Err(error),
            Failure::Expired => Ok(()),
            _ => {
                self.bot
                    .api
                    .suggest(address, CreateAutocompleteResponse::new())
                    .await
            }
        };
        if let Err(error) = sent {
            tracing::warn!("suggestions were not delivered: {error}");
        }
    }

    async fn excuse(self: Arc<Self>, unreadable: Unreadable) {
        let received = Instant::now();
        tracing::error!("an interaction could not be read");
        if let Some(address) = &unreadable.address {
            let sent = if unreadable.is_autocomplete {
                self.bot
                    .api
                    .suggest(address, CreateAutocompleteResponse::new())
                    .await
            } else {
                let wording = Language::of_locale(&unreadable.locale).markdown();
                let (mut message, _) =
                    Card::notice(wording.say(&text!("unreadable-interaction"))).message();
                message["flags"] = Card::PRIVATE.into();
                let response = json!({ "type": Callback::Message as u8, "data": message });
                self.bot.api.respond(address, &response, &[]).await
            };
            if let Err(error) = sent {
                tracing::warn!("an apology was not delivered: {error}");
            }
        }
        count("unknown", "unreadable", received);
    }
}

fn failure_of(command: &CommandInteraction, error: CommandError<Failure>) -> Failure {
    match error {
        CommandError::Failed(failure) => failure,
        CommandError::Panicked => Failure::internal(format!("/{} panicked", command.data.name)),
        CommandError::Outdated => text!("outdated-command").into(),
    }
}

fn count(kind: &'static str, outcome: &'static str, received: Instant) {
    let seconds = received.elapsed().as_secs_f64();
    tracing::debug!(kind, outcome, seconds, "interaction");
    metrics::counter!("saiyomi_interactions_total", "kind" => kind, "outcome" => outcome)
        .increment(1);
    metrics::histogram!("saiyomi_reply_seconds").record(seconds);
}
