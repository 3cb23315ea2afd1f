//! Reading a settings file.

use std::io::ErrorKind;
use std::path::Path;

use crate::answer::Text;

/// Its name, in the working folder and in the data folder.
pub const NAME: &str = "config.toml";
pub const TOKEN_KEY: &str = "discord_token";
pub const PROXY_KEY: &str = "discord_api_proxy";
pub const DATABASE_KEY: &str = "database_url";
pub const USUAL_DATABASE: &str = "sqlite:saiyomi.db";

fn read_text(path: &Path) -> Result<String, Text> {
    std::fs::read_to_string(path).map_err(|error| {
        let path = path.display().to_string();
        if error.kind() == ErrorKind::InvalidData {
            text!("host-settings-not-utf8", path = path)
        } else {
            text!(
                "host-settings-unreadable",
                path = path,
                detail = error.to_string()
            )
        }
    })
}

pub fn parse(file: &str) -> Result<toml::Table, Text> {
    file.parse().map_err(|error| syntax_error(file, &error))
}

pub fn read(path: &Path) -> Result<toml::Table, Text> {
    parse(&read_text(path)?)
}

/// TOML's own report quotes the line, and the line may hold the token.
fn syntax_error(file: &str, error: &toml::de::Error) -> Text {
    let position = error.span().map_or(0, |span| span.start);
    let line = file.get(..position).unwrap_or_default().split('\n').count();
    let detail = error.message();
    match key_of(file.lines().nth(line - 1).unwrap_or_default()) {
        Some(key) => text!(
            "host-settings-syntax-at-key",
            line = line,
            key = key,
            detail = detail
        ),
        None => text!("host-settings-syntax", line = line, detail = detail),
    }
}

fn key_of(line: &str) -> Option<&str> {
    let (key, _) = line.split_once('=')?;
    let key = key.trim();
    if key.chars().all(|c| c.is_ascii_lowercase() || c == '_') {
        Some(key)
    } else {
        None
    }
}
