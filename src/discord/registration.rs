//! Telling Discord about the commands, when they have changed.

use super::Api;
use super::api::ApiError;
use super::commands::{self, Command};
use serde_json::{Value as Json, json};
use serenity::all::ApplicationId;

/// What this bot sets. Discord adds ids, versions and defaults of its own.
const COMPARED: [&str; 18] = [
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "ja",
    "type",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "contexts",
    "integration_types",
    "default_member_permissions",
];

pub async fn register(
    api: &Api,
    application: ApplicationId,
    commands: &[Command],
) -> Result<(), ApiError> {
    let wanted = commands::registration(commands);
    if by_name(&api.commands(application).await?) != by_name(&wanted) {
        api.set_commands(application, &wanted).await?;
        tracing::info!("registered the slash commands");
    }
    Ok(())
}

fn by_name(commands: &Json) -> Vec<Json> {
    let mut commands: Vec<_> = commands
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(essence)
        .collect();
    commands.sort_by_key(|command| command["name"].to_string());
    commands
}

/// Without what Discord leaves out when it is empty or false, and with every number in one form.
fn essence(value: &Json) -> Option<Json> {
    match value {
        Json::Null | Json::Bool(false) => None,
        Json::Number(number) => Some(json!(number.as_f64())),
        Json::Array(items) => {
            (!items.is_empty()).then(|| items.iter().filter_map(essence).collect())
        }
        Json::Object(fields) => {
            let kept = COMPARED
                .iter()
                .filter_map(|&key| Some((key.to_owned(), essence(fields.get(key)?)?)));
            Some(kept.collect::<serde_json::Map<_, _>>())
                .filter(|kept| !kept.is_empty())
                .map(Json::from)
        }
        _ => Some(value.clone()),
    }
}
