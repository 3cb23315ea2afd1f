//! Declared questions as slash commands.

use super::context::{Command, CommandResult, SlashContext};
use super::declared::{self, PRIVATE};
use crate::answer::Question;
use crate::answer::question::{Given, Signature};
use crate::catalog::Game;
use crate::discord::invocation::{Failure, Invocation};
use crate::discord::reply::Showing;
use crate::games::CATALOG;
use crate::request::Request;
use poise::{BoxFuture, FrameworkError};

/// The questions of these games, and those about any.
pub fn commands(games: &[&Game]) -> Vec<Command> {
    let mut commands: Vec<Command> = Vec::new();
    for kind in CATALOG.questions().map(|kind| kind.signature) {
        let is_shown = CATALOG.game_of(kind).is_none() || games.iter().any(|game| game.asks(kind));
        let Some(path) = kind.route.path.filter(|_| is_shown) else {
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

fn asking(name: &'static str, kind: &'static Signature) -> Command {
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

async fn ask(ctx: SlashContext<'_>) -> CommandResult {
    let invocation = ctx.data();
    let kind = declared::question_of(ctx.command()).ok_or_else(|| text!("outdated-command"))?;
    let mut question = Question::new(kind);
    for option in kind.typed_options() {
        question.set(
            option.name,
            declared::given(ctx, option).unwrap_or(Given::LeftOut),
        );
    }
    let has_secret = kind
        .typed_options()
        .any(|option| option.secret && question.get(option.name).is_some());
    let is_private = match declared::given(ctx, &PRIVATE) {
        // Whoever sees a reply can read its command's options.
        _ if has_secret => true,
        Some(Given::Switch(private)) => private,
        _ => kind.route.private_by_default,
    };
    invocation
        .answer(
            Request::typed(question, invocation.character.as_deref()),
            Showing::new(is_private),
        )
        .await
}
