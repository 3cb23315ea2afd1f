//! What the command line takes. Its help comes from the same messages as the slash commands'.

use super::output::Output;
use super::{assault, detatoko, dx, typed, utakaze};
use crate::notation::read_number;
use crate::odds::Game;
use crate::render::Language;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, CommandFactory, Parser, Subcommand};
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Parser)]
#[command(name = "saiyomi", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub output: Output,
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(Language::ALL.map(Language::code)).map(|code| Language::of_locale(&code)))]
    pub lang: Option<Language>,
    #[arg(long, global = true, ignore_case = true, default_value = "plain", value_parser = game())]
    pub game: Game,
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Dx(dx::Question),
    #[command(subcommand)]
    Utakaze(utakaze::Question),
    #[command(subcommand)]
    Detatoko(detatoko::Question),
    #[command(subcommand)]
    Assault(assault::Question),
    #[command(flatten)]
    Typed(typed::Command),
    Serve,
    Check,
    Health,
    Completions {
        shell: clap_complete::Shell,
    },
}

fn game() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::NAMES.iter().map(|entry| entry.1))
        .map(|name| Game::named(&name.to_lowercase()).unwrap_or_default())
}

/// A whole number in any width. Its range is the question's to judge.
#[derive(Clone, Copy)]
pub struct Number(pub i32);

impl FromStr for Number {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_number(text)
            .map(Self)
            .ok_or("not a whole number / 整数ではありません")
    }
}

pub fn optional(number: Option<Number>) -> Option<i32> {
    number.map(|number| number.0)
}

pub fn or_zero(number: Option<Number>) -> i32 {
    optional(number).unwrap_or(0)
}

pub fn definition(language: Language) -> clap::Command {
    described(Arguments::command(), "saiyomi", language)
}

fn described(command: clap::Command, path: &str, language: Language) -> clap::Command {
    let describe = |argument: Arg| {
        let help = language.option(path, argument.get_id().as_str(), None);
        debug_assert!(help.is_some(), "no help for {path} {argument:?}");
        let (takes_values, shared) = (
            argument.get_action().takes_values(),
            argument.is_global_set(),
        );
        let heading = shared.then_some("Common options");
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
