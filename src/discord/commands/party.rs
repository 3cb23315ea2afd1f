//! `/party …`: the channel's party.

use super::context::{Context, Done};
use super::suggest;
use crate::answer::character::Seat;
use crate::character::CharacterId;
use futures_util::future::try_join_all;

use crate::answer::{PARTY, Refusal, Text, Value, clip};
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::games::CATALOG;
use crate::notation::{Line, Reader, name_key};
use crate::store::{Id, Member, Which};
use serenity::all::Permissions;

/// Twelve of them, with their checks, fit one message twice over.
const LONGEST_NAME: usize = 40;

/// The member's check, with their name as its comment.
fn line(member: &Member) -> Result<Line, Refusal> {
    let line = Line::from_stored(&member.check, CATALOG.dialect(None))?;
    Ok(Line {
        comment: member.name.clone(),
        ..line
    })
}

/// The channel's party as they now stand, or where it has none, the characters in use there.
pub async fn seats(invocation: &Invocation) -> Result<Vec<Seat>, Failure> {
    let store = &invocation.bot.store;
    let party = store
        .party(invocation.place)
        .await
        .map_err(Failure::not_read)?;
    let seated = if party.is_empty() {
        // One too many is enough for the question to refuse.
        let most = i64::from(PARTY.max) + 1;
        let in_use = store
            .characters_in(invocation.place, most)
            .await
            .map_err(Failure::not_read)?;
        try_join_all(
            in_use
                .into_iter()
                .map(|(user, id)| seat_of_character(invocation, user, id)),
        )
        .await?
    } else {
        try_join_all(party.iter().map(|member| seat_of(invocation, member))).await?
    };
    Ok(seated.into_iter().flatten().collect())
}

async fn seat_of(invocation: &Invocation, member: &Member) -> Result<Option<Seat>, Failure> {
    match member.character {
        Some(id) => seat_of_character(invocation, member.user, id).await,
        None => Ok(Some(Seat::Check(line(member)?))),
    }
}

/// A deleted character has left the party.
async fn seat_of_character(
    invocation: &Invocation,
    user: Id,
    id: CharacterId,
) -> Result<Option<Seat>, Failure> {
    Ok(invocation.character(user, id).await?.map(Seat::Character))
}

fn entry(member: &Member) -> Text {
    let check = match line(member) {
        _ if member.character.is_some() => text!("party-as-character").into(),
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
) -> Done {
    let lines = invocation
        .bot
        .store
        .edit_party(invocation.place, which, edit)
        .await
        .map_err(Failure::not_saved)??;
    invocation.tell(&lines, Delivery::Public).await
}

#[poise::command(slash_command, subcommands("add", "list", "remove", "clear"))]
pub async fn party(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn add(ctx: Context<'_>, #[autocomplete = "suggest::list"] check: Option<String>) -> Done {
    let invocation = ctx.data();
    let added = match (check, &invocation.playing) {
        (Some(check), _) => members_typed(invocation, check).await?,
        (None, Some(who)) => vec![Member {
            user: invocation.user,
            character: Some(who.character.id),
            name: clip(who.name(), LONGEST_NAME),
            check: String::new(),
        }],
        (None, None) => return Err(text!("party-add-needs-check").into()),
    };
    put(invocation, added).await
}

async fn members_typed(invocation: &Invocation, check: String) -> Result<Vec<Member>, Failure> {
    let typed = check.clone();
    let read = move |reader: Reader| {
        Ok((
            reader.read_list(&typed)?,
            reader.library.preset(&typed).is_some() || reader.lent(&typed).is_some(),
        ))
    };
    let (lines, is_preset) = invocation.read(&[&check], read).await?;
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
            invocation.user_name.clone()
        } else {
            format!("{} {number}", invocation.user_name)
        };
        added.push(Member {
            user: invocation.user,
            character: None,
            name: clip(&name, LONGEST_NAME),
            check: Line::from(line.check).to_stored(CATALOG.dialect(None)),
        });
    }
    Ok(added)
}

/// In place of those that the user added before.
async fn put(invocation: &Invocation, added: Vec<Member>) -> Done {
    let add = |party: &mut Vec<Member>| {
        let replaced: Vec<_> = party
            .extract_if(.., |member| member.user == invocation.user)
            .collect();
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
async fn list(ctx: Context<'_>, private: Option<bool>) -> Done {
    let invocation = ctx.data();
    let party = invocation
        .bot
        .store
        .party(invocation.place)
        .await
        .map_err(Failure::not_read)?;
    let title = if party.is_empty() {
        text!("party-empty")
    } else {
        text!("party-title", count = party.len())
    };
    let mut lines = vec![title];
    lines.extend(party.iter().map(entry));
    invocation
        .tell(&lines, Delivery::new(private.unwrap_or(false)))
        .await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest::member"] name: Option<String>,
) -> Done {
    let invocation = ctx.data();
    let remove = |party: &mut Vec<Member>| {
        let Some(name) = name else {
            return take(
                invocation,
                party,
                |member| member.user == invocation.user,
                text!("party-not-in"),
            );
        };
        let named = |member: &Member| name_key(&member.name) == name_key(&name);
        // Of two with one name, a player means their own.
        let has_own = party
            .iter()
            .any(|member| named(member) && member.user == invocation.user);
        let unknown = text!("party-unknown", name = Value::clipped(&name, LONGEST_NAME));
        take(
            invocation,
            party,
            |member| named(member) && (member.user == invocation.user || !has_own),
            unknown,
        )
    };
    edit(invocation, Which::Shown, remove).await
}

#[poise::command(slash_command)]
async fn clear(ctx: Context<'_>) -> Done {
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
    if taken.iter().any(|member| member.user != invocation.user)
        && !invocation.may(Permissions::MANAGE_CHANNELS)
    {
        return Err(text!("party-needs-manager").into());
    }
    Ok(vec![text!("party-removed", members = entries(&taken))])
}
