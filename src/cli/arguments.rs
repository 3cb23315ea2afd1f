//! What the command line takes. Its help comes from the same messages as the slash commands'.

use std::path::PathBuf;

use clap::{Arg, Args, Subcommand};

use super::common::Common;
use super::{questions, typed};
use crate::answer::Language;
use crate::games::CATALOG;

// Every command that is not a declared question.
#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Typed(typed::Command),
    Serve,
    Check,
    Health,
    Backup {
        file: PathBuf,
    },
    Restore {
        file: PathBuf,
    },
    CopyToPostgres {
        url: String,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

pub fn definition(language: Language) -> clap::Command {
    let mut program =
        Common::augment_args(clap::Command::new("saiyomi").version(env!("CARGO_PKG_VERSION")));
    for kind in CATALOG.questions() {
        program = questions::add(program, kind.signature);
    }
    described(Command::augment_subcommands(program), "saiyomi", language)
}

fn described(command: clap::Command, path: &str, language: Language) -> clap::Command {
    let describe = |argument: Arg| {
        let help = language.option(path, argument.get_id().as_str(), None);
        debug_assert!(help.is_some(), "no help for {path} {argument:?}");
        let takes_values = argument.get_action().takes_values();
        let heading = if argument.is_global_set() {
            Some("Common options")
        } else {
            None
        };
        argument
            .help(help.unwrap_or_default())
            .allow_negative_numbers(takes_values)
            .help_heading(heading)
    };
    command
        .about(language.command(path).unwrap_or_default())
        .mut_args(describe)
        .mut_subcommands(|inner| {
            let inner_path = format!("{path} {}", inner.get_name());
            described(inner, inner_path.trim_start_matches("saiyomi "), language)
        })
}
