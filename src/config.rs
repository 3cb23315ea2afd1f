//! Settings, from an optional TOML file and then the environment.
//!
//! Errors name a key and never repeat its value, which may be a token or a password.

use crate::answer::Text;
use crate::games::CATALOG;
use crate::notation::read_number;
use reqwest::Url;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use tracing::level_filters::LevelFilter;
use unicode_normalization::UnicodeNormalization;

const USUAL_FILE: &str = "config.toml";
/// ゆとシート's public sites.
const USUAL_SHEET_ORIGINS: [&str; 2] = ["https://yutorize.work", "https://yutorize.2-d.jp"];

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
    /// The sites that sheets may be fetched from.
    pub sheet_origins: Vec<Url>,
    /// The address of a BCDice-API. There is no default.
    pub bcdice_api: Option<Url>,
    /// The names of those whose commands are registered.
    pub games: Vec<&'static str>,
    /// For tests, which play on scripted dice. It is never set for a bot that can reach Discord.
    pub dice_file: Option<PathBuf>,
}

/// Hands out each key once, so that what is left over is unknown.
struct Source<'a> {
    file: toml::Table,
    environment: &'a dyn Fn(&str) -> Option<String>,
}

impl Source<'_> {
    /// The environment wins, and a blank value is none.
    fn take<T>(
        &mut self,
        key: &str,
        read: fn(&str) -> Option<T>,
        wanted: Text,
    ) -> Result<Option<T>, Text> {
        let written = match self.file.remove(key) {
            None => String::new(),
            Some(toml::Value::String(text)) => text,
            Some(toml::Value::Integer(number)) => number.to_string(),
            Some(_) => return Err(bad_value(key, wanted)),
        };
        let given = match (self.environment)(&key.to_uppercase()) {
            Some(text) if !text.trim().is_empty() => text,
            _ => written,
        };
        if given.trim().is_empty() {
            return Ok(None);
        }
        match read(given.trim()) {
            Some(value) => Ok(Some(value)),
            None => Err(bad_value(key, wanted)),
        }
    }

    /// A list, or its items in one text, in lower case. `None` where it isn't set.
    fn take_list(&mut self, key: &str, wanted: &Text) -> Result<Option<Vec<String>>, Text> {
        let bad = || bad_value(key, wanted.clone());
        let written = match self.file.remove(key) {
            None => None,
            Some(toml::Value::String(text)) => Some(text),
            Some(toml::Value::Array(items)) => {
                let texts: Option<Vec<_>> = items.iter().map(toml::Value::as_str).collect();
                Some(texts.ok_or_else(bad)?.join(" "))
            }
            Some(_) => return Err(bad()),
        };
        let Some(given) = (self.environment)(&key.to_uppercase()).or(written) else {
            return Ok(None);
        };
        // A variable may hold the file's own form, brackets and all.
        let given = folded(&given);
        let inside = given
            .trim()
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let items = inside
            .unwrap_or(&given)
            .split(|c: char| c.is_whitespace() || ",;、\"'".contains(c));
        Ok(Some(
            items
                .filter(|item| !item.is_empty())
                .map(String::from)
                .collect(),
        ))
    }

    /// Here a blank value is an empty list, and so is `none`, since Windows has no empty variables.
    fn take_origins(&mut self, key: &str) -> Result<Vec<Url>, Text> {
        let wanted = text!("host-wanted-origins");
        let usual = || USUAL_SHEET_ORIGINS.map(String::from).into();
        let mut items = self.take_list(key, &wanted)?.unwrap_or_else(usual);
        items.retain(|item| item != "none");
        let read = |item: &String| origin(item).ok_or_else(|| bad_value(key, wanted.clone()));
        items.iter().map(read).collect()
    }

    /// A name without its edition's number is every edition.
    fn take_games(&mut self, key: &str) -> Result<Vec<&'static str>, Text> {
        let mut games: Vec<_> = CATALOG.games().iter().map(|game| game.name()).collect();
        let wanted = text!("host-wanted-games", games = games.join(", "));
        let items = self.take_list(key, &wanted)?.unwrap_or_default();
        let means = |item: &str, game: &str| {
            CATALOG.game_named(game).grammar.is_called(item)
                || item == game.trim_end_matches(char::is_numeric)
        };
        if !items
            .iter()
            .all(|item| games.iter().any(|game| means(item, game)))
        {
            return Err(bad_value(key, wanted));
        }
        if !items.is_empty() {
            games.retain(|game| items.iter().any(|item| means(item, game)));
        }
        Ok(games)
    }
}

