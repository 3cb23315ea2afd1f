//! Printing an answer as text, JSON or CSV, and saving its chart.

use crate::answer::{Answer, Context, Refusal, Request};
use crate::games::CATALOG;
use crate::odds::{Dice, Meter, RandomDice, ScriptedDice};
use crate::render::{Language, Page, chart, csv};
use serde::Serialize;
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

/// An answer's JSON, with the check's comment.
#[derive(Serialize)]
struct Named<'a> {
    #[serde(flatten)]
    figures: serde_json::Value,
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
}

impl Output {
    /// `faces` stand in for random dice.
    pub fn ask(
        &self,
        request: &Request,
        faces: Option<&[i32]>,
        meter: &Meter,
        language: Language,
    ) -> Result<(), Stop> {
        let mut thrown = ScriptedDice::new(faces.unwrap_or_default());
        let mut random = RandomDice::secure();
        let dice: &mut dyn Dice = if faces.is_some() {
            &mut thrown
        } else {
            &mut random
        };
        let answer = request.answer(&mut Context::new(&CATALOG, meter, dice))?;
        thrown.finish()?;
        self.show(answer, &request.name, language)
    }

    pub fn show(&self, mut answer: Answer, name: &str, language: Language) -> Result<(), Stop> {
        if !name.is_empty() {
            answer.title = text!("named-title", title = answer.title, name = name);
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
            let json = serde_json::to_string(&Named { figures, name }).map_err(failed)?;
            print(format!("{json}\n").as_bytes())
        } else if self.csv {
            print(&csv::write(&answer.detail.sheet(), language).map_err(failed)?)
        } else {
            print(page.to_string().as_bytes())
        }
    }
}
