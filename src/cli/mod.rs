//! The command line: every question, and running and checking the bot.

mod arguments;
mod assault;
mod detatoko;
mod dx;
mod operate;
mod output;
mod typed;
mod utakaze;

use crate::answer::Request;
use crate::render::Language;
use arguments::{Arguments, Command};
use clap::FromArgMatches;
use output::Stop;
use std::process::ExitCode;

/// Runs the `saiyomi` program on this process's arguments.
pub fn run() -> ExitCode {
    let usual = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let mut definition = arguments::definition(usual);
    let Arguments {
        command,
        output,
        config,
        game,
        lang,
    } = Arguments::from_arg_matches(&definition.get_matches_mut())
        .unwrap_or_else(|error| error.exit());
    let (language, config) = (lang.unwrap_or(usual), config.as_deref());
    let ask = |request: Result<Request, _>| output.ask(&request?, None, language);
    let result = match command.unwrap_or(Command::Serve) {
        Command::Dx(question) => ask(question.request()),
        Command::Utakaze(question) => ask(Ok(question.request())),
        Command::Detatoko(question) => ask(Ok(question.request())),
        Command::Assault(question) => ask(Ok(question.request())),
        Command::Typed(command) => command.run(game, &output, language),
        Command::Serve => operate::serve(config, language),
        Command::Check => operate::check(config, language),
        Command::Health => operate::health(config, language),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut definition, "saiyomi", &mut script);
            output::print(&script)
        }
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Refused(refusal)) => (language.plain().refusal(&refusal), 2),
        Err(Stop::Failed(message)) => (message, 1),
    };
    eprintln!("{message}");
    ExitCode::from(status)
}