fn bad_value(key: &str, wanted: Text) -> Text {
    text!(
        "host-bad-setting",
        key = key,
        variable = key.to_uppercase(),
        wanted = wanted
    )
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

fn shard_count(text: &str) -> Option<u32> {
    count(text).filter(|&count| count > 0)
}

fn token(text: &str) -> Option<String> {
    let bare = text.strip_prefix("Bot ").unwrap_or(text);
    if bare.chars().all(|c| c.is_ascii_graphic()) {
        Some(bare.to_owned())
    } else {
        None
    }
}

fn web_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    match url.scheme() {
        "http" | "https" => Some(url),
        _ => None,
    }
}

/// A path would look like a limit, and be none.
fn origin(text: &str) -> Option<Url> {
    web_url(text).filter(|url| url.path() == "/" && url.query().is_none())
}

fn database_url(text: &str) -> Option<String> {
    let schemes = ["sqlite:", "postgres://", "postgresql://"];
    if schemes.iter().any(|scheme| text.starts_with(scheme)) {
        Some(text.to_owned())
    } else {
        None
    }
}

fn log_level(text: &str) -> Option<LevelFilter> {
    folded(text).parse().ok()
}

fn log_format(text: &str) -> Option<LogFormat> {
    match folded(text).as_str() {
        "text" => Some(LogFormat::Text),
        "json" => Some(LogFormat::Json),
        _ => None,
    }
}

fn address(text: &str) -> Option<SocketAddr> {
    let text = folded(text).replace("localhost", "127.0.0.1");
    match text.parse::<u16>() {
        Ok(port) => Some(SocketAddr::from((Ipv4Addr::LOCALHOST, port))),
        Err(_) => text.parse().ok(),
    }
}

fn range(text: &str) -> Option<RangeInclusive<u32>> {
    let text = folded(text);
    let (first, last) = text
        .split_once(['-', '–', '~', '〜'])
        .unwrap_or((&text, &text));
    let range = count(first)?..=count(last)?;
    if range.is_empty() { None } else { Some(range) }
}

impl Config {
    /// Without a `path`, reads `config.toml` if there is one.
    pub fn load(path: Option<&Path>) -> Result<Self, Text> {
        let usual = Path::new(USUAL_FILE);
        let file = match path {
            Some(path) => read_file(path)?,
            None if usual.exists() => read_file(usual)?,
            None => String::new(),
        };
        Self::parse(&file, &|name| std::env::var(name).ok())
    }

