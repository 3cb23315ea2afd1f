//! `/party …`: the channel's party.

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::Value;
use crate::answer::character::{PartyMember, counters_in_words};
use crate::games::CATALOG;
use crate::table::{Command, Delivery, PartyCommand, Visible};

const MOST_COUNTERS: usize = 6;

#[poise::command(slash_command, subcommands("add", "list", "remove", "clear"))]
pub async fn party(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest::list"] check: Option<String>,
) -> CommandResult {
    let command = check.map_or(PartyCommand::Join(None), PartyCommand::Add);
    ctx.data().run(Command::Party(command)).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>, private: Option<bool>) -> CommandResult {
    let invocation = ctx.data();
    let party = invocation
        .play()
        .look(&invocation.caller, |seen: &Visible| seen.party_members())
        .await?;
    let title = if party.is_empty() {
        text!("party-empty")
    } else {
        text!("party-title", count = party.len())
    };
    let mut lines = vec![title];
    for member in &party {
        let state = match member {
            PartyMember::Check(line) => Value::from(&line.check),
            PartyMember::Character(who) => {
                Value::at_most(MOST_COUNTERS, counters_in_words(who, &*CATALOG))
            }
        };
        lines.push(text!(
            "party-entry",
            name = Value::clipped(member.name(), 40),
            check = state
        ));
    }
    invocation
        .tell(&lines, Delivery::new(private.unwrap_or(false)))
        .await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest::member"] name: Option<String>,
) -> CommandResult {
    ctx.data()
        .run(Command::Party(PartyCommand::Remove(name)))
        .await
}

#[poise::command(slash_command)]
async fn clear(ctx: Context<'_>) -> CommandResult {
    ctx.data().run(Command::Party(PartyCommand::Clear)).await
}
