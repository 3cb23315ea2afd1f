//! From what was typed for a command, in Discord or the terminal, to its question.

use super::{Accepts, Declaration, Given, Kind, Question};
use crate::notation::{Line, Parsed, Reader, read_number};
use std::collections::HashMap;

/// An option as it arrives.
#[derive(Clone, Debug)]
pub enum Typed {
    Number(i32),
    Switch(bool),
    Text(String),
    /// The channel's party.
    Party(Vec<Line>),
}

#[derive(Clone)]
pub struct Form {
    pub kind: &'static Kind,
    pub typed: HashMap<&'static str, Typed>,
}

/// A question, with what its checks said beside their dice.
pub struct Filled {
    pub question: Question,
    pub repeats: i32,
    pub name: String,
    pub has_secret: bool,
    /// The position of the character's check that its own check came from.
    pub lent: Option<usize>,
}

impl Form {
    /// The texts that will be read as checks.
    pub fn checks(&self) -> Vec<&str> {
        let mut checks = Vec::new();
        for option in self.kind.options {
            if let Some(Typed::Text(text)) = self.typed.get(option.name)
                && !matches!(
                    option.accepts,
                    Accepts::OneOf(_) | Accepts::Text | Accepts::CheckName
                )
                && read_number(text).is_none()
            {
                checks.push(text.as_str());
            }
        }
        checks
    }

    /// The name of its party's option, while that has no value.
    pub fn missing_party(&self) -> Option<&'static str> {
        let party = self
            .kind
            .typed_options()
            .find(|option| matches!(option.accepts, Accepts::Party(_)))?;
        Some(party.name).filter(|name| !self.typed.contains_key(name))
    }

    /// Gives an option that was left out a value that was kept as text.
    pub fn recall(&mut self, option: &Declaration, kept: &str) {
        let typed = match (option.accepts, read_number(kept)) {
            (Accepts::Number(_), Some(number)) => Typed::Number(number),
            _ => Typed::Text(kept.to_owned()),
        };
        self.typed.entry(option.name).or_insert(typed);
    }

    pub fn fill(&self, reader: Reader) -> Parsed<Filled> {
        let mut filled = Filled {
            question: Question::new(self.kind, Vec::new()),
            repeats: 1,
            name: String::new(),
            has_secret: false,
            lent: None,
        };
        for option in self.kind.options {
            let value = match self.typed.get(option.name) {
                None => match reader.dialect.played.implied(option.name) {
                    Some(number) => Given::Number(number),
                    None => option.default(),
                },
                Some(Typed::Number(number)) => Given::Number(*number),
                Some(Typed::Switch(on)) => Given::Switch(*on),
                Some(Typed::Party(lines)) => Given::Lines(lines.clone()),
                Some(Typed::Text(text)) => filled.read(option, text, reader)?,
            };
            filled.question.values.push(value);
        }
        Ok(filled)
    }
}

impl Filled {
    fn read(&mut self, option: &Declaration, text: &str, reader: Reader) -> Parsed<Given> {
        Ok(match option.accepts {
            Accepts::NumberOrCheck if let Some(number) = read_number(text) => Given::Number(number),
            Accepts::Check | Accepts::NumberOrCheck => {
                let line = reader.read(text)?;
                self.has_secret |= line.secret;
                if self.question.kind.main_option() == Some(option.name) {
                    self.repeats = line.repeats;
                    self.name = line.comment;
                    self.lent = reader.lent(text);
                }
                Given::Check(line.check)
            }
            Accepts::Checks(_) | Accepts::Party(_) => {
                let lines = reader.read_list(text)?;
                self.has_secret |= lines.iter().any(|line| line.secret);
                Given::Lines(lines)
            }
            Accepts::Number(_)
            | Accepts::Switch
            | Accepts::OneOf(_)
            | Accepts::Text
            | Accepts::CheckName => Given::Word(text.to_owned()),
        })
    }
}
