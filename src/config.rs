//! Settings, from an optional TOML file and then the environment.
//!
//! Errors name a key and never repeat its value, which may be a token or a password.

use crate::notation::read_number;
use reqwest::Url;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::Path;
use tracing::level_filters::LevelFilter;
use unicode_normalization::UnicodeNormalization;

const USUAL_FILE: &str = "config.toml";

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, std::io::Error),
    #[error("the settings file is not valid TOML at line {line}{key}: {cause}")]
    Syntax {
        line: usize,
        key: String,
        cause: String,
    },
    #[error("unknown setting `{0}`; config.example.toml lists them all")]
    UnknownKey(String),
    #[error("setting `{key}` ({}) must be {wanted}", key.to_uppercase())]
    BadValue {
        key: &'static str,
        wanted: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Config {
    pub token: Option<String>,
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
}

/// Hands out each key once, so that what is left over is unknown.
struct Source<'a> {
    file: toml::Table,
    environment: &'a dyn Fn(&str) -> Option<String>,
}

impl Source<'_> {
    fn take<T>(
        &mut self,
        key: &'static str,
        wanted: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ConfigError> {
        let bad = || ConfigError::BadValue { key, wanted };
        let written = match self.file.remove(key) {
            None => None,
            Some(toml::Value::String(text)) => Some(text),
            Some(toml::Value::Integer(number)) => Some(number.to_string()),
            Some(_) => return Err(bad()),
        };
        let given = [(self.environment)(&key.to_uppercase()), written]
            .into_iter()
            .flatten()
            .find(|text| !text.trim().is_empty());
        given
            .map(|text| read(text.trim()).ok_or_else(bad))
            .transpose()
    }
}

fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

fn count(text: &str) -> Option<u32> {
    read_number(text.trim())?
        .try_into()
        .ok()
        .filter(|&count| count <= 1_000_000)
}

fn token(text: &str) -> Option<String> {
    let bare = text.strip_prefix("Bot ").unwrap_or(text);
    bare.chars()
        .all(|c| c.is_ascii_graphic())
        .then(|| bare.to_owned())
}

fn address(text: &str) -> Option<SocketAddr> {
    let text = folded(text).replace("localhost", "127.0.0.1");
    text.parse()
        .ok()
        .or_else(|| Some((Ipv4Addr::LOCALHOST, text.parse().ok()?).into()))
}

fn range(text: &str) -> Option<RangeInclusive<u32>> {
    let text = folded(text);
    let (first, last) = text
        .split_once(['-', '–', '~', '〜'])
        .unwrap_or((&text, &text));
    Some(count(first)?..=count(last)?).filter(|range| !range.is_empty())
}

impl Config {
    /// Without a `path`, reads `config.toml` if there is one.
    pub fn load(path: Option<&Path>) -> Result<Self, ConfigError> {
        let path = path.or(Some(Path::new(USUAL_FILE)).filter(|usual| usual.exists()));
        let read = |path: &Path| {
            std::fs::read_to_string(path)
                .map_err(|error| ConfigError::Unreadable(path.display().to_string(), error))
        };
        Self::parse(&path.map(read).transpose()?.unwrap_or_default(), &|name| {
            std::env::var(name).ok()
        })
    }

