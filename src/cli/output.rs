//! Printing an answer as text, JSON or CSV, and saving its chart.

use crate::answer::Language;
use crate::answer::{Answer, Refusal};
use crate::render::{Page, chart, csv};
use crate::request::Answered;
use crate::store::RequestError;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

pub enum Stop {
    Refused(Refusal),
    Failed(String),
}

impl<R: Into<Refusal>> From<R> for Stop {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<RequestError> for Stop {
    fn from(error: RequestError) -> Self {
        Self::Refused(error.into_refusal())
    }
}

pub fn failed(error: impl std::fmt::Display) -> Stop {
    Stop::Failed(format!("saiyomi: {error}"))
}

pub fn print(bytes: &[u8]) -> Result<(), Stop> {
    match std::io::stdout().write_all(bytes) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(failed(error)),
        _ => Ok(()),
    }
}

#[derive(clap::Args)]
pub struct Output {
    #[arg(long, global = true, conflicts_with = "csv")]
    json: bool,
    #[arg(long, global = true)]
    csv: bool,
    #[arg(long, global = true, value_name = "FILE")]
    png: Option<PathBuf>,
}

/// What is said beside an answer's own figures.
#[derive(Default, Serialize)]
pub struct Beside {
    /// The check's comment.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The character's, once the answer has changed them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counters: Option<BTreeMap<String, i32>>,
}

#[derive(Serialize)]
struct Printed {
    #[serde(flatten)]
    figures: serde_json::Value,
    #[serde(flatten)]
    beside: Beside,
}

impl Output {
    pub fn show_answer(&self, answered: Answered, language: Language) -> Result<(), Stop> {
        self.show(
            answered.answer,
            Beside {
                name: answered.name,
                counters: None,
            },
            language,
        )
    }

    pub fn show(&self, mut answer: Answer, beside: Beside, language: Language) -> Result<(), Stop> {
        if !beside.name.is_empty() {
            answer.title = text!(
                "named-title",
                title = answer.title,
                name = beside.name.as_str()
            );
        }
        let mut page = Page::new(&answer, language.plain());
        if let Some(path) = &self.png {
            let chart = answer.detail.chart().ok_or(text!("no-chart"))?;
            let image = chart::draw(&chart.picture).map_err(failed)?;
            std::fs::write(path, image)
                .map_err(|error| failed(format!("cannot write {}: {error}", path.display())))?;
            page.footnotes.push(language.plain().say(&chart.caption));
        } else if answer.body.is_empty() && answer.detail.has_chart() {
            page.body = language.plain().say(&text!("chart-needs-flag"));
        }
        if self.json {
            let figures = answer.into_json().map_err(failed)?;
            let json = serde_json::to_string(&Printed { figures, beside }).map_err(failed)?;
            print(format!("{json}\n").as_bytes())
        } else if self.csv {
            print(&csv::write(&answer.detail.sheet(), language).map_err(failed)?)
        } else {
            print(page.to_string().as_bytes())
        }
    }
}
