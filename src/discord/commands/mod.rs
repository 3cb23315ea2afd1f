//! The slash commands: thin adapters onto questions and the store. Their words are in `locales/`.

pub mod character;
mod context;
mod declared;
pub mod forget;
mod help;
mod import;

mod options;
pub mod party;
pub mod preset;
mod questions;
mod registering;
mod settings;
mod suggest;
mod typed;
mod uploads;

pub use context::Command;
pub use registering::registration;

use super::gateway::Submission;
use super::invocation::Invocation;
use context::CommandResult;

pub fn all() -> Vec<Command> {
    let mut commands = questions::commands();
    commands.extend([
        typed::odds(),
        typed::roll(),
        character::character(),
        preset::preset(),
        party::party(),
        settings::command(),
        forget::forget(),
        help::help(),
    ]);
    for command in &mut commands {
        registering::describe(command, "");
    }
    commands
}

/// Hands a dialog to the command that opened it.
pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> CommandResult {
    match dialog.custom_id.as_str() {
        import::DIALOG => import::submitted(invocation, dialog).await,
        character::DIALOG => character::submitted(invocation, dialog).await,
        id if let Some(game) = id.strip_prefix(character::FORM) => {
            character::filled_in(invocation, game, dialog).await
        }
        _ => Err(text!("outdated-command").into()),
    }
}
