//! What the command line takes. Its help comes from the same messages as the slash commands'.

use super::output::{Output, Stop};
use super::sheets::{Players, Sheets};
use super::{questions, typed};
use crate::character::Playing;
use crate::games::CATALOG;
use crate::notation::Dialect;
use crate::render::Language;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Subcommand};
use std::path::PathBuf;

// The flags that go with any command.
#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub sheets: Sheets,
    #[arg(long, global = true, ignore_case = true, value_parser = language())]
    pub lang: Option<Language>,
    #[arg(long, global = true, ignore_case = true, value_parser = game())]
    pub game: Option<String>,
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

/// What the common flags come to.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub common: &'a Common,
    pub language: Language,
    pub dialect: Dialect,
}

impl Setup<'_> {
    pub fn players(&self) -> Result<Players, Stop> {
        self.common.sheets.players(self.dialect, self.language)
    }

    /// The game that was named, or else the character's.
    pub fn dialect_of(&self, who: Option<&Playing>) -> Dialect {
        match who {
            Some(who) if self.common.game.is_none() => {
                CATALOG.dialect(Some(&who.character.sheet.game))
            }
            _ => self.dialect,
        }
    }
}

// Every command that is not a declared question.
#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Typed(typed::Command),
    Serve,
    Check,
    Health,
    Completions {
        shell: clap_complete::Shell,
    },
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::code))
        .map(|code| Language::of_locale(&code))
}

fn game() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(CATALOG.games().iter().map(|game| game.name()))
        .map(|name| name.to_lowercase())
}

pub fn definition(language: Language) -> clap::Command {
    let mut program =
        Common::augment_args(clap::Command::new("saiyomi").version(env!("CARGO_PKG_VERSION")));
    for kind in CATALOG.questions() {
        program = questions::add(program, kind);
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
