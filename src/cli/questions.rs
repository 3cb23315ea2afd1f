//! Declared questions as terminal commands.

use crate::answer::question::{Accepts, Declaration, Given, Signature};
use crate::answer::{Question, Refusal};
use crate::games::CATALOG;
use crate::notation::read_number;
use crate::odds::Meter;
use crate::request::{Answered, ReadContext, Request};
use clap::builder::{BoolishValueParser, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command};

/// Adds a question's command, and the group that it stands in if that is new.
pub fn add(mut program: Command, kind: &'static Signature) -> Command {
    let Some(path) = kind.route.path else {
        return program;
    };
    let command =
        |name| Command::new(name).args(kind.typed_options().map(|option| argument(kind, option)));
    let Some((group, name)) = path.split_once(' ') else {
        return program.subcommand(command(path));
    };
    if program.find_subcommand(group).is_none() {
        program = program.subcommand(
            Command::new(group)
                .subcommand_required(true)
                .arg_required_else_help(true),
        );
    }
    // `mut_subcommand` would move the group to the end of the help.
    program.mut_subcommands(|each| {
        if each.get_name() == group {
            each.subcommand(command(name))
        } else {
            each
        }
    })
}

fn argument(kind: &Signature, option: &Declaration) -> Arg {
    // Sheets may stand in for a party.
    let is_party = matches!(option.accepts, Accepts::Party(_));
    let bare = Arg::new(option.name).required(option.is_required() && !is_party);
    let flag = bare
        .clone()
        .long(option.name.replace('_', "-"))
        .value_name(option.name.to_uppercase());
    match option.accepts {
        Accepts::Number(_) => flag.value_parser(whole_number),
        Accepts::Switch => flag
            .num_args(0..=1)
            .default_missing_value("true")
            .value_parser(BoolishValueParser::new()),
        Accepts::OneOf(names) => flag
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(names())),
        _ if kind.main_option() == Some(option.name) => bare
            .value_name(option.name.to_uppercase())
            .num_args(1..)
            .action(clap::ArgAction::Append),
        _ => flag,
    }
}

/// In any width. Its range is the question's to judge.
fn whole_number(text: &str) -> Result<i32, &'static str> {
    read_number(text).ok_or("not a whole number / 整数ではありません")
}

/// A question on the command line.
pub struct Asked<'a> {
    kind: &'static Signature,
    matches: &'a ArgMatches,
}

impl<'a> Asked<'a> {
    pub fn find(mut matches: &'a ArgMatches) -> Option<Self> {
        let mut words = Vec::new();
        while let Some((word, inner)) = matches.subcommand() {
            words.push(word);
            matches = inner;
        }
        let path = words.join(" ");
        let kind = CATALOG
            .questions()
            .map(|kind| kind.signature)
            .find(|kind| kind.route.path == Some(&path))?;
        Some(Self { kind, matches })
    }

    /// Each of the shell's words is an item of a list, if each is a whole check. Otherwise they
    /// are one text.
    pub fn answer(&self, around: &ReadContext) -> Result<Answered, Refusal> {
        let meter = Meter::for_question();
        let answer = |between_items| {
            let question = self.question(between_items);
            if question.missing_party().is_some() && around.party.is_empty() {
                return Err(text!("party-or-sheets-needed").into());
            }
            Request::typed(question, around.character.as_deref()).answer(around, &meter)
        };
        let is_list = |text: &str| around.reader(&meter).read_list(text).is_ok();
        let mut lists = self.question("\n").values.into_iter();
        let are_items = lists.all(|value| !matches!(value, Given::Typed(text) if !is_list(&text)));
        answer(if are_items || self.has_quoted_item() {
            "\n"
        } else {
            " "
        })
    }

    fn words(&self, option: &Declaration) -> Option<Vec<&str>> {
        Some(
            self.matches
                .get_many::<String>(option.name)?
                .map(String::as_str)
                .collect(),
        )
    }

    fn has_quoted_item(&self) -> bool {
        let lists = self
            .kind
            .typed_options()
            .filter(|option| matches!(option.accepts, Accepts::Checks(_) | Accepts::Party(_)));
        lists
            .filter_map(|list| self.words(list))
            .flatten()
            .any(|word| word.contains(char::is_whitespace))
    }

    fn question(&self, between_items: &str) -> Question {
        let mut question = Question::new(self.kind);
        for option in self.kind.typed_options() {
            let text = |between| {
                self.words(option)
                    .map(|words| option.typed(&words.join(between)))
            };
            let value = match option.accepts {
                Accepts::Number(_) => self
                    .matches
                    .get_one(option.name)
                    .copied()
                    .map(Given::Number),
                Accepts::Switch => self
                    .matches
                    .get_one(option.name)
                    .copied()
                    .map(Given::Switch),
                Accepts::Checks(_) | Accepts::Party(_) => text(between_items),
                _ => text(" "),
            };
            question.set(option.name, value.unwrap_or(Given::LeftOut));
        }
        question
    }
}
