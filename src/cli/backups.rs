//! `backup` and `restore`.

use std::path::{Path, PathBuf};

use super::operate::{load, print_line, stop};
use super::output::Stop;
use crate::answer::{Language, Text};
use crate::store::{self, BackupError};

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn database(settings: Option<&Path>, language: Language) -> Result<PathBuf, Stop> {
    let config = load(settings, language)?;
    store::sqlite_path(&config.database_url)
        .ok_or_else(|| stop(&text!("host-backup-not-sqlite"), language))
}

fn refusal(error: &BackupError, source: &Path, target: &Path, language: Language) -> Stop {
    let (source, target) = (shown(source), shown(target));
    let cause = match error {
        BackupError::NoSource => text!("host-backup-no-source", source = source),
        BackupError::Damaged => text!("host-backup-damaged", source = source),
        BackupError::TargetExists => text!("host-backup-exists", target = target),
        BackupError::NoFolder => text!("host-backup-no-folder", target = target),
        BackupError::InUse => text!("host-restore-in-use", target = target),
        BackupError::Unwritten(_) | BackupError::Database(_) => text!(
            "host-backup-error",
            source = source,
            target = target,
            detail = error.to_string()
        ),
    };
    stop(&text!("host-copy-failed", cause = cause), language)
}

/// Gives the words for what was done.
pub fn copy(source: &Path, target: &Path, language: Language) -> Result<Text, Stop> {
    let copy = store::back_up(source, target)
        .map_err(|error| refusal(&error, source, target, language))?;
    Ok(text!(
        "host-backup-done",
        source = shown(source),
        target = shown(&copy)
    ))
}

pub fn back_up(settings: Option<&Path>, target: &Path, language: Language) -> Result<(), Stop> {
    let done = copy(&database(settings, language)?, target, language)?;
    print_line(&done, language)
}

pub fn restore(settings: Option<&Path>, backup: &Path, language: Language) -> Result<(), Stop> {
    let database = database(settings, language)?;
    let replaced = store::restore(backup, &database)
        .map_err(|error| refusal(&error, backup, &database, language))?;
    let done = text!(
        "host-backup-done",
        source = shown(backup),
        target = shown(&database)
    );
    print_line(&done, language)?;
    match replaced {
        Some(kept) => print_line(&text!("host-restore-kept", kept = shown(&kept)), language),
        None => Ok(()),
    }
}
