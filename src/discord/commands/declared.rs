//! Declared options as poise's parameters, and their values as they arrive.

use std::convert::identity;

use serenity::all::{CommandOptionType, CreateCommandOption, ResolvedValue};

use super::context::{Command, Parameter, SlashContext};
use super::options::{UNSET, with_choice};
use super::suggest;
use crate::answer::question::{Accepts, Declaration, Given, Signature};

pub fn parameter(option: &Declaration) -> Parameter {
    Parameter {
        name: option.name.into(),
        name_localizations: Vec::new().into(),
        description: None,
        description_localizations: Vec::new().into(),
        required: option.is_required() && !matches!(option.accepts, Accepts::Party(_)),
        channel_types: None,
        choices: Vec::new().into(),
        // It can't capture a range, so `shaped` does its job.
        type_setter: Some(identity),
        autocomplete_callback: match option.accepts {
            Accepts::Check | Accepts::NumberOrCheck => {
                Some(|ctx, typed| Box::pin(suggest::check(ctx.into(), typed)))
            }
            Accepts::Checks(_) | Accepts::Party(_) => {
                Some(|ctx, typed| Box::pin(suggest::list(ctx.into(), typed)))
            }
            Accepts::CheckName => Some(|ctx, typed| Box::pin(suggest::skill(ctx.into(), typed))),
            Accepts::Number(_)
            | Accepts::Switch
            | Accepts::OneOf(_)
            | Accepts::Text
            | Accepts::Enemies => None,
        },
        __non_exhaustive: (),
    }
}

pub const PRIVATE: Declaration = Declaration::switch().of_field::<bool>("private");

/// The games' options that a command sets for a channel or a server.
pub struct Remembered(pub Vec<&'static Declaration>);

pub fn question_of(command: &Command) -> Option<&'static Signature> {
    command.custom_data.downcast_ref().copied()
}

/// Gives a declared option its type, range and choices. Any other is left as poise made it.
pub fn shaped(
    mut created: CreateCommandOption,
    command: &Command,
    name: &str,
) -> CreateCommandOption {
    if let Some(Remembered(options)) = command.custom_data.downcast_ref()
        && let Some(option) = options.iter().find(|option| option.name == name)
    {
        for value in option.values() {
            created = with_choice(created, &value);
        }
        return with_choice(created, UNSET);
    }
    let Some(kind) = question_of(command) else {
        return created;
    };
    let option = kind
        .options
        .iter()
        .find(|option| option.name == name)
        .unwrap_or(&PRIVATE);
    match option.accepts {
        Accepts::Number(limit) => created
            .kind(CommandOptionType::Integer)
            .min_number_value(limit.min.into())
            .max_number_value(limit.max.into()),
        Accepts::Switch => created.kind(CommandOptionType::Boolean),
        Accepts::OneOf(names) => {
            for name in names() {
                created = with_choice(created, name);
            }
            created
        }
        Accepts::Text
        | Accepts::Enemies
        | Accepts::CheckName
        | Accepts::Check
        | Accepts::NumberOrCheck
        | Accepts::Checks(_)
        | Accepts::Party(_) => created,
    }
}

pub fn given(ctx: SlashContext<'_>, option: &Declaration) -> Option<Given> {
    match ctx
        .args
        .iter()
        .find(|argument| argument.name == option.name)?
        .value
    {
        // Discord enforces the range. A number that gets past it is refused by its question.
        ResolvedValue::Integer(number) => Some(Given::Number(
            number.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
        )),
        ResolvedValue::Boolean(on) => Some(Given::Switch(on)),
        ResolvedValue::String(text) => Some(option.typed(text)),
        _ => None,
    }
}
