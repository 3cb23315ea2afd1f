//! `/fight …`

use serenity::all::Attachment;

use super::context::{CommandResult, Context};
use super::suggest;
use crate::character::Sheet;
use crate::discord::button::DialogKind;
use crate::discord::dialogs::{self, Dialog};
use crate::discord::gateway::Submission;
use crate::discord::invocation::{Failure, Invocation};
use crate::request::ReadContext;
use crate::table::{Command, FightCommand};

#[poise::command(
    slash_command,
    subcommands("add", "start", "show", "set", "remove", "end")
)]
pub async fn fight(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

async fn run(invocation: &Invocation, command: FightCommand) -> CommandResult {
    invocation.run(Command::Fight(command)).await
}

async fn read(invocation: &Invocation, bytes: Vec<u8>) -> Result<Vec<Sheet>, Failure> {
    let party = invocation
        .play()
        .look(&invocation.caller, |seen| seen.party_members())
        .await?;
    let around = ReadContext {
        party,
        ..invocation.read_context()
    };
    Ok(invocation
        .work(move |meter| around.read_enemies(&bytes, meter))
        .await??)
}

#[poise::command(slash_command)]
async fn add(ctx: Context<'_>, enemies: Option<String>, file: Option<Attachment>) -> CommandResult {
    let invocation = ctx.data();
    let mut sheets = Vec::new();
    if enemies.is_none() && file.is_none() {
        return Dialog {
            kind: DialogKind::Enemies,
            title: text!("fight-add-title"),
            example: text!("fight-add-example"),
            name: None,
        }
        .open(invocation)
        .await;
    }
    if let Some(text) = enemies {
        sheets = read(invocation, text.into_bytes()).await?;
    }
    if let Some(file) = file {
        sheets.extend(read(invocation, dialogs::attached(invocation, file).await?).await?);
    }
    run(invocation, FightCommand::Add(sheets)).await
}

pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> CommandResult {
    let sheets = read(invocation, dialogs::submitted(invocation, dialog).await?).await?;
    run(invocation, FightCommand::Add(sheets)).await
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>, enemies: Option<String>) -> CommandResult {
    let invocation = ctx.data();
    let Some(text) = enemies else {
        return run(invocation, FightCommand::Start(Vec::new())).await;
    };
    let sheets = read(invocation, text.into_bytes()).await?;
    run(invocation, FightCommand::Start(sheets)).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, private: Option<bool>) -> CommandResult {
    run(
        ctx.data(),
        FightCommand::Show {
            is_private: private == Some(true),
        },
    )
    .await
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest::fighters"] name: String,
    change: String,
) -> CommandResult {
    run(ctx.data(), FightCommand::Set { name, change }).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest::fighters"] name: String,
) -> CommandResult {
    run(ctx.data(), FightCommand::Remove { name }).await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> CommandResult {
    run(ctx.data(), FightCommand::End).await
}
