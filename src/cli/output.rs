//! Printing an answer as text, JSON or CSV, and saving its chart.

use crate::answer::{Answer, Refusal, Request};
use crate::odds::{RandomDice, ScriptedDice};
use crate::render::{Language, Page, chart, csv};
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

impl Output {
    /// `faces` stand in for random dice.
    pub fn ask(
        &self,
        request: &Request,
        faces: Option<&[i32]>,
        language: Language,
    ) -> Result<(), Stop> {
        let mut thrown = ScriptedDice::new(faces.unwrap_or_default());
        let mut answer = if faces.is_some() {
            request.answer(&mut thrown)
        } else {
            request.answer(&mut RandomDice::secure())
        }?;
        thrown.finish()?;
        if !request.name.is_empty() {
            answer.figures["name"] = request.name.as_str().into();
            answer.title = text!(
                "named-title",
                title = answer.title,
                name = request.name.as_str()
            );
        }
        self.show(&answer, language)
    }

    pub fn show(&self, answer: &Answer, language: Language) -> Result<(), Stop> {
        let mut page = Page::new(answer, language.plain());
        if let Some(path) = &self.png {
            let chart = answer.detail.chart().ok_or(text!("no-chart"))?;
            let image = chart::draw(&chart.picture).map_err(failed)?;
            std::fs::write(path, image)
                .map_err(|error| failed(format!("cannot write {}: {error}", path.display())))?;
            page.footnotes.push(language.plain().say(&chart.caption));
        } else if answer.body.is_empty() && answer.detail.has_chart() {
            page.body = language.plain().say(&text!("chart-needs-flag"));
        }
        match (self.json, self.csv) {
            (true, _) => print(format!("{}\n", answer.figures).as_bytes()),
            (_, true) => print(&csv::write(&answer.detail.sheet(), language).map_err(failed)?),
            _ => print(page.to_string().as_bytes()),
        }
    }
}
