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
        BackupError::Newer => text!("host-database-newer"),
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

fn copied(source: &Path, target: &Path) -> Text {
    text!(
        "host-backup-done",
        source = shown(source),
        target = shown(target)
    )
}

pub fn back_up(settings: Option<&Path>, target: &Path, language: Language) -> Result<(), Stop> {
    let database = database(settings, language)?;
    let copy = store::back_up(&database, target)
        .map_err(|error| refusal(&error, &database, target, language))?;
    print_line(&copied(&database, &copy), language)
}

pub fn restore(settings: Option<&Path>, backup: &Path, language: Language) -> Result<(), Stop> {
    for line in put_back(backup, &database(settings, language)?, language)? {
        print_line(&line, language)?;
    }
    Ok(())
}

/// Gives the lines that say what was done.
pub fn put_back(backup: &Path, database: &Path, language: Language) -> Result<Vec<Text>, Stop> {
    let replaced = store::restore(backup, database)
        .map_err(|error| refusal(&error, backup, database, language))?;
    let mut lines = vec![copied(backup, database)];
    if let Some(kept) = replaced {
        lines.push(text!("host-restore-kept", kept = shown(&kept)));
    }
    Ok(lines)
}
