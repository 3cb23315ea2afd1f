//! Taking each setting from the environment, or else from the file.

use reqwest::Url;

use super::values::{folded, origin};
use crate::answer::Text;
use crate::games::CATALOG;

/// ゆとシート's public sites.
const USUAL_SHEET_ORIGINS: [&str; 2] = ["https://yutorize.work", "https://yutorize.2-d.jp"];

/// Gives a variable's value.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Hands out each key once, so that what is left over is unknown.
pub struct Source<'a> {
    pub file: toml::Table,
    pub environment: Environment<'a>,
}

impl Source<'_> {
    /// The environment wins, and a blank value is none.
    pub fn take<T>(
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
    pub fn take_origins(&mut self, key: &str) -> Result<Vec<Url>, Text> {
        let wanted = text!("host-wanted-origins");
        let usual = || USUAL_SHEET_ORIGINS.map(String::from).into();
        let mut items = self.take_list(key, &wanted)?.unwrap_or_else(usual);
        items.retain(|item| item != "none");
        let read = |item: &String| origin(item).ok_or_else(|| bad_value(key, wanted.clone()));
        items.iter().map(read).collect()
    }

    /// A name without its edition's number is every edition.
    pub fn take_games(&mut self, key: &str) -> Result<Vec<&'static str>, Text> {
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

pub fn bad_value(key: &str, wanted: Text) -> Text {
    text!(
        "host-bad-setting",
        key = key,
        variable = key.to_uppercase(),
        wanted = wanted
    )
}
