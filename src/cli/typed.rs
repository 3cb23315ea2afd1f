//! The commands that take typed checks of any game.

use super::arguments::{Number, optional};
use super::output::{Output, Stop};
use crate::answer::{Request, Value, compare, gm, palette};
use crate::notation::palette::{BYTES, Palette};
use crate::notation::{Library, read_numbers};
use crate::odds::Game;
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
    Compare {
        #[arg(required = true)]
        checks: Vec<String>,
    },
    #[command(subcommand)]
    Gm(Gm),
    Palette {
        file: PathBuf,
    },
}

#[derive(clap::Subcommand)]
pub enum Gm {
    Difficulty {
        #[arg(required = true)]
        party: Vec<String>,
        #[arg(long)]
        target: Option<Number>,
        #[arg(long)]
        want: Option<Number>,
    },
}

impl Command {
    pub fn run(self, game: Game, output: &Output, language: Language) -> Result<(), Stop> {
        let library = Library::default();
        let line = |words: Vec<String>| library.read(&words.join(" "), game);
        // The shell's words are one list, unless each of them is a whole check.
        let list = |words: Vec<String>| {
            let (each, quoted) = (
                library.read_list(&words.join("\n"), game),
                words.concat().contains(char::is_whitespace),
            );
            if each.is_ok() || quoted {
                each
            } else {
                library.read_list(&words.join(" "), game)
            }
        };
        let (request, faces) = match self {
            Self::Odds { check } => (Request::odds(line(check)?), None),
            Self::Roll { check, faces } => (Request::roll(line(check)?), faces),
            Self::Compare { checks } => (compare::Compare(list(checks)?).into(), None),
            Self::Gm(Gm::Difficulty {
                party,
                target,
                want,
            }) => {
                let (party, want) = (list(party)?, optional(want).unwrap_or(gm::DEFAULT_WANT));
                (
                    gm::Difficulty {
                        party,
                        target: optional(target),
                        want,
                    }
                    .into(),
                    None,
                )
            }
            Self::Palette { file } => {
                let palette = Palette::parse(palette::text(&read(&file)?)?, &library, game)?;
                return output.show(&palette::answer(&palette, game), language);
            }
        };
        let faces = faces.as_deref().map(read_numbers).transpose();
        let faces =
            faces.map_err(|word| text!("not-a-number", text = Value::clipped(&word, 40)))?;
        output.ask(&request, faces.as_deref(), language)
    }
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
