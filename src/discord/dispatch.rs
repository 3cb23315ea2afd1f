//! From a gateway event to its handler, and from any failure to a private message.

use super::commands::{self, Command};
use super::invocation::{Failure, Invocation};
use super::{Bot, choice, clicks};
use futures_util::FutureExt;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{CommandInteraction, Context, Interaction, ShardManager};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};
use tokio_util::task::TaskTracker;

/// With this many interactions in flight, more are told to try again. At twice as many, they are dropped.
const CROWD: usize = 1000;

pub struct Dispatcher {
    bot: Arc<Bot>,
    runtime: tokio::runtime::Handle,
    options: FrameworkOptions<Invocation, Failure>,
    manager: OnceLock<Arc<ShardManager>>,
    in_flight: TaskTracker,
}

impl Dispatcher {
    pub fn new(bot: Arc<Bot>) -> Self {
        // poise's own cooldowns keep an entry for every user for ever.
        let options = FrameworkOptions {
            commands: commands::all(),
            manual_cooldowns: true,
            ..Default::default()
        };
        Self {
            bot,
            runtime: tokio::runtime::Handle::current(),
            options,
            manager: OnceLock::new(),
            in_flight: TaskTracker::new(),
        }
    }

    pub fn commands(&self) -> &[Command] {
        &self.options.commands
    }

    /// poise asks for a shard manager, and no command uses it, so the first one serves for good.
    pub fn attach(&self, manager: &Arc<ShardManager>) {
        self.manager.get_or_init(|| Arc::clone(manager));
    }

    /// Moves an interaction off the gateway's thread.
    pub fn take(self: &Arc<Self>, context: Context, interaction: Interaction) {
        let Some(invocation) = Invocation::of(&self.bot, &interaction) else {
            return;
        };
        if self.in_flight.len() > 2 * CROWD {
            return count(&invocation, "dropped");
        }
        self.in_flight.spawn_on(
            Arc::clone(self).serve(context, interaction, invocation),
            &self.runtime,
        );
    }

    pub async fn finished(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    async fn handle(
        &self,
        context: &Context,
        interaction: &Interaction,
        invocation: &mut Invocation,
    ) -> Result<(), Failure> {
        let allowance = if let Interaction::Autocomplete(_) = interaction {
            &self.bot.suggestions
        } else {
            &self.bot.commands
        };
        if !allowance.admits(invocation.user) {
            return Err(Failure::TooFast);
        }
        if self.in_flight.len() > CROWD {
            return Err(Failure::Busy);
        }
        invocation.load_settings().await;
        match interaction {
            Interaction::Command(command) => self.run(context, command, invocation, false).await,
            Interaction::Autocomplete(command) => {
                self.run(context, command, invocation, true).await
            }
            Interaction::Component(click) => clicks::handle(invocation, click).await,
            Interaction::Modal(dialog) => commands::import::submitted(invocation, dialog).await,
            _ => Ok(()),
        }
    }

    async fn run(
        &self,
        serenity_context: &Context,
        command: &CommandInteraction,
        invocation: &Invocation,
        suggest: bool,
    ) -> Result<(), Failure> {
        let shard_manager = self.manager.get().ok_or(Failure::Busy)?;
        let bot_id = command.application_id.get().into();
        let framework = FrameworkContext {
            serenity_context,
            bot_id,
            options: &self.options,
            user_data: invocation,
            shard_manager,
        };
        let (answered, scratch) = (false.into(), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        let result = match suggest {
            true => {
                poise::dispatch_autocomplete(
                    framework, command, &answered, &scratch, &options, &mut path,
                )
                .await
            }
            false => {
                poise::dispatch_interaction(
                    framework, command, &answered, &scratch, &options, &mut path,
                )
                .await
            }
        };
        result.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::CommandPanic { .. } => {
                Failure::Internal(format!("/{} panicked", command.data.name))
            }
            _ => text!("outdated-command").into(),
        })
    }

    async fn serve(
        self: Arc<Self>,
        context: Context,
        mut interaction: Interaction,
        mut invocation: Invocation,
    ) {
        if let Interaction::Command(command) | Interaction::Autocomplete(command) = &mut interaction
        {
            choice::remove_notes(&mut command.data.options);
        }
        let result = AssertUnwindSafe(self.handle(&context, &interaction, &mut invocation))
            .catch_unwind()
            .await;
        let failure = result
            .unwrap_or_else(|_| Err(Failure::Internal(format!("a {} panicked", invocation.kind))))
            .err();
        let outcome = failure.as_ref().map_or("answered", Failure::name);
        if let Some(failure) =
            failure.filter(|_| !matches!(interaction, Interaction::Autocomplete(_)))
        {
            invocation.apologise(failure).await;
        }
        count(&invocation, outcome);
    }
}

fn count(invocation: &Invocation, outcome: &'static str) {
    let seconds = invocation.address.received.elapsed().as_secs_f64();
    tracing::debug!(kind = invocation.kind, outcome, seconds, "interaction");
    metrics::counter!("saiyomi_interactions_total", "kind" => invocation.kind, "outcome" => outcome)
        .increment(1);
    metrics::histogram!("saiyomi_reply_seconds").record(seconds);
}
