//! Settings, from an optional TOML file and then the environment. Where neither has a token, what the guided first
//! run saved lies beneath them.
//!
//! Errors name a key and never repeat its value, which may be a token or a password.

mod data_folder;
mod file;
mod source;
#[cfg(test)]
mod tests;
mod values;

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub use data_folder::DataFolder;
pub use file::USUAL_DATABASE;
use file::{DATABASE_KEY, PROXY_KEY, TOKEN_KEY};
use reqwest::Url;
use source::{Environment, Source, bad_value};
use tracing::level_filters::LevelFilter;
pub use values::{LogFormat, token};
use values::{address, count, database_url, log_format, log_level, range, shard_count, web_url};

use crate::answer::Text;

#[derive(Clone, PartialEq, Eq)]
pub enum TokenSource {
    Variable,
    /// One that the host wrote. It has a token, or must bring one because it names a proxy.
    File(PathBuf),
    /// Neither of those has a token, so it is the first run's to ask for and to save.
    FirstRun,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Config {
    pub token: Option<String>,
    pub token_source: TokenSource,
    pub api_proxy: Option<Url>,
    pub database_url: String,
    pub log_level: LevelFilter,
    pub log_format: LogFormat,
    pub http_listen: Option<SocketAddr>,
    /// `None` takes Discord's advice.
    pub shard_count: Option<u32>,
    /// `None` is all of them.
    pub shard_range: Option<RangeInclusive<u32>>,
    /// Zero is no limit.
    pub rate_limit_per_minute: u32,
    /// The sites that sheets may be fetched from.
    pub sheet_origins: Vec<Url>,
    /// The address of a BCDice-API. There is no default.
    pub bcdice_api: Option<Url>,
    /// The names of those whose commands are registered.
    pub games: Vec<&'static str>,
    /// For tests, which play on scripted dice. It is never set for a bot that can reach Discord.
    pub dice_file: Option<PathBuf>,
}

impl Config {
    /// Without a `path`, reads `config.toml` if there is one.
    pub fn load(path: Option<&Path>) -> Result<Self, Text> {
        let environment = |name: &str| std::env::var(name).ok();
        let usual = Path::new(file::NAME);
        let path = path.or(usual.exists().then_some(usual));
        let folder = DataFolder::find().filter(DataFolder::is_in_use);

        // The saved file means the same when it is named. A host's own file there has no database beside it.
        let is_saved_file = match (path, &folder) {
            (Some(path), Some(folder)) => {
                is_same_file(path, &folder.settings_file()) && folder.database().is_some()
            }
            _ => false,
        };
        let given = match path {
            Some(path) if !is_saved_file => file::read(path)?,
            _ => toml::Table::new(),
        };
        let token_source = token_source(path, &given, &environment);
        let reads_saved = is_saved_file || token_source == TokenSource::FirstRun;
        let Some(folder) = folder.filter(|_| reads_saved) else {
            return Self::new(given, token_source, &environment);
        };
        let read =
            over_saved(given, &folder).and_then(|file| Self::new(file, token_source, &environment));
        read.map_err(|fault| {
            let mut files = vec![folder.settings_file().display().to_string()];
            if let Some(path) = path.filter(|_| !is_saved_file) {
                files.push(path.display().to_string());
            }
            text!(
                "host-saved-settings-fault",
                fault = fault,
                files = files.join(", ")
            )
        })
    }

    fn new(
        file: toml::Table,
        token_source: TokenSource,
        environment: Environment,
    ) -> Result<Self, Text> {
        let mut source = Source { file, environment };
        let mut config = Self {
            dice_file: None,
            token_source,
            token: source.take(TOKEN_KEY, token, text!("host-wanted-token"))?,
            api_proxy: source.take(PROXY_KEY, web_url, text!("host-wanted-proxy"))?,
            database_url: source
                .take(DATABASE_KEY, database_url, text!("host-wanted-database"))?
                .unwrap_or_else(|| USUAL_DATABASE.to_owned()),
            log_level: source
                .take("log_level", log_level, text!("host-wanted-log-level"))?
                .unwrap_or(LevelFilter::INFO),
            log_format: source
                .take("log_format", log_format, text!("host-wanted-log-format"))?
                .unwrap_or(LogFormat::Text),
            http_listen: source.take("http_listen", address, text!("host-wanted-address"))?,
            shard_count: source.take(
                "shard_count",
                shard_count,
                text!("host-wanted-shard-count"),
            )?,
            shard_range: source.take("shard_range", range, text!("host-wanted-shard-range"))?,
            rate_limit_per_minute: source
                .take("rate_limit_per_minute", count, text!("host-wanted-rate"))?
                .unwrap_or(120),
            sheet_origins: source.take_origins("sheet_origins")?,
            bcdice_api: source.take("bcdice_api", web_url, text!("host-wanted-proxy"))?,
            games: source.take_games("games")?,
        };
        if config.api_proxy.as_ref().is_some_and(is_local) {
            config.dice_file = environment("TEST_DICE_FILE")
                .filter(|path| !path.is_empty())
                .map(PathBuf::from);
        }
        if let Some(key) = source.file.keys().next() {
            return Err(text!("host-unknown-setting", key = key.as_str()));
        }
        if let Some(range) = &config.shard_range
            && config.shard_count.is_none_or(|count| *range.end() >= count)
        {
            return Err(bad_value(
                "shard_range",
                text!("host-wanted-range-in-count"),
            ));
        }
        Ok(config)
    }
}

/// The saved settings, with those that were given in place of theirs.
fn over_saved(mut given: toml::Table, folder: &DataFolder) -> Result<toml::Table, Text> {
    // A blank one would hide the saved one.
    given.retain(|key, value| !([TOKEN_KEY, DATABASE_KEY].contains(&key) && is_blank(value)));
    let mut settings = folder.settings()?;
    settings.extend(given);
    Ok(settings)
}

fn is_blank(value: &toml::Value) -> bool {
    value.as_str().is_some_and(|text| text.trim().is_empty())
}

fn token_source(path: Option<&Path>, file: &toml::Table, environment: Environment) -> TokenSource {
    let variable = environment(&TOKEN_KEY.to_uppercase()).unwrap_or_default();
    if !variable.trim().is_empty() {
        return TokenSource::Variable;
    }
    let has_token = file.get(TOKEN_KEY).is_some_and(|token| !is_blank(token));
    // Otherwise any config.toml in a downloads folder could have the saved token sent to its author.
    let proxy = file.get(PROXY_KEY).and_then(toml::Value::as_str);
    let sends_it_away = proxy
        .map(str::trim)
        .and_then(web_url)
        .is_some_and(|url| !is_local(&url));
    match path {
        Some(path) if has_token || sends_it_away => TokenSource::File(path.to_owned()),
        _ => TokenSource::FirstRun,
    }
}

fn is_local(proxy: &Url) -> bool {
    proxy.host_str() == Some("127.0.0.1")
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}
