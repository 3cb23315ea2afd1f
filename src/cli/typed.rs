//! The commands that take typed checks or files of any game.

use super::arguments::Setup;
use super::output::{Beside, Stop};
use super::sheets::{self, Opened};
use crate::answer::character::{Perform, imported};
use crate::answer::{Request, Value, palette};
use crate::character::read_palette;
use crate::games::CATALOG;
use crate::notation::{Library, Reader, read_numbers};
use crate::odds::Meter;
use std::path::PathBuf;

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
    Character {
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, setup: &Setup) -> Result<(), Stop> {
        let Setup {
            common,
            language,
            dialect,
        } = *setup;
        let library = Library::default();
        let meter = Meter::for_question();
        let reader = Reader::new(&library, dialect, &meter);
        match self {
            Self::Odds { check } => {
                let players = setup.players()?;
                let who = players.own();
                let reader = reader.in_dialect(setup.dialect_of(who)).lent_by(who);
                let text = check.join(" ");
                let request = Request::odds(reader.read(&text)?, &CATALOG)?.cast_as(
                    who,
                    reader.lent(&text),
                    &CATALOG,
                );
                common.output.ask(&request, who, None, &meter, language)
            }
            Self::Roll { check, faces } => {
                let players = setup.players()?;
                let who = players.own();
                let reader = reader.in_dialect(setup.dialect_of(who)).lent_by(who);
                let typed = Perform::read(&check.join(" "), reader, who, &CATALOG)?;
                let faces = faces.as_deref().map(read_faces).transpose()?;
                common
                    .output
                    .ask(&typed.request, who, faces.as_deref(), &meter, language)
            }
            Self::Palette { file } => {
                let palette =
                    read_palette(&sheets::read(&file)?, &CATALOG.character_rules(), reader)?;
                common.output.show(
                    palette::answer(&palette, dialect),
                    Beside::default(),
                    language,
                )
            }
            Self::Character { file } => {
                let Opened { who, notes, unread } = common.sheets.open(&file, dialect)?;
                let answer = imported::answer(
                    text!("character-title"),
                    &who,
                    &notes,
                    &unread,
                    &CATALOG,
                    &meter,
                );
                common.output.show(answer, Beside::default(), language)
            }
        }
    }
}

fn read_faces(text: &str) -> Result<Vec<i32>, Stop> {
    read_numbers(text)
        .map_err(|word| text!("not-a-number", text = Value::clipped(&word, 40)).into())
}
