//! Declared questions as slash commands.

use super::context::{Command, Done, SlashContext};
use super::declared::{self, PRIVATE};
use super::party;
use crate::answer::Request;
use crate::answer::character::Seating;
use crate::answer::question::{Form, Kind, Typed};
use crate::discord::invocation::{Failure, Invocation};
use crate::games::CATALOG;
use crate::notation::Reader;
use poise::{BoxFuture, FrameworkError};
use std::collections::HashMap;

pub fn commands() -> Vec<Command> {
    let mut commands: Vec<Command> = Vec::new();
    for kind in CATALOG.questions() {
        let Some(path) = kind.command.path else {
            continue;
        };
        let Some((group, name)) = path.split_once(' ') else {
            commands.push(asking(path, kind));
            continue;
        };
        match commands.iter_mut().find(|command| command.name == group) {
            Some(group) => group.subcommands.push(asking(name, kind)),
            None => commands.push(Command {
                subcommands: vec![asking(name, kind)],
                ..named(group)
            }),
        }
    }
    commands
}

fn named(name: &'static str) -> Command {
    Command {
        name: name.into(),
        slash_action: Some(action),
        ..Command::default()
    }
}

fn asking(name: &'static str, kind: &'static Kind) -> Command {
    let mut parameters: Vec<_> = kind.typed_options().map(declared::parameter).collect();
    parameters.push(declared::parameter(&PRIVATE));
    // Discord wants the required ones first.
    parameters.sort_by_key(|parameter| !parameter.required);
    Command {
        parameters,
        custom_data: Box::new(kind),
        ..named(name)
    }
}

fn action(
    ctx: SlashContext<'_>,
) -> BoxFuture<'_, Result<(), FrameworkError<'_, Invocation, Failure>>> {
    Box::pin(async move {
        ask(ctx)
            .await
            .map_err(|failure| FrameworkError::new_command(ctx.into(), failure))
    })
}

async fn ask(ctx: SlashContext<'_>) -> Done {
    let invocation = ctx.data();
    let kind = declared::question_of(ctx.command()).ok_or_else(|| text!("outdated-command"))?;
    let mut form = Form {
        kind,
        typed: HashMap::new(),
    };
    for option in kind.typed_options() {
        if let Some(typed) = declared::typed(ctx, option) {
            form.typed.insert(option.name, typed);
        }
    }
    let party = match form.missing_party() {
        Some(_) => party::seats(invocation).await?,
        None => Vec::new(),
    };
    let has_characters = invocation.playing.is_some() || !party.is_empty();

    let mut completed = form.clone();
    let own = invocation.playing.clone();
    let remembered = invocation.settings.options.clone();
    let fill = move |reader: Reader| {
        let seating = Seating {
            own: own.as_deref(),
            party: &party,
            remembered: &remembered,
        };
        seating.complete(&mut completed, &CATALOG, reader.meter)?;
        Ok(completed.fill(reader.in_dialect(CATALOG.dialect_for(kind, reader.dialect)))?)
    };
    let filled = if has_characters {
        invocation.read_on_worker(fill).await?
    } else {
        invocation.read(&form.checks(), fill).await?
    };
    let private = match declared::typed(ctx, &PRIVATE) {
        Some(Typed::Switch(private)) => private,
        _ => kind.command.private_by_default,
    };
    // A secret check stays private whatever the option says.
    let private = private || filled.has_secret;
    let lent = filled.lent;
    let request = Request::from(filled).cast_as(invocation.playing.as_deref(), lent, &CATALOG);
    invocation.answer(request, private).await
}
