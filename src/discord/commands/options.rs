//! Options whose choices travel by name. poise's own travel by position, so adding one would change the others.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue,
};

use crate::answer::Language;

pub trait Pickable: Sized {
    /// Every choice, with its name.
    fn all() -> Vec<(Self, &'static str)>;
}

pub struct Picked<T>(pub T);

/// Picking it leaves a setting to the server, or to the default.
pub const UNSET: &str = "default";

impl<T: Pickable> Pickable for Option<T> {
    fn all() -> Vec<(Self, &'static str)> {
        let mut all: Vec<_> = T::all()
            .into_iter()
            .map(|(choice, name)| (Some(choice), name))
            .collect();
        all.push((None, UNSET));
        all
    }
}

/// The message `pick-<name>`. A number is its own label.
pub fn label(name: &str, language: Language) -> String {
    let message = language.lookup(&format!("pick-{name}"), None);
    message.unwrap_or_else(|| name.to_owned())
}

pub fn with_choice(option: CreateCommandOption, name: &str) -> CreateCommandOption {
    option.add_string_choice_localized(
        label(name, Language::En),
        name,
        [("ja", label(name, Language::Ja))],
    )
}

#[serenity::async_trait]
impl<T: Pickable> SlashArgument for Picked<T> {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        for (choice, name) in T::all() {
            if matches!(*value, ResolvedValue::String(picked) if picked == name) {
                return Ok(Self(choice));
            }
        }
        Err(SlashArgError::new_command_structure_mismatch(
            "unknown choice",
        ))
    }

    fn create(mut option: CreateCommandOption) -> CreateCommandOption {
        for (_, name) in T::all() {
            option = with_choice(option, name);
        }
        option.kind(CommandOptionType::String)
    }
}
