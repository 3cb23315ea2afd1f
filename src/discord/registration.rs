//! Telling Discord about the commands, when they have changed.

use super::api::{Api, ApiError, PATIENCE};
use super::application::{Application, USER_INSTALL};
use crate::answer::Language;
use crate::answer::Text;
use serde_json::{Map, Value as Json, json};
use std::time::Duration;

/// The type of the command that Discord makes for an application with Activities.
const ENTRY_POINT: u64 = 4;
/// The context of other people's direct messages, which only an installation on an account reaches.
const PRIVATE_CHANNEL: u64 = 2;

/// How long a rate limit may keep a bot offline whose commands may already work.
const BRIEF_PATIENCE: Duration = Duration::from_secs(3);
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

/// What this bot sets. Discord adds ids, versions and defaults of its own.
const COMPARED: [&str; 16] = [
    "name",
    "description",
    "channel_types",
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

pub struct Registration {
    pub api: Api,
    /// An array of commands.
    pub wanted: Json,
    /// The host's.
    pub language: Language,
}

struct Setback {
    error: ApiError,
    /// Whether users may have commands all the same.
    commands_may_work: bool,
}

impl Registration {
    /// Fails only if the bot would have no commands. Any other failure is retried in the background.
    pub async fn start(self, application: &Application) -> Result<(), Text> {
        let Err(setback) = self.attempt(application).await else {
            return Ok(());
        };
        let cause = explain(&setback.error, application);
        if !setback.commands_may_work {
            return Err(text!("host-registration-failed", cause = cause));
        }
        self.warn(cause);
        tokio::spawn(self.retry(setback.error));
        Ok(())
    }

    async fn retry(self, mut error: ApiError) {
        let mut pause = SHORTEST_PAUSE;
        loop {
            tokio::time::sleep(pause.max(error.retry_after().unwrap_or_default())).await;
            pause = LONGEST_PAUSE.min(2 * pause);
            // The host may have changed its settings meanwhile.
            let application = match Application::fetch(&self.api).await {
                Ok(application) => application,
                Err(unread) => {
                    self.warn(unread.explain());
                    error = unread;
                    continue;
                }
            };
            let Err(setback) = self.attempt(&application).await else {
                return;
            };
            self.warn(explain(&setback.error, &application));
            error = setback.error;
        }
    }

    fn warn(&self, cause: Text) {
        let warning = text!("host-registration-postponed", cause = cause);
        tracing::warn!("{}", self.language.plain().say(&warning));
    }

    async fn attempt(&self, application: &Application) -> Result<(), Setback> {
        let listed = self.api.commands(application.id, BRIEF_PATIENCE).await;
        let existing = listed.map_err(|error| Setback {
            commands_may_work: error.is_passing(),
            error,
        })?;

        let mut wanted = self.wanted.as_array().cloned().unwrap_or_default();
        let commands_may_work = existing
            .iter()
            .any(|old| wanted.iter().any(|new| new["name"] == old["name"]));
        // Discord refuses a list that leaves it out.
        if let Some(entry_point) = existing
            .iter()
            .find(|command| command["type"] == ENTRY_POINT)
        {
            wanted.push(entry_point.clone());
        }
        for command in &mut wanted {
            keep_enabled_installations(command, application);
        }
        if comparable(&existing) == comparable(&wanted) {
            return Ok(());
        }

        let patience = if commands_may_work {
            BRIEF_PATIENCE
        } else {
            PATIENCE
        };
        let sent = self
            .api
            .set_commands(application.id, &wanted.into(), patience)
            .await;
        sent.map_err(|error| Setback {
            error,
            commands_may_work,
        })?;
        tracing::info!("registered the slash commands");
        Ok(())
    }
}

fn explain(error: &ApiError, application: &Application) -> Text {
    match error {
        ApiError::Refused { fields, .. } if fields.contains("integration_types") => {
            text!(
                "host-installation-refused",
                cause = error.explain(),
                page = application.portal_page("installation")
            )
        }
        _ => error.explain(),
    }
}

fn keep_enabled_installations(command: &mut Json, application: &Application) {
    if let Some(Json::Array(installations)) = command.get_mut("integration_types") {
        installations.retain(|kind| kind.as_u64().is_some_and(|kind| application.allows(kind)));
    }
    if !application.allows(USER_INSTALL)
        && let Some(Json::Array(contexts)) = command.get_mut("contexts")
    {
        contexts.retain(|context| *context != PRIVATE_CHANNEL);
    }
}

fn comparable(commands: &[Json]) -> Vec<Json> {
    let mut commands: Vec<_> = commands.iter().map(essence).collect();
    commands.sort_by_key(|command| format!("{} {}", command["name"], command["type"]));
    commands
}

/// Without what Discord may leave out of its copy, and with every number in one form.
fn essence(value: &Json) -> Json {
    match value {
        Json::Number(number) => json!(number.as_f64()),
        Json::Array(items) => items.iter().map(essence).collect(),
        Json::Object(_) => {
            let mut kept = Map::new();
            for key in COMPARED {
                if !is_empty(&value[key]) {
                    kept.insert(key.to_owned(), essence(&value[key]));
                }
            }
            for key in ["name", "description"] {
                let localised = format!("{key}_localizations");
                let mut translations = value[&localised].as_object().cloned().unwrap_or_default();
                translations.retain(|_, translation| *translation != value[key]);
                kept.insert(localised, translations.into());
            }
            kept.into()
        }
        _ => value.clone(),
    }
}

fn is_empty(value: &Json) -> bool {
    match value {
        Json::Null | Json::Bool(false) => true,
        Json::Array(items) => items.is_empty(),
        _ => false,
    }
}
