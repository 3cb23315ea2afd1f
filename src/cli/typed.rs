//! The commands that take typed checks or files of any game.

use super::common::Common;
use super::output::{Beside, Stop};
use super::sheets::{self, Opened};
use crate::answer::Language;
use crate::answer::character::{counter_figures, imported};
use crate::answer::{Value, palette};
use crate::character::read_palette;
use crate::games::CATALOG;
use crate::notation::{Reader, read_numbers};
use crate::odds::Meter;
use crate::play::Solo;
use crate::request::Request;
use crate::table;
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
    pub fn run(self, common: &Common, language: Language) -> Result<(), Stop> {
        let (dialect, meter) = (common.dialect(), Meter::for_question());
        let reader = Reader::new(dialect, &meter);
        match self {
            Self::Odds { check } => {
                let around = common.read_context(language)?;
                let request = Request::odds(&check.join(" "), around.character.as_deref());
                common
                    .output
                    .show_answer(request.answer(&around, &meter)?, language)
            }
            Self::Roll { check, faces } => {
                let given = common.read_context(language)?;
                let mut solo = Solo::new(
                    given.character.as_ref().map(|who| &who.character),
                    given.settings,
                    language,
                )?;
                let faces = faces.as_deref().map(read_faces).transpose()?;
                let roll = table::Command::roll(&check.join(" "));
                let Some(result) = solo.play(roll, faces.as_deref())?.result else {
                    return Err(text!("internal-error").into());
                };
                let counters = solo
                    .read_context()
                    .character
                    .as_deref()
                    .map(counter_figures);
                common.output.show(
                    result.answer,
                    Beside {
                        name: result.heading,
                        counters,
                    },
                    language,
                )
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
                    &*CATALOG,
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
