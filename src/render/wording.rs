//! Messages and values, put into words.

use super::{chart, escape, numbers};
use crate::answer::Language;
use crate::answer::{Refusal, Text, Value};
use fluent_bundle::{FluentArgs, FluentValue};

const FULL_BAR: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub language: Language,
    pub(super) markdown: bool,
    place: Place,
}

/// Where words will be read, which decides how much they say.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    /// By someone who asked: figures have two decimals.
    Answer,
    /// By the table, at a glance: figures are whole.
    Play,
    /// The same, in one person's line of a shared message: a message's `.brief` stands in for it.
    Row,
}

impl Language {
    /// For the terminal, and wherever Discord shows text as it is.
    pub fn plain(self) -> Wording {
        Wording {
            language: self,
            markdown: false,
            place: Place::Answer,
        }
    }

    pub fn markdown(self) -> Wording {
        Wording {
            language: self,
            markdown: true,
            place: Place::Answer,
        }
    }
}

impl Wording {
    pub fn in_play(self) -> Self {
        Self {
            place: Place::Play,
            ..self
        }
    }

    pub fn in_a_row(self) -> Self {
        Self {
            place: Place::Row,
            ..self
        }
    }

    pub fn without_markdown(self) -> Self {
        Self {
            markdown: false,
            ..self
        }
    }

    fn decimals(self) -> usize {
        if self.place == Place::Answer { 2 } else { 0 }
    }

    pub fn say(self, text: &Text) -> String {
        let argument = |value: &Value| match value {
            // Numbers choose plural forms.
            Value::Int(number) => FluentValue::from(*number),
            _ => self.value(value).into(),
        };
        let args: FluentArgs = text
            .args
            .iter()
            .map(|(name, value)| (name.as_ref(), argument(value)))
            .collect();
        let shorter = (self.place == Place::Row).then_some("brief");
        let mut words = self
            .language
            .format(&text.key, shorter, Some(&args), self.markdown);
        words.truncate(words.trim_end().len());
        words
    }

    pub fn lines<'a>(self, lines: impl IntoIterator<Item = &'a Text>) -> String {
        lines
            .into_iter()
            .map(|line| self.say(line))
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        self.lines(&refusal.0)
    }

    pub fn value(self, value: &Value) -> String {
        match value {
            Value::Int(number) => number.to_string(),
            Value::Real(number) => numbers::real(*number, self.decimals()),
            Value::Chance(chance) => numbers::percent(*chance, self.decimals()) + "%",
            Value::BareChance(chance) => numbers::percent(*chance, self.decimals()),
            Value::Gain(gain) => numbers::gain(*gain, self.decimals()),
            Value::Bar(share) => "█".repeat((share * FULL_BAR).round() as usize),
            Value::Swatch(line) => chart::square(*line).to_owned(),
            Value::Plain(text) if self.markdown => escape::markdown(&printable(text)),
            Value::Code(text) if self.markdown => format!("`{}`", escape::code(&printable(text))),
            Value::Plain(text) | Value::Code(text) => printable(text),
            Value::Notation(example) => example.to_string(),
            Value::Translated { japanese, english } => match self.language {
                Language::Ja => japanese.to_string(),
                Language::En => english.to_string(),
            },
            Value::OptionName { command, option } => self
                .language
                .option(command, option, Some("name"))
                .unwrap_or_else(|| option.clone()),
            Value::Text(text) => self.say(text),
            Value::List(items) => self.joined(
                items,
                &self.language.format("list-separator", None, None, false),
            ),
            Value::Spaced(items) => self.joined(items, " "),
            Value::Run(items) => self.joined(items, ""),
        }
    }

    fn joined(self, items: &[Value], separator: &str) -> String {
        let mut words: Vec<_> = items.iter().map(|item| self.value(item)).collect();
        words.retain(|word| !word.is_empty());
        words.join(separator)
    }
}

/// A line break would end a row or a code span, and an escape would steer a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