    fn parse(
        file: &str,
        environment: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, ConfigError> {
        let mut source = Source {
            file: file.parse().map_err(|error| syntax_error(file, &error))?,
            environment,
        };
        let web = |text: &str| {
            Url::parse(text)
                .ok()
                .filter(|url| matches!(url.scheme(), "http" | "https"))
        };
        let database = |text: &str| {
            ["sqlite:", "postgres://", "postgresql://"]
                .iter()
                .any(|scheme| text.starts_with(scheme))
                .then(|| text.to_owned())
        };
        let format = |text: &str| {
            [("text", LogFormat::Text), ("json", LogFormat::Json)]
                .into_iter()
                .find(|f| f.0 == folded(text))
                .map(|f| f.1)
        };
        let config = Self {
            token: source.take(
                "discord_token",
                "a bot token, with no spaces or full-width characters",
                token,
            )?,
            api_proxy: source.take("discord_api_proxy", "an http:// or https:// URL", web)?,
            database_url: source
                .take("database_url", "a sqlite: or postgres:// URL", database)?
                .unwrap_or_else(|| "sqlite:saiyomi.db".to_owned()),
            log_level: source
                .take("log_level", "error, warn, info or debug", |text| {
                    folded(text).parse().ok()
                })?
                .unwrap_or(LevelFilter::INFO),
            log_format: source
                .take("log_format", "text or json", format)?
                .unwrap_or(LogFormat::Text),
            http_listen: source.take(
                "http_listen",
                "a port, or an address and port such as 0.0.0.0:8080",
                address,
            )?,
            shard_count: source.take("shard_count", "a number from 1 up", |text| {
                count(text).filter(|&count| count > 0)
            })?,
            shard_range: source.take("shard_range", "a shard, or a range such as 0-3", range)?,
            rate_limit_per_minute: source
                .take("rate_limit_per_minute", "a number from 0 to 1000000", count)?
                .unwrap_or(120),
        };
        if let Some(key) = source.file.keys().next() {
            return Err(ConfigError::UnknownKey(key.clone()));
        }
        if config
            .shard_range
            .as_ref()
            .is_some_and(|range| config.shard_count.is_none_or(|count| *range.end() >= count))
        {
            return Err(ConfigError::BadValue {
                key: "shard_range",
                wanted: "given with shard_count, and below it: shards count from 0",
            });
        }
        Ok(config)
    }
}

/// TOML's own report quotes the line, and the line may hold the token.
fn syntax_error(file: &str, error: &toml::de::Error) -> ConfigError {
    let before = file
        .get(..error.span().map_or(0, |span| span.start))
        .unwrap_or_default();
    let line = before.split('\n').count();
    let key = file
        .lines()
        .nth(line - 1)
        .and_then(|text| text.split_once('='))
        .map(|(key, _)| key.trim());
    let key = key.filter(|key| key.chars().all(|c| c.is_ascii_lowercase() || c == '_'));
    ConfigError::Syntax {
        line,
        key: key.map(|key| format!(" (`{key}`)")).unwrap_or_default(),
        cause: error.message().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = include_str!("../config.example.toml");

    fn parse(file: &str) -> Result<Config, String> {
        Config::parse(file, &|_| None).map_err(|error| error.to_string())
    }

    #[test]
    fn the_example_gives_the_defaults_and_documents_every_key() {
        assert!(parse(EXAMPLE) == parse(""));
        let asked = std::cell::RefCell::new(Vec::new());
        let every_key = EXAMPLE.lines().map(|line| {
            line.strip_prefix("#")
                .filter(|rest| rest.starts_with(char::is_alphabetic))
                .unwrap_or(line)
        });
        let every_key = every_key.collect::<Vec<_>>().join("\n");
        let record = |name: &str| {
            asked.borrow_mut().push(name.to_lowercase());
            None
        };
        assert!(Config::parse(&every_key, &record).is_ok());
        let documented: toml::Table = every_key.parse().unwrap();
        assert_eq!(
            asked
                .take()
                .into_iter()
                .filter(|key| !documented.contains_key(key))
                .collect::<Vec<_>>(),
            [""; 0]
        );
    }

    #[test]
    fn the_environment_wins_and_a_bare_port_is_on_loopback() {
        let environment = |name: &str| (name == "LOG_FORMAT").then(|| "ＪＳＯＮ".to_owned());
        let config = Config::parse(
            "\u{FEFF}log_format = 'text'\r\nhttp_listen = 9000\r\n",
            &environment,
        )
        .unwrap();
        assert_eq!(
            (config.log_format, config.http_listen),
            (LogFormat::Json, "127.0.0.1:9000".parse().ok())
        );
    }

    #[test]
    fn faults_name_their_key_and_never_the_value() {
        for (file, key) in [
            ("discord_tokn = 'SECRET'", "discord_tokn"),
            ("discord_token = SECRET.a.b", "discord_token"),
            ("discord_token = 'SECRET x'", "discord_token"),
            ("database_url = 'mysql://a:SECRET@b'", "database_url"),
            ("log_level = true", "log_level"),
            ("shard_count = 0", "shard_count"),
            ("shard_count = 2\nshard_range = '1-2'", "shard_range"),
            ("shard_range = 0", "shard_range"),
        ] {
            let error = parse(file).err().unwrap();
            assert!(error.contains(key) && !error.contains("SECRET"), "{error}");
        }
    }
}
