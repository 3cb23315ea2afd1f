//! A check that is kept under a name.

use super::characters::{tidy, without_backticks};
use super::{Dialect, NotationVersion};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: String,
    /// As typed, with its variables.
    pub check: String,
    pub origin: Origin,
}

/// How a preset was read when it was saved, and so how it is read everywhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Origin {
    /// `None` follows the channel's game: the first release recorded none.
    pub game: Option<String>,
    pub version: NotationVersion,
}

impl Origin {
    /// The dialect for a preset of this origin, where what is typed is read in `here`.
    pub fn dialect(&self, here: Dialect) -> Dialect {
        let played = match &self.game {
            Some(game) => here.grammar_named(game).unwrap_or(here.default),
            None => here.played,
        };
        here.playing(played).of_version(self.version)
    }
}

impl From<Dialect> for Origin {
    fn from(dialect: Dialect) -> Self {
        Self {
            game: Some(dialect.played.name.to_owned()),
            version: dialect.version,
        }
    }
}

impl Preset {
    pub fn new(name: &str, check: &str, dialect: Dialect) -> Self {
        Self {
            name: tidy(name),
            check: tidy(&without_backticks(check)),
            origin: dialect.into(),
        }
    }
}
