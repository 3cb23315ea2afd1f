//! The slash commands: thin adapters onto questions and the store. Their words are in `locales/`.

mod context;
mod declared;
pub mod forget;
mod help;
pub mod import;
mod library;
mod options;
mod party;
pub mod preset;
mod questions;
mod registering;
mod settings;
mod suggest;
mod typed;

pub use context::Command;
pub use registering::registration;

pub fn all() -> Vec<Command> {
    let mut commands = questions::commands();
    commands.extend([
        typed::odds(),
        typed::roll(),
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
