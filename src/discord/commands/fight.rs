//! `/fight …`

use serenity::all::Attachment;

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::{Value, clip};
use crate::character::Sheet;
use crate::discord::button::DialogKind;
use crate::discord::dialogs::{self, Dialog};
use crate::discord::gateway::Submission;
use crate::discord::invocation::{Failure, Invocation};
use crate::discord::reply::card_of;
use crate::odds::Meter;
use crate::request::ReadContext;
use crate::store::RequestError;
use crate::table::{Command, Delivery, FightCommand};
use crate::view;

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

async fn show_encounter(invocation: &Invocation, name: String) -> CommandResult {
    let caller = invocation.caller_now();
    let enemies = invocation.play().saved_enemies(&caller, &name).await?;
    let draw = move |meter: &Meter| {
        card_of(
            view::encounter(&name, &enemies, &caller, meter),
            caller.user,
        )
    };
    invocation
        .send(invocation.work(draw).await?, Delivery::Private)
        .await
}

/// To the channel's fight, or to a saved encounter.
async fn add_to(
    invocation: &Invocation,
    encounter: Option<String>,
    sheets: Vec<Sheet>,
) -> CommandResult {
    let Some(name) = encounter else {
        return run(invocation, FightCommand::Add(sheets)).await;
    };
    invocation
        .play()
        .save_enemies(&invocation.caller_now(), &name, sheets)
        .await?;
    show_encounter(invocation, name).await
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    enemies: Option<String>,
    file: Option<Attachment>,
    #[autocomplete = "suggest::encounter"] encounter: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let mut sheets = Vec::new();
    if enemies.is_none() && file.is_none() {
        return Dialog {
            // One that is too long is refused once the dialog is sent.
            kind: DialogKind::Enemies {
                encounter: encounter.map(|name| clip(&name, 31)),
            },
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
    add_to(invocation, encounter, sheets).await
}

pub async fn submitted(
    invocation: &Invocation,
    dialog: &Submission,
    encounter: Option<String>,
) -> CommandResult {
    let sheets = read(invocation, dialogs::submitted(invocation, dialog).await?).await?;
    add_to(invocation, encounter, sheets).await
}

#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    enemies: Option<String>,
    #[autocomplete = "suggest::encounter"] encounter: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let mut sheets = Vec::new();
    if let Some(name) = &encounter {
        sheets = invocation
            .play()
            .saved_sheets(&invocation.caller, name)
            .await?;
    }
    let command = match enemies {
        Some(text) => {
            sheets.extend(read(invocation, text.into_bytes()).await?);
            FightCommand::Start(sheets)
        }
        None if encounter.is_some() => FightCommand::StartSaved(sheets),
        None => FightCommand::Start(sheets),
    };
    run(invocation, command).await
}

#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    private: Option<bool>,
    #[autocomplete = "suggest::encounter"] encounter: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    if let Some(name) = encounter {
        return show_encounter(invocation, name).await;
    }
    let shown = run(
        invocation,
        FightCommand::Show {
            is_private: private == Some(true),
        },
    )
    .await;
    let Err(Failure::Request(RequestError::Refused(mut refusal))) = shown else {
        return shown;
    };
    let names = invocation
        .store()
        .encounter_names(&invocation.caller)
        .await?;
    if !names.is_empty() {
        refusal
            .0
            .push(text!("encounters-saved", names = Value::list(names)));
    }
    Err(refusal.into())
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
    #[autocomplete = "suggest::fighters"] name: Option<String>,
    #[autocomplete = "suggest::encounter"] encounter: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let Some(encounter) = encounter else {
        let name = name.ok_or_else(|| text!("fight-remove-whom"))?;
        return run(invocation, FightCommand::Remove { name }).await;
    };
    let count = invocation
        .play()
        .delete_saved(&invocation.caller, &encounter, name.as_deref())
        .await?;
    invocation
        .tell(
            &[text!("encounter-deleted", count = count)],
            Delivery::Private,
        )
        .await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> CommandResult {
    run(ctx.data(), FightCommand::End).await
}
