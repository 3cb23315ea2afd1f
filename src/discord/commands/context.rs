//! poise's types, as this bot fills them in.

use crate::discord::invocation::{Failure, Invocation};

pub type Command = poise::Command<Invocation, Failure>;
pub type Parameter = poise::CommandParameter<Invocation, Failure>;
pub type Context<'a> = poise::Context<'a, Invocation, Failure>;
pub type SlashContext<'a> = poise::ApplicationContext<'a, Invocation, Failure>;
pub type CommandResult = Result<(), Failure>;
