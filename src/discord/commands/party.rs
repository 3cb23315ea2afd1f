//! `/party …`: the channel's party.

use serde_json::json;
use serenity::all::Permissions;

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::character::{PartyMember, counters_in_words};
use crate::answer::{PARTY, Refusal, Text, Value, clip};
use crate::character::{CharacterId, Sheet};
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::games::CATALOG;
use crate::notation::{Line, name_key};
use crate::odds::Meter;
use crate::play::Surroundings;
use crate::store::{Member, Which};

/// Twelve of them, with their checks, fit one message twice over.
const LONGEST_NAME: usize = 40;

const MOST_COUNTERS: usize = 6;

fn entry(member: &Member) -> Text {
    let check = match member.line() {
        _ if member.character.is_some() || member.sheet().is_some() => {
            text!("party-as-character").into()
        }
        Ok(line) => Value::from(&line.check),
        Err(_) => Value::clipped(&member.check, 60),
    };
    text!("party-entry", name = member.name.as_str(), check = check)
}

fn entries(members: &[Member]) -> Value {
    Value::list(members.iter().map(entry))
}

async fn edit(
    invocation: &Invocation,
    which: Which,
    edit: impl FnOnce(&mut Vec<Member>) -> Result<Vec<Text>, Refusal>,
) -> CommandResult {
    let lines = invocation
        .store()
        .edit_party(invocation.caller.place, which, edit)
        .await?;
    invocation.tell(&lines, Delivery::Public).await
}

#[poise::command(slash_command, subcommands("add", "list", "remove", "clear"))]
pub async fn party(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest::list"] check: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let added = match (check, &invocation.character) {
        (Some(check), _) => members_typed(invocation, check).await?,
        (None, Some(who)) => return join(invocation, who.character.id).await,
        (None, None) => return Err(text!("party-add-needs-check").into()),
    };
    put(invocation, added).await
}

pub async fn join(invocation: &Invocation, id: CharacterId) -> CommandResult {
    let who = invocation
        .store()
        .character(invocation.caller.own(id))
        .await?
        .ok_or_else(|| text!("character-gone"))?;
    put(
        invocation,
        vec![Member {
            user: invocation.caller.user,
            character: Some(id),
            name: clip(who.name(), LONGEST_NAME),
            check: String::new(),
        }],
    )
    .await
}

async fn members_typed(invocation: &Invocation, check: String) -> Result<Vec<Member>, Failure> {
    let (text, around) = (check.clone(), invocation.surroundings());
    let as_blocks = move |_: &Meter| {
        around.stat_blocks(|blocks| blocks.are_in(&text).then(|| blocks.read_list(&text)))
    };
    if let Some(sheets) = invocation.work(as_blocks).await? {
        let member = |sheet: Sheet| Member {
            user: invocation.caller.user,
            character: None,
            name: clip(&sheet.name, LONGEST_NAME),
            check: json!(sheet).to_string(),
        };
        return Ok(sheets?.into_iter().map(member).collect());
    }
    let read = move |around: &Surroundings, meter: &Meter| {
        let reader = around.reader(meter);
        Ok((
            reader.read_list(&check)?,
            reader.read_formula(&check).is_err() && reader.read(&check).is_ok(),
        ))
    };
    let (lines, is_preset) = invocation.read(read).await?;
    PARTY.check_count(lines.len())?;
    if lines.iter().any(|line| line.secret) {
        return Err(text!("party-secret").into());
    }
    // A check whose odds can't be worked out would spoil every question about the party.
    let checks: Vec<_> = lines.iter().map(|line| line.check.clone()).collect();
    invocation
        .work(move |meter| {
            checks
                .iter()
                .try_for_each(|check| check.curve(meter).map(drop))
        })
        .await??;
    let alone = lines.len() == 1;
    let mut added = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let name = if !line.comment.is_empty() && !is_preset {
            line.comment
        } else if alone {
            invocation.caller.name.clone()
        } else {
            format!("{} {number}", invocation.caller.name)
        };
        added.push(Member {
            user: invocation.caller.user,
            character: None,
            name: clip(&name, LONGEST_NAME),
            check: Line::from(line.check).to_stored(),
        });
    }
    Ok(added)
}

/// In place of those that the user added before.
async fn put(invocation: &Invocation, added: Vec<Member>) -> CommandResult {
    let add = |party: &mut Vec<Member>| {
        let mut replaced: Vec<_> = party
            .extract_if(.., |member| member.user == invocation.caller.user)
            .collect();
        replaced.retain(|old| !added.contains(old));
        let count = PARTY.check_count(party.len() + added.len())?;
        let mut lines = vec![text!(
            "party-added",
            members = entries(&added),
            count = count
        )];
        if !replaced.is_empty() {
            lines.push(text!("replaced", old = entries(&replaced)));
        }
        party.extend(added);
        Ok(lines)
    };
    edit(invocation, Which::Own, add).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>, private: Option<bool>) -> CommandResult {
    let invocation = ctx.data();
    let party = invocation.play().party(&invocation.caller).await?;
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
            name = Value::clipped(member.name(), LONGEST_NAME),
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
    let invocation = ctx.data();
    let remove = |party: &mut Vec<Member>| {
        let Some(name) = name else {
            return take(
                invocation,
                party,
                |member| member.user == invocation.caller.user,
                text!("party-not-in"),
            );
        };
        let named = |member: &Member| name_key(&member.name) == name_key(&name);
        // Of two with one name, a player means their own.
        let has_own = party
            .iter()
            .any(|member| named(member) && member.user == invocation.caller.user);
        let unknown = text!("party-unknown", name = Value::clipped(&name, LONGEST_NAME));
        take(
            invocation,
            party,
            |member| named(member) && (member.user == invocation.caller.user || !has_own),
            unknown,
        )
    };
    edit(invocation, Which::Shown, remove).await
}

#[poise::command(slash_command)]
async fn clear(ctx: Context<'_>) -> CommandResult {
    edit(ctx.data(), Which::Shown, |party| {
        take(ctx.data(), party, |_| true, text!("party-empty"))
    })
    .await
}

fn take(
    invocation: &Invocation,
    party: &mut Vec<Member>,
    chosen: impl Fn(&Member) -> bool,
    nobody: Text,
) -> Result<Vec<Text>, Refusal> {
    let taken: Vec<_> = party.extract_if(.., |member| chosen(member)).collect();
    if taken.is_empty() {
        return Err(nobody.into());
    }
    if taken
        .iter()
        .any(|member| member.user != invocation.caller.user)
        && !invocation.may(Permissions::MANAGE_CHANNELS)
    {
        return Err(text!("party-needs-manager").into());
    }
    Ok(vec![text!("party-removed", members = entries(&taken))])
}
