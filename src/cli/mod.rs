//! The command line: every question, and running and checking the bot.

mod arguments;
mod common;
mod operate;
mod output;
mod questions;
mod sheets;
mod typed;

use std::process::ExitCode;

use arguments::Command;
use clap::{ArgMatches, FromArgMatches};
use common::Common;
use output::Stop;
use questions::Asked;

use crate::answer::Language;

/// Runs the `saiyomi` program on this process's arguments.
pub fn run() -> ExitCode {
    let usual = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let matches = arguments::definition(usual).get_matches();
    let common = Common::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let language = common.lang.unwrap_or(usual);
    match obey(&matches, &common, language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::Refused(refusal)) => {
            eprintln!("{}", language.plain().refusal(&refusal));
            ExitCode::from(2)
        }
        Err(Stop::Failed(message)) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn obey(matches: &ArgMatches, common: &Common, language: Language) -> Result<(), Stop> {
    if let Some(asked) = Asked::find(matches) {
        return common
            .output
            .show_answer(asked.answer(&common.read_context(language)?)?, language);
    }
    let command = match matches.subcommand() {
        Some(_) => Command::from_arg_matches(matches).unwrap_or_else(|error| error.exit()),
        None => Command::Serve,
    };
    let config = common.config.as_deref();
    match command {
        Command::Typed(command) => command.run(common, language),
        Command::Serve => operate::serve(config, language),
        Command::Check => operate::check(config, language),
        Command::Health => operate::health(config, language),
        Command::CopyToPostgres { url } => operate::copy_to_postgres(config, &url, language),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut arguments::definition(language),
                "saiyomi",
                &mut script,
            );
            output::print(&script)
        }
    }
}
