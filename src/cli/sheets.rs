//! Characters from files: `--sheet` and `--set`.

use super::output::Stop;
use crate::action::Define;
use crate::answer::Language;
use crate::answer::character::imported;
use crate::answer::{Refusal, Value};
use crate::character::files::ZIP_BYTES;
use crate::character::{Change, Character, Import, LoadedCharacter};
use crate::games::CATALOG;
use crate::notation::palette::{Note, Skipped};
use crate::notation::{Dialect, Variable, name_key};
use crate::odds::Meter;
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
    pub who: LoadedCharacter,
    pub notes: Vec<Note>,
    pub unread: Vec<Skipped>,
}

impl Sheets {
    /// Lines that weren't read go to the standard error, where they spoil no JSON.
    pub fn characters(
        &self,
        dialect: Dialect,
        language: Language,
    ) -> Result<Vec<Arc<LoadedCharacter>>, Stop> {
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
        Ok(players)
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
            state,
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
            state: state.unwrap_or_default(),
        };
        let mut who = CATALOG.load(character);
        for setting in &self.set {
            who = set(&who, setting)?;
        }
        Ok(Opened { who, notes, unread })
    }
}

fn set(who: &LoadedCharacter, setting: &str) -> Result<LoadedCharacter, Refusal> {
    let (name, value) = setting
        .split_once(['=', '＝'])
        .ok_or_else(|| text!("set-needs-value", text = Value::clipped(setting, 40)))?;
    // Nothing here would show that a mistyped name had made a new variable.
    let is_option = CATALOG
        .kept_options(None)
        .iter()
        .any(|option| option.name == name_key(name));
    if who.text(name).is_none() && who.known(name).is_none() && !is_option {
        return Err(text!("counter-unknown", name = Value::clipped(name, 40)).into());
    }
    let Define { name, value } = CATALOG.setting(name, value)?;
    Ok(who.changed(&Change::Define(Variable { name, value }))?.0)
}

/// One byte past the limit is enough to refuse a file.
pub fn read(path: &Path) -> Result<Vec<u8>, Stop> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(ZIP_BYTES.max as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        text!(
            "file-unreadable",
            path = path.display().to_string(),
            cause = error.to_string()
        )
    })?;
    Ok(bytes)
}
