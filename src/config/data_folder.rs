//! The user's own folder, where the guided first run keeps the settings and the database.

use std::fs::DirBuilder;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use tempfile::NamedTempFile;
use toml_edit::DocumentMut;

use super::file::{self, DATABASE_KEY, TOKEN_KEY, USUAL_DATABASE};
use crate::answer::Text;
use crate::store::{has_data, resolve_url, sqlite_path};

pub struct DataFolder(PathBuf);

impl DataFolder {
    /// It may not have been made yet. `None` for a user who has no home.
    pub fn find() -> Option<Self> {
        let system = choose_native_strategy().ok()?;
        Some(Self(system.data_dir().join("saiyomi")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn settings_file(&self) -> PathBuf {
        self.0.join(file::NAME)
    }

    /// The database under its usual name, if there is one.
    pub fn database(&self) -> Option<PathBuf> {
        sqlite_path(&resolve_url(USUAL_DATABASE, &self.0)).filter(|path| has_data(path))
    }

    /// A database stays the bot's when the settings are lost.
    pub(super) fn is_in_use(&self) -> bool {
        self.settings_file().exists() || self.database().is_some()
    }

    /// A SQLite file is looked for in this folder, wherever the program was started.
    pub(super) fn settings(&self) -> Result<toml::Table, Text> {
        let mut settings = if self.settings_file().exists() {
            file::read(&self.settings_file())?
        } else {
            toml::Table::new()
        };
        let database = settings.entry(DATABASE_KEY).or_insert("".into());
        if let toml::Value::String(url) = database {
            let written = match url.trim() {
                "" => USUAL_DATABASE,
                written => written,
            };
            *url = resolve_url(written, &self.0);
        }
        Ok(settings)
    }

    /// The file's other settings and its comments stay. A new file begins with `heading`.
    pub fn save_token(&self, token: &str, heading: &str) -> io::Result<()> {
        let text = match std::fs::read_to_string(self.settings_file()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                format!("{heading}\n{TOKEN_KEY} = \"\"\n")
            }
            read => read?,
        };
        // TOML's own error would quote the file.
        let mut settings: DocumentMut = text.parse().or(Err(io::ErrorKind::InvalidData))?;
        settings[TOKEN_KEY] = toml_edit::value(token);

        self.create()?;
        // Only its owner can read a temporary file, and a crash leaves the old settings whole.
        let mut draft = NamedTempFile::new_in(&self.0)?;
        draft.write_all(settings.to_string().as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(self.settings_file())?;
        Ok(())
    }

    /// For its owner alone. On Windows it inherits that from the user's profile.
    pub fn create(&self) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)
    }
}
