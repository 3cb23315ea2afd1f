//! Reading one setting's text. Each function gives `None` for what it can't use.

use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;

use reqwest::Url;
use tracing::level_filters::LevelFilter;
use unicode_normalization::UnicodeNormalization;

use crate::notation::read_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

pub fn count(text: &str) -> Option<u32> {
    read_number(text.trim())?
        .try_into()
        .ok()
        .filter(|&count| count <= 1_000_000)
}

pub fn shard_count(text: &str) -> Option<u32> {
    count(text).filter(|&count| count > 0)
}

/// As it is pasted: perhaps in quotes, or as Discord's documentation writes it in a header.
pub fn token(text: &str) -> Option<String> {
    let text: String = text.nfkc().collect();
    let unquoted = text.trim().trim_matches(['"', '\'', '“', '”']);
    let bare = unquoted.strip_prefix("Bot ").unwrap_or(unquoted);
    if !bare.is_empty() && bare.chars().all(|c| c.is_ascii_graphic()) {
        Some(bare.to_owned())
    } else {
        None
    }
}

pub fn web_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    match url.scheme() {
        "http" | "https" => Some(url),
        _ => None,
    }
}

/// A path would look like a limit, and be none.
pub fn origin(text: &str) -> Option<Url> {
    web_url(text).filter(|url| url.path() == "/" && url.query().is_none())
}

pub fn database_url(text: &str) -> Option<String> {
    let schemes = ["sqlite:", "postgres://", "postgresql://"];
    if schemes.iter().any(|scheme| text.starts_with(scheme)) {
        Some(text.to_owned())
    } else {
        None
    }
}

pub fn log_level(text: &str) -> Option<LevelFilter> {
    folded(text).parse().ok()
}

pub fn log_format(text: &str) -> Option<LogFormat> {
    match folded(text).as_str() {
        "text" => Some(LogFormat::Text),
        "json" => Some(LogFormat::Json),
        _ => None,
    }
}

pub fn address(text: &str) -> Option<SocketAddr> {
    let text = folded(text).replace("localhost", "127.0.0.1");
    match text.parse::<u16>() {
        Ok(port) => Some(SocketAddr::from((Ipv4Addr::LOCALHOST, port))),
        Err(_) => text.parse().ok(),
    }
}

pub fn range(text: &str) -> Option<RangeInclusive<u32>> {
    let text = folded(text);
    let (first, last) = text
        .split_once(['-', '–', '~', '〜'])
        .unwrap_or((&text, &text));
    let range = count(first)?..=count(last)?;
    if range.is_empty() { None } else { Some(range) }
}
