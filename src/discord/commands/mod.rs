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
mod party;
pub mod preset;
mod questions;
mod registering;
pub mod rows;
mod session;
mod settings;
mod suggest;
mod tables;
mod typed;

pub use context::Command;
use context::CommandResult;
pub use registering::registration;
pub use typed::{ask_odds, roll_if_a_command, roll_text};

use super::button::{Button, Click, DialogKind};
use super::gateway::Submission;
use super::invocation::Invocation;
use crate::catalog::Game;
use crate::table;
use crate::view::Tap;

/// Of the games' own commands, only those of `games`.
pub fn all(games: &[&Game]) -> Vec<Command> {
    let mut commands = questions::commands(games);
    if let Some(gm) = commands.iter_mut().find(|command| command.name == "gm") {
        gm.subcommands.push(call::call());
    }
    commands.extend([
        typed::odds(),
        typed::roll(),
        character::character(),
        preset::preset(),
        tables::table(),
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
pub async fn submitted(invocation: &mut Invocation, dialog: &Submission) -> CommandResult {
    match Click::of_id(&dialog.custom_id).map(|click| click.button) {
        Some(Button::Dialog(DialogKind::Presets)) => import::submitted(invocation, dialog).await,
        Some(Button::Dialog(DialogKind::Tables)) => tables::submitted(invocation, dialog).await,
        Some(Button::Dialog(DialogKind::Character)) => {
            character::submitted(invocation, dialog).await
        }
        Some(Button::Dialog(DialogKind::NewCharacter { game })) => {
            character::filled_in(invocation, &game, dialog).await
        }
        Some(Button::Dialog(DialogKind::Enemies { encounter })) => {
            fight::submitted(invocation, dialog, encounter).await
        }
        Some(Button::Dialog(DialogKind::Rows { only, unfinished })) => {
            rows::submitted(invocation, dialog, only, unfinished).await
        }
        Some(Button::Play(Tap::Press(press))) => {
            let answers = Some(dialog.numbered_texts());
            invocation
                .run(table::Command::Press { press, answers })
                .await
        }
        _ => Err(text!("outdated-command").into()),
    }
}
