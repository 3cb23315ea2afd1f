//! `/session …`

use super::context::{CommandResult, Context};
use crate::table::{Command, SessionCommand};

#[poise::command(slash_command, subcommands("start", "pause", "end"))]
pub async fn session(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> CommandResult {
    ctx.data()
        .run(Command::Session(SessionCommand::Start))
        .await
}

#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>) -> CommandResult {
    ctx.data()
        .run(Command::Session(SessionCommand::Pause))
        .await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> CommandResult {
    ctx.data().run(Command::Session(SessionCommand::End)).await
}
