//! The slash commands: thin adapters onto questions and the store. Their words are in `locales/`.

mod buff;
mod call;
pub mod character;
mod context;
mod declared;
mod fight;
pub mod forget;
mod help;
mod import;

mod options;
pub mod party;
pub mod preset;
mod questions;
mod registering;
mod session;
mod settings;
mod suggest;
mod typed;

pub use context::Command;
use context::CommandResult;
pub use registering::registration;
pub use typed::{ask_odds, roll_text};

use super::gateway::Submission;
use super::invocation::Invocation;
use crate::discord::reply::TABLE_FORM;
use crate::play::table::Press;

pub fn all() -> Vec<Command> {
    let mut commands = questions::commands();
    if let Some(gm) = commands.iter_mut().find(|command| command.name == "gm") {
        gm.subcommands.push(call::call());
    }
    commands.extend([
        typed::odds(),
        typed::roll(),
        character::character(),
        preset::preset(),
        party::party(),
        fight::fight(),
        buff::buff(),
        session::session(),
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
        fight::DIALOG => fight::submitted(invocation, dialog).await,
        id if let Some(press) = id.strip_prefix(TABLE_FORM).and_then(Press::read) => {
            invocation
                .press_at_table(press, Some(dialog.numbered_texts()))
                .await
        }
        _ => Err(text!("outdated-command").into()),
    }
}
