//! The command line: every question, and running and checking the bot.

mod arguments;
mod backups;
mod common;
mod console;
mod first_run;
mod operate;
mod output;
mod questions;
mod sheets;
mod typed;
mod welcome;

use std::process::ExitCode;

use arguments::Command;
use clap::{ArgMatches, FromArgMatches};
use common::Common;
use console::Console;
use output::Stop;
use questions::Asked;

use crate::answer::Language;
use crate::service::Audience;

/// Runs the `saiyomi` program on this process's arguments.
pub fn run() -> ExitCode {
    let usual = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let matches = arguments::definition(usual).get_matches();
    let common = Common::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let language = common.lang.unwrap_or(usual);
    if matches.subcommand().is_none()
        && let Some(console) = Console::open(language)
    {
        let status = report(
            first_run::start(common.config.as_deref(), &console),
            language,
        );
        // The window that a double-click opens goes when the program does, and the error with it.
        if cfg!(windows) && status != ExitCode::SUCCESS {
            // Typing is hidden, since the error may be about a token, and the host may paste a new one.
            drop(console.ask_secret(&text!("first-run-close")));
        }
        return status;
    }
    report(obey(&matches, &common, language), language)
}

fn report(result: Result<(), Stop>, language: Language) -> ExitCode {
    match result {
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
        Command::Serve => {
            operate::serve(&operate::load(config, language)?, Audience::Log, language)
        }
        Command::Check => operate::check(config, language),
        Command::Health => operate::health(config, language),
        Command::Backup { file } => backups::back_up(config, &file, language),
        Command::Restore { file } => backups::restore(config, &file, language),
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
