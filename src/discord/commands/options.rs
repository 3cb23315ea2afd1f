//! Options that carry their ranges and their choices.

use crate::notation::Line;
use crate::odds::limits;
use crate::render::Language;
use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue,
};

/// A number whose range Discord enforces. One that gets past it is refused by its question.
pub struct Within<const MIN: i32, const MAX: i32>(pub i32);

/// `ranges!(Dice = DICE);` names the option type for a limit.
macro_rules! ranges {
    ($($name:ident = $limit:path),* $(,)?) => {
        $(pub type $name = $crate::discord::commands::options::Within<{ $limit.min }, { $limit.max }>;)*
    };
}

ranges!(
    Target = limits::TARGET,
    Modifier = limits::MODIFIER,
    Rerolls = limits::REROLLS
);

pub fn optional<const MIN: i32, const MAX: i32>(option: Option<Within<MIN, MAX>>) -> Option<i32> {
    option.map(|number| number.0)
}

pub fn or_zero<const MIN: i32, const MAX: i32>(option: Option<Within<MIN, MAX>>) -> i32 {
    optional(option).unwrap_or(0)
}

/// The `private` option, unless a check is secret: that stays private whatever the option says.
pub fn hidden<'a>(
    lines: impl IntoIterator<Item = &'a Line>,
    private: Option<bool>,
) -> Option<bool> {
    lines
        .into_iter()
        .any(|line| line.secret)
        .then_some(true)
        .or(private)
}

#[serenity::async_trait]
impl<const MIN: i32, const MAX: i32> SlashArgument for Within<MIN, MAX> {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        match *value {
            ResolvedValue::Integer(number) => {
                Ok(Self(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32))
            }
            _ => Err(SlashArgError::new_command_structure_mismatch(
                "expected an integer",
            )),
        }
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        builder
            .kind(CommandOptionType::Integer)
            .min_number_value(MIN.into())
            .max_number_value(MAX.into())
    }
}

pub trait Choices: Sized {
    /// Each with its name. Its label is the message `pick-<name>`, or else `game-<name>`.
    fn all() -> Vec<(Self, &'static str)>;
}

/// A choice that travels by name. poise's own travel by position, so adding one would change the others.
pub struct Pick<T>(pub T);

/// Nothing picked leaves a setting to the server, or to the default.
impl<T: Choices> Choices for Option<T> {
    fn all() -> Vec<(Self, &'static str)> {
        T::all()
            .into_iter()
            .map(|(choice, name)| (Some(choice), name))
            .chain([(None, "default")])
            .collect()
    }
}

pub fn label(name: &str, language: Language) -> String {
    ["pick", "game"]
        .iter()
        .find_map(|kind| language.lookup(&format!("{kind}-{name}"), None))
        .unwrap_or_default()
}

#[serenity::async_trait]
impl<T: Choices> SlashArgument for Pick<T> {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let picked = T::all()
            .into_iter()
            .find(|choice| matches!(*value, ResolvedValue::String(name) if name == choice.1));
        picked
            .map(|choice| Self(choice.0))
            .ok_or(SlashArgError::new_command_structure_mismatch(
                "unknown choice",
            ))
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        T::all().into_iter().fold(
            builder.kind(CommandOptionType::String),
            |builder, (_, name)| {
                builder.add_string_choice_localized(
                    label(name, Language::En),
                    name,
                    [("ja", label(name, Language::Ja))],
                )
            },
        )
    }
}
