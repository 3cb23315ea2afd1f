//! The commands that take typed checks of any game.

use super::output::{Output, Stop};
use crate::answer::{Request, Value, palette};
use crate::games::CATALOG;
use crate::notation::palette::{BYTES, Palette};
use crate::notation::{Dialect, Library, Reader, read_numbers};
use crate::odds::Meter;
use crate::render::Language;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    Odds {
        #[arg(required = true)]
        check: Vec<String>,
    },
    Roll {
        #[arg(required = true)]
        check: Vec<String>,
        #[arg(long)]
        faces: Option<String>,
    },
    Palette {
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, dialect: Dialect, output: &Output, language: Language) -> Result<(), Stop> {
        let library = Library::default();
        let meter = Meter::for_question();
        let reader = Reader::new(&library, dialect, &meter);
        match self {
            Self::Odds { check } => {
                let request = Request::odds(reader.read(&check.join(" "))?, &CATALOG)?;
                output.ask(&request, None, &meter, language)
            }
            Self::Roll { check, faces } => {
                let request = Request::roll(reader.read(&check.join(" "))?);
                let faces = faces.as_deref().map(read_faces).transpose()?;
                output.ask(&request, faces.as_deref(), &meter, language)
            }
            Self::Palette { file } => {
                let palette = Palette::parse(palette::text(&read(&file)?)?, reader)?;
                output.show(palette::answer(&palette, dialect), "", language)
            }
        }
    }
}

fn read_faces(text: &str) -> Result<Vec<i32>, Stop> {
    read_numbers(text)
        .map_err(|word| text!("not-a-number", text = Value::clipped(&word, 40)).into())
}

/// One byte past the limit is enough to refuse a file.
fn read(path: &Path) -> Result<Vec<u8>, Stop> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(BYTES.max as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        text!(
            "file-unreadable",
            path = path.display().to_string(),
            cause = error.to_string()
        )
    })?;
    Ok(bytes)
}
