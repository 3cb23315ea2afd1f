//! The slash commands: thin adapters onto questions and the store. Their words are in `locales/`.

#[macro_use]
mod options;

mod assault;
mod detatoko;
mod dx;
pub mod forget;
mod help;
pub mod import;
mod party;
pub mod preset;
mod settings;
mod suggest;
mod typed;
mod utakaze;

use super::invocation::{Failure, Invocation};
use crate::render::Language;
use serenity::all::{InstallationContext, InteractionContext};
use std::borrow::Cow;

pub type Command = poise::Command<Invocation, Failure>;
type Context<'a> = poise::Context<'a, Invocation, Failure>;
type Done = Result<(), Failure>;

pub fn all() -> Vec<Command> {
    let games = [
        dx::dx(),
        utakaze::utakaze(),
        detatoko::detatoko(),
        assault::assault(),
    ];
    let others = [
        typed::odds(),
        typed::roll(),
        typed::compare(),
        typed::gm(),
        preset::preset(),
        party::party(),
        settings::settings(),
        forget::forget(),
        help::help(),
    ];
    let everywhere = |mut command: Command| {
        command.install_context = Some(vec![InstallationContext::Guild, InstallationContext::User]);
        command.interaction_context = Some(vec![
            InteractionContext::Guild,
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ]);
        describe(&mut command, "");
        command
    };
    games.into_iter().chain(others).map(everywhere).collect()
}

fn describe(command: &mut Command, parent: &str) {
    let path = format!("{parent} {}", command.name).trim_start().to_owned();
    let japanese = |text: Option<String>| {
        text.into_iter()
            .map(|text| (Cow::from("ja"), Cow::from(text)))
            .collect()
    };
    command.description = Language::En.command(&path).map(Cow::from);
    command.description_localizations = japanese(Language::Ja.command(&path));
    for option in &mut command.parameters {
        option.description = Language::En
            .option(&path, &option.name, None)
            .map(Cow::from);
        option.description_localizations = japanese(Language::Ja.option(&path, &option.name, None));
        option.name_localizations =
            japanese(Language::Ja.option(&path, &option.name, Some("name")));
    }
    command
        .subcommands
        .iter_mut()
        .for_each(|inner| describe(inner, &path));
}

/// The commands as Discord is told of them: a JSON array.
pub fn registration(commands: &[Command]) -> serde_json::Value {
    let mut registered = Vec::new();
    for command in commands {
        if let Some(created) = command.create_as_slash_command() {
            registered.push(created.kind(serenity::all::CommandType::ChatInput));
        }
    }
    serde_json::json!(registered)
}
