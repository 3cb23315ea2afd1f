//! A whole typed line: prefixes, a check and a comment.

use super::scanner::{Parsed, Scanner, trim};
use super::{Mistake, comment, games};
use crate::odds::limits::Limit;
use crate::odds::{Check, Game};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::fmt;

pub const CHECK_LENGTH: Limit = Limit::new("check-length", 1, 500);
pub const REPEATS: Limit = Limit::new("repeats", 1, 20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub secret: bool,
    pub repeats: i32,
    pub check: Check,
    pub comment: String,
}

impl Line {
    /// `table` is the channel's game.
    pub fn parse(text: &str, table: Game) -> Parsed<Self> {
        Self::parse_to_comment(&without_backticks(text), table).map(|(line, _)| line)
    }

    /// Also gives the byte offset at which the check ends.
    pub(super) fn parse_to_comment(text: &str, table: Game) -> Parsed<(Self, usize)> {
        check_length(text, table)?;
        Self::read(&mut Scanner::new(text, table))
    }

    /// Reads what `Display` wrote, which may be longer than what a player may type.
    pub fn reread(text: &str) -> Parsed<Self> {
        Self::read(&mut Scanner::new(text, Game::Plain)).map(|(line, _)| line)
    }

    fn read(scanner: &mut Scanner) -> Parsed<(Self, usize)> {
        scanner.skip_spaces();
        let start = scanner.position;
        let mut secret = scanner.eat_spaced("S");
        let repeat = scanner.attempt(|s| {
            ["REPEAT", "REP", "X", "*"]
                .iter()
                .find(|word| s.eat(word))?;
            Some((s.position, s.digits()?))
        });
        let repeats =
            repeat.map_or(Ok(1), |(at, count)| scanner.blame(at, REPEATS.check(count)))?;
        scanner.skip_spaces();
        secret = secret || scanner.eat_spaced("S");
        let check = games::read(scanner).map_err(|mistake| {
            // `Slash` is no secret roll of `lash`.
            let word = repeat.is_none() && mistake.cause == "not-a-check".into();
            if word {
                scanner.mistake_at(start, mistake.cause)
            } else {
                mistake
            }
        })?;
        let end = scanner.offset(scanner.position);
        Ok((
            Self {
                secret,
                repeats,
                check,
                comment: comment::read(scanner)?,
            },
            end,
        ))
    }
}

pub(super) fn check_length(text: &str, table: Game) -> Parsed<()> {
    match text.char_indices().nth(CHECK_LENGTH.max as usize) {
        None => Ok(()),
        Some((at, _)) => {
            let cause = crate::odds::limits::OutOfRange(CHECK_LENGTH);
            Err(Mistake {
                at,
                ..Mistake::at_start(text, cause, table)
            })
        }
    }
}

/// Text copied out of a Discord message comes in its code marks.
pub(super) fn without_backticks(text: &str) -> std::borrow::Cow<'_, str> {
    let text = trim(text);
    let inner = text.trim_start_matches('`');
    match inner.split_once('`') {
        Some((code, rest)) if inner.len() < text.len() => {
            trim(&format!("{code}{}", rest.trim_start_matches('`')))
                .to_owned()
                .into()
        }
        _ => inner.into(),
    }
}

/// Writes a comment after a check so that it reads back as that comment.
pub(super) fn write_comment(comment: &str, out: &mut impl fmt::Write) -> fmt::Result {
    match comment {
        "" => Ok(()),
        _ if comment::stands_alone(comment) => write!(out, " {comment}"),
        _ => write!(out, " # {comment}"),
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.repeats > 1 {
            write!(out, "x{} ", self.repeats)?;
        }
        write!(out, "{}{}", if self.secret { "S" } else { "" }, self.check)?;
        write_comment(&self.comment, out)
    }
}

impl From<Check> for Line {
    fn from(check: Check) -> Self {
        Self {
            secret: false,
            repeats: 1,
            check,
            comment: String::new(),
        }
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::reread(&String::deserialize(deserializer)?)
            .map_err(|_| D::Error::custom("not a check"))
    }
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Check {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Line::deserialize(deserializer).map(|line| line.check)
    }
}