    fn parse(file: &str, environment: &dyn Fn(&str) -> Option<String>) -> Result<Self, Text> {
        let mut source = Source {
            file: file.parse().map_err(|error| syntax_error(file, &error))?,
            environment,
        };
        let mut config = Self {
            dice_file: None,
            token: source.take("discord_token", token, text!("host-wanted-token"))?,
            api_proxy: source.take("discord_api_proxy", web_url, text!("host-wanted-proxy"))?,
            database_url: source
                .take("database_url", database_url, text!("host-wanted-database"))?
                .unwrap_or_else(|| "sqlite:saiyomi.db".to_owned()),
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
        if config.api_proxy.as_ref().and_then(Url::host_str) == Some("127.0.0.1") {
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

fn read_file(path: &Path) -> Result<String, Text> {
    std::fs::read_to_string(path).map_err(|error| {
        text!(
            "host-settings-unreadable",
            path = path.display().to_string(),
            detail = error.to_string()
        )
    })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::Language;

    const EXAMPLE: &str = include_str!("../config.example.toml");

    fn parse(file: &str) -> Result<Config, Text> {
        Config::parse(file, &|_| None)
    }

    #[test]
    fn the_example_gives_the_defaults_and_documents_every_key() {
        assert!(parse(EXAMPLE).unwrap() == parse("").unwrap());
        let mut uncommented = String::new();
        for line in EXAMPLE.lines() {
            uncommented += match line.strip_prefix('#') {
                Some(setting) if setting.starts_with(char::is_alphabetic) => setting,
                _ => line,
            };
            uncommented.push('\n');
        }
        let documented: toml::Table = uncommented.parse().unwrap();
        let environment = |name: &str| {
            assert!(
                documented.contains_key(&name.to_lowercase()) || name.starts_with("TEST_"),
                "{name}"
            );
            None
        };
        assert!(Config::parse(&uncommented, &environment).is_ok());
    }

    #[test]
    fn the_environment_wins_and_a_bare_port_is_on_loopback() {
        let environment = |name: &str| match name {
            "LOG_FORMAT" => Some("ＪＳＯＮ".to_owned()),
            _ => None,
        };
        let config = Config::parse(
            "\u{FEFF}log_format = 'text'\r\nhttp_listen = 9000\r\n",
            &environment,
        )
        .unwrap();
        assert_eq!(config.log_format, LogFormat::Json);
        assert_eq!(config.http_listen, "127.0.0.1:9000".parse().ok());
    }

    #[test]
    fn an_empty_list_of_sheet_origins_turns_fetching_off() {
        let count = |file| parse(file).unwrap().sheet_origins.len();
        assert_eq!(
            [
                "",
                "sheet_origins = []",
                "sheet_origins = ''",
                "sheet_origins = 'None'",
                "sheet_origins = 'https://a.example/, http://127.0.0.1:9,'"
            ]
            .map(count),
            [2, 0, 0, 0, 2]
        );
        assert!(
            Config::parse("", &|_| Some(String::new()))
                .unwrap()
                .sheet_origins
                .is_empty()
        );
    }

    #[test]
    fn games_are_read_however_they_are_listed() {
        let games = |file| parse(file).unwrap().games;
        let of_variable = |value: &str| {
            let environment = |name: &str| (name == "GAMES").then(|| value.to_owned());
            Config::parse("games = ['plain']", &environment)
                .unwrap()
                .games
        };
        let two = games("games = ['utakaze', 'dx']");
        assert_eq!(two, ["dx", "utakaze"]);
        for value in ["dx,utakaze", "ＤＸ、 Utakaze", r#"["dx", "utakaze"]"#] {
            assert_eq!(of_variable(value), two);
        }
        assert_eq!(games("games = 'coc'"), ["coc7", "coc6"]);
        assert_eq!(games("").len(), CATALOG.games().len());
    }

    #[test]
    fn faults_name_their_key_and_never_the_value() {
        for (file, key) in [
            ("discord_tokn = 'SECRET'", "discord_tokn"),
            ("discord_token = SECRET.a.b", "discord_token"),
            ("discord_token = 'SECRET x'", "discord_token"),
            ("database_url = 'mysql://a:SECRET@b'", "database_url"),
            ("bcdice_api = 'ftp://SECRET'", "bcdice_api"),
            ("log_level = true", "log_level"),
            ("games = ['dx', 'SECRET']", "games"),
            ("shard_count = 0", "shard_count"),
            (
                "sheet_origins = 'https://a.example/SECRET'",
                "sheet_origins",
            ),
            ("shard_count = 2\nshard_range = '1-2'", "shard_range"),
            ("shard_range = 0", "shard_range"),
        ] {
            let fault = parse(file).err().unwrap();
            for language in Language::ALL {
                let words = language.plain().say(&fault);
                assert!(words.contains(key) && !words.contains("SECRET"), "{words}");
            }
        }
    }
}
