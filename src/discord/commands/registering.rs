//! The commands as Discord is told of them, in both languages.

use super::context::Command;
use super::declared;
use crate::answer::Language;
use serde_json::{Value as Json, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use std::borrow::Cow;

const JAPANESE: &str = "ja";

/// Gives a command, its options and its subcommands their words from `locales/`.
pub fn describe(command: &mut Command, parent: &str) {
    let path = format!("{parent} {}", command.name).trim_start().to_owned();
    let japanese = |text: Option<String>| {
        Cow::from(vec![(
            Cow::from(JAPANESE),
            Cow::from(text.unwrap_or_default()),
        )])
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
    for inner in &mut command.subcommands {
        describe(inner, &path);
    }
}

/// A JSON array. poise would build it too, but can't give a declared option its range or choices.
pub fn registration(commands: &[Command]) -> Json {
    let mut registered = Vec::new();
    for command in commands {
        let mut created = CreateCommand::new(command.name.clone())
            .kind(CommandType::ChatInput)
            .description(command.description.clone().unwrap_or_default())
            .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
            .contexts(vec![
                InteractionContext::Guild,
                InteractionContext::BotDm,
                InteractionContext::PrivateChannel,
            ])
            .set_options(options(command));
        for (locale, description) in command.description_localizations.iter() {
            created = created.description_localized(locale.clone(), description.clone());
        }
        registered.push(created);
    }
    json!(registered)
}

fn options(command: &Command) -> Vec<CreateCommandOption> {
    let mut created = Vec::new();
    for inner in &command.subcommands {
        let mut option = CreateCommandOption::new(
            CommandOptionType::SubCommand,
            inner.name.clone(),
            inner.description.clone().unwrap_or_default(),
        )
        .set_sub_options(options(inner));
        for (locale, description) in inner.description_localizations.iter() {
            option = option.description_localized(locale.clone(), description.clone());
        }
        created.push(option);
    }
    for parameter in &command.parameters {
        if let Some(option) = parameter.create_as_slash_command_option() {
            created.push(declared::shaped(option, command, &parameter.name));
        }
    }
    created
}
