//! `/character …`: a user's characters, and which of them is in use.

mod import;
mod new;

pub use import::{fetch_again, submitted};

use std::sync::Arc;

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::Value;
use crate::answer::character::Show;
use crate::character::LoadedCharacter;
use crate::character::files::Export;
use crate::discord::card::File;
use crate::discord::invocation::{Failure, Invocation};
use crate::discord::reply::Showing;
use crate::games::CATALOG;
use crate::notation::Names;
use crate::request::Request;
use crate::table::{CharacterCommand, Command, Delivery, Roster};
use import::import;
pub use new::filled_in;
use new::new;

#[poise::command(
    slash_command,
    subcommands("import", "new", "use_here", "show", "list", "set", "delete", "export")
)]
pub async fn character(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

async fn roster(invocation: &Invocation) -> Result<Arc<Roster>, Failure> {
    let roster = invocation.store().roster(invocation.caller.user).await?;
    if roster.characters.is_empty() {
        return Err(text!("characters-none").into());
    }
    Ok(roster)
}

fn unknown(name: &str, roster: &Roster) -> Failure {
    let names = roster
        .characters
        .iter()
        .map(|listed| Value::clipped(&listed.name, 24));
    text!(
        "character-unknown",
        name = Value::clipped(name, 40),
        names = Value::list(names)
    )
    .into()
}

/// By their name, or by a part that fits only it.
async fn called(invocation: &Invocation, name: &str) -> Result<Arc<LoadedCharacter>, Failure> {
    let roster = roster(invocation).await?;
    let names = Names::new(roster.characters.iter().map(|listed| listed.name.as_str()));
    let position = names.find(name).ok_or_else(|| unknown(name, &roster))?;
    let caller = &invocation.caller;
    let found = invocation
        .play()
        .character(caller, caller.own(roster.characters[position].id))
        .await?;
    Ok(found.ok_or_else(|| text!("character-gone"))?)
}

async fn called_or_in_use(
    invocation: &Invocation,
    name: Option<String>,
) -> Result<Arc<LoadedCharacter>, Failure> {
    match name {
        Some(name) => called(invocation, &name).await,
        None => invocation.own_character(),
    }
}

#[poise::command(slash_command, rename = "use")]
async fn use_here(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let id = match name {
        Some(name) => Some(called(invocation, &name).await?.character.id),
        None => None,
    };
    invocation
        .run(Command::Character(CharacterCommand::Use(id)))
        .await
}

#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: Option<String>,
    private: Option<bool>,
) -> CommandResult {
    let who = called_or_in_use(ctx.data(), name).await?;
    ctx.data()
        .answer(
            Request::typed(Show {}, Some(&who)),
            Showing::new(private == Some(true)),
        )
        .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    let roster = roster(invocation).await?;
    let in_use = roster.in_use(invocation.caller.place);
    let mut lines = vec![text!("characters-title", count = roster.characters.len())];
    for listed in &roster.characters {
        let line = if Some(listed) == in_use {
            text!("characters-entry-in-use")
        } else {
            text!("characters-entry")
        };
        // Fifty of them, escaped, fit one message.
        lines.push(line.with("name", Value::clipped(&listed.name, 36)));
    }
    invocation.tell(&lines, Delivery::Private).await
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest::counter"] variable: String,
    value: String,
) -> CommandResult {
    let define = CATALOG.setting(&variable, &value)?;
    ctx.data()
        .run(Command::Character(CharacterCommand::Set(define)))
        .await
}

/// Takes only a whole name.
#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: String,
) -> CommandResult {
    let invocation = ctx.data();
    let roster = roster(invocation).await?;
    let id = roster
        .named(&name)
        .ok_or_else(|| unknown(&name, &roster))?
        .id;
    invocation
        .run(Command::Character(CharacterCommand::Delete(id)))
        .await
}

#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let who = called_or_in_use(invocation, name).await?;
    let mut card = invocation.notice(&text!("character-exported", name = who.name()));
    let written = invocation
        .work(move |_| serde_json::to_vec(&Export::from(&who.character)))
        .await?;
    let contents = written
        .map_err(|error| Failure::internal(format!("a character was not written: {error}")))?;
    card.file = Some(File {
        name: "character.json",
        contents,
    });
    invocation.send(card, Delivery::Private).await
}
