//! `/character …`: a user's characters, and which of them is in use.

mod import;

pub use import::{DIALOG, fetch_again, submitted};

use super::context::{Context, Done};
use super::suggest;
use crate::answer::character::{Show, changes};
use crate::answer::{Request, Value};
use crate::character::files::Export;
use crate::character::{KeptError, Playing};
use crate::discord::button::Action;
use crate::discord::card::File;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::discord::reply::button;
use crate::games::CATALOG;
use crate::notation::{Names, name_key};
use crate::store::{Listed, NOBODY, Roster, Shelf, Wanted};
use import::import;
use std::sync::Arc;

#[poise::command(
    slash_command,
    subcommands("import", "use_here", "show", "list", "set", "delete", "export")
)]
pub async fn character(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

async fn roster(invocation: &Invocation) -> Result<Arc<Roster>, Failure> {
    let roster = invocation
        .bot
        .store
        .roster(invocation.user)
        .await
        .map_err(Failure::not_read)?;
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
async fn called(invocation: &Invocation, name: &str) -> Result<Arc<Playing>, Failure> {
    let roster = roster(invocation).await?;
    let names = Names::new(roster.characters.iter().map(|listed| listed.name.as_str()));
    let position = names.find(name).ok_or_else(|| unknown(name, &roster))?;
    let found = invocation
        .character(invocation.user, roster.characters[position].id)
        .await?;
    Ok(found.ok_or(KeptError::Gone)?)
}

async fn called_or_in_use(
    invocation: &Invocation,
    name: Option<String>,
) -> Result<Arc<Playing>, Failure> {
    match name {
        Some(name) => called(invocation, &name).await,
        None => invocation.own_character().await,
    }
}

fn dashboard(who: &Playing) -> Request {
    Request::from(Show {}).cast_as(Some(who), None, &CATALOG)
}

#[poise::command(slash_command, rename = "use")]
async fn use_here(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: Option<String>,
) -> Done {
    let invocation = ctx.data();
    let (id, said) = match name {
        Some(name) => {
            let who = called(invocation, &name).await?;
            (
                who.character.id,
                text!("character-in-use", name = who.name()),
            )
        }
        None => (
            NOBODY,
            text!(
                "character-put-away",
                name = invocation.own_character().await?.name()
            ),
        ),
    };
    let store = &invocation.bot.store;
    store
        .use_character(invocation.user, invocation.place, id)
        .await
        .map_err(Failure::not_saved)?;
    invocation.tell(&[said], Delivery::Private).await
}

#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: Option<String>,
    private: Option<bool>,
) -> Done {
    let who = called_or_in_use(ctx.data(), name).await?;
    ctx.data()
        .answer(dashboard(&who), private == Some(true))
        .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    let invocation = ctx.data();
    let roster = roster(invocation).await?;
    let in_use = roster.in_use(invocation.place);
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
) -> Done {
    let invocation = ctx.data();
    let who = invocation.own_character().await?;
    invocation
        .change(who, changes::setting(&variable, &value, &CATALOG)?)
        .await
}

/// Takes only a whole name.
#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "suggest::character"] name: String) -> Done {
    let invocation = ctx.data();
    let roster = roster(invocation).await?;
    let key = name_key(&name);
    let found = roster
        .characters
        .iter()
        .find(|listed| name_key(&listed.name) == key);
    let Listed { id, name } = found.ok_or_else(|| unknown(&name, &roster))?;

    let occasion = invocation.occasion.clone();
    let edit = move |shelf: &mut Shelf| {
        shelf
            .kept
            .as_mut()
            .ok_or(KeptError::Gone)?
            .delete(&occasion)
    };
    let stored = invocation
        .bot
        .store
        .edit_character(invocation.user, Wanted::Id(*id), None, edit)
        .await;
    let record = stored.map_err(Failure::not_saved)??;

    let undo = Action::Undo {
        character: *id,
        record,
    }
    .id(invocation.user, "");
    let mut card = invocation.notice(&text!("character-deleted", name = name.as_str()));
    card.rows.push(vec![button(
        &text!("button-undo"),
        undo,
        invocation.language,
    )]);
    invocation.send(card, Delivery::Private).await
}

#[poise::command(slash_command)]
async fn export(
    ctx: Context<'_>,
    #[autocomplete = "suggest::character"] name: Option<String>,
) -> Done {
    let invocation = ctx.data();
    let who = called_or_in_use(invocation, name).await?;
    let mut card = invocation.notice(&text!("character-exported", name = who.name()));
    let written = invocation
        .work(move |_| serde_json::to_vec(&Export::from(&who.character)))
        .await?;
    let contents = written
        .map_err(|error| Failure::Internal(format!("a character was not written: {error}")))?;
    card.file = Some(File {
        name: "character.json",
        contents,
    });
    invocation.send(card, Delivery::Private).await
}
