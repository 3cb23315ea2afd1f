//! Characters from files: `--sheet` and `--set`.

use super::output::Stop;
use crate::answer::character::{Seat, changes, imported};
use crate::answer::{Refusal, Value};
use crate::character::files::FILE_BYTES;
use crate::character::{Character, Import, Playing};
use crate::games::CATALOG;
use crate::notation::Dialect;
use crate::notation::palette::{Note, Skipped};
use crate::odds::Meter;
use crate::render::Language;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Sheets {
    #[arg(long, global = true, value_name = "FILE")]
    sheet: Vec<PathBuf>,
    #[arg(long, global = true, value_name = "NAME=VALUE")]
    set: Vec<String>,
}

pub struct Opened {
    pub who: Playing,
    pub notes: Vec<Note>,
    pub unread: Vec<Skipped>,
}

/// The characters that a command was given. The first is the one who asks, and all are the party.
pub struct Players(Vec<Arc<Playing>>);

impl Players {
    pub fn own(&self) -> Option<&Playing> {
        self.0.first().map(Arc::as_ref)
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.0.iter().cloned().map(Seat::Character).collect()
    }
}

impl Sheets {
    /// Lines that weren't read go to the standard error, where they spoil no JSON.
    pub fn players(&self, dialect: Dialect, language: Language) -> Result<Players, Stop> {
        if self.sheet.is_empty() && !self.set.is_empty() {
            return Err(text!("set-needs-sheet").into());
        }
        let mut players = Vec::new();
        for path in &self.sheet {
            let Opened { who, unread, .. } = self.open(path, dialect)?;
            if !unread.is_empty() {
                let warning = text!(
                    "sheet-has-unread",
                    path = path.display().to_string(),
                    count = unread.len()
                );
                eprintln!("{}", language.plain().say(&warning));
            }
            players.push(Arc::new(who));
        }
        Ok(Players(players))
    }

    /// With every `--set` made.
    pub fn open(&self, path: &Path, dialect: Dialect) -> Result<Opened, Stop> {
        let import = Import::read(
            &read(path)?,
            &CATALOG.character_rules(),
            dialect,
            &Meter::for_question(),
        )?;
        if import.is_empty() {
            return Err(imported::nothing_in(&import.unread).into());
        }
        let Import {
            mut sheet,
            values,
            unread,
            notes,
        } = import;
        if sheet.name.is_empty() {
            sheet.name = path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
        }
        let character = Character {
            id: 0,
            sheet: Arc::new(sheet),
            values: values.unwrap_or_default(),
        };
        let mut who = CATALOG.playing(character);
        for setting in &self.set {
            who = set(&who, setting)?;
        }
        Ok(Opened { who, notes, unread })
    }
}

fn set(who: &Playing, setting: &str) -> Result<Playing, Refusal> {
    let (name, value) = setting
        .split_once(['=', '＝'])
        .ok_or_else(|| text!("set-needs-value", text = Value::clipped(setting, 40)))?;
    // Nothing here would show that a mistyped name had made a new variable.
    if who.text(name).is_none() && who.known(name).is_none() && !changes::is_option(name, &CATALOG)
    {
        return Err(text!("counter-unknown", name = Value::clipped(name, 40)).into());
    }
    Ok(who.changed(&[changes::setting(name, value, &CATALOG)?])?.0)
}

/// One byte past the limit is enough to refuse a file.
pub fn read(path: &Path) -> Result<Vec<u8>, Stop> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(FILE_BYTES.max as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        text!(
            "file-unreadable",
            path = path.display().to_string(),
            cause = error.to_string()
        )
    })?;
    Ok(bytes)
}
