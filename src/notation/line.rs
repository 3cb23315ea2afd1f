//! A whole typed line: prefixes, a check and a comment.

use super::characters::without_backticks;
use super::{Cause, Check, Dialect, Mistake, NotationVersion, Parsed, Scanner, comment};
use crate::odds::limits::{Limit, OutOfRange};

pub const NAME_LENGTH: Limit = Limit::new("name-length", 1, 100);

pub const CHECK_LENGTH: Limit = Limit::new("check-length", 1, 500);
pub const REPEATS: Limit = Limit::new("repeats", 1, 20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub secret: bool,
    pub repeats: i32,
    pub check: Check,
    pub comment: String,
}

/// The `S` and the `x3` before a check.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefixes {
    pub secret: bool,
    pub repeats: Option<i32>,
}

impl Prefixes {
    pub fn read(scanner: &mut Scanner) -> Parsed<Self> {
        let secret_first = eat_secret(scanner);
        let repeats = read_repeats(scanner)?;
        scanner.skip_spaces();
        Ok(Self {
            secret: secret_first || eat_secret(scanner),
            repeats,
        })
    }

    /// `None` unless the text is prefixes and nothing else.
    pub fn of(text: &str, dialect: Dialect) -> Option<Self> {
        let mut scanner = Scanner::new(text, dialect);
        scanner.skip_spaces();
        let prefixes = Self::read(&mut scanner).ok()?;
        if scanner.peek().is_some() {
            return None;
        }
        Some(prefixes)
    }
}

/// A keyword that begins with `S` keeps it.
fn eat_secret(scanner: &mut Scanner) -> bool {
    scanner.peek() == Some('S')
        && !scanner.is_keyword_at(scanner.position)
        && !scanner.is_at_local_check()
        && scanner.eat_spaced("S")
}

fn read_repeats(scanner: &mut Scanner) -> Parsed<Option<i32>> {
    let start = scanner.position;
    let marked = ["REPEAT", "REP", "X", "*"]
        .iter()
        .any(|word| scanner.eat(word));
    let at = scanner.position;
    if marked && let Some(count) = scanner.digits() {
        return scanner.blame(at, REPEATS.check(count)).map(Some);
    }
    scanner.position = start;
    Ok(None)
}

impl Line {
    pub fn parse(text: &str, dialect: Dialect) -> Parsed<Self> {
        let text = without_backticks(text);
        check_length(&text, dialect)?;
        Self::reread(&text, dialect)
    }

    /// As `parse`, for printed text, which may be longer than what a player may type.
    pub fn reread(text: &str, dialect: Dialect) -> Parsed<Self> {
        Self::read(&mut Scanner::new(text, dialect)).map(|(line, _)| line)
    }

    /// Also gives the byte offset at which the check ends.
    pub(super) fn read(scanner: &mut Scanner) -> Parsed<(Self, usize)> {
        let line = Self::read_without_comment(scanner)?;
        let end = scanner.offset(scanner.position);
        Ok((
            Self {
                comment: comment::read(scanner)?,
                ..line
            },
            end,
        ))
    }

    pub(super) fn read_without_comment(scanner: &mut Scanner) -> Parsed<Self> {
        scanner.skip_spaces();
        let start = scanner.position;
        let prefixes = Prefixes::read(scanner)?;
        let after_prefixes = scanner.position;
        let check = match scanner.check() {
            Err(mistake) if mistake.cause == Cause::NotACheck => {
                for position in [start, after_prefixes] {
                    if let Some(unsupported) = scanner.unsupported_at(position) {
                        return Err(unsupported);
                    }
                }
                if prefixes.repeats.is_some() {
                    return Err(mistake);
                }
                // `Slash` is no secret roll of `lash`.
                return Err(scanner.mistake_at(start, Cause::NotACheck));
            }
            other => other?,
        };
        let check = scanner.with_any_opponent(check)?;
        Ok(Self {
            secret: prefixes.secret,
            repeats: prefixes.repeats.unwrap_or(1),
            ..check.into()
        })
    }

    /// The line as a player would type it, with a `#` only where its comment needs one.
    pub fn to_typed(&self, dialect: Dialect) -> String {
        with_comment(&self.without_comment(), &self.comment, dialect)
    }

    pub fn without_comment(&self) -> String {
        let secret = if self.secret { "S" } else { "" };
        match self.repeats {
            1 => format!("{secret}{}", self.check),
            repeats => format!("x{repeats} {secret}{}", self.check),
        }
    }

    /// `game:line`, a form that no later keyword can change.
    pub fn to_stored(&self) -> String {
        let named = format!("{}:{}", self.check.grammar().name, self.without_comment());
        if self.comment.is_empty() {
            named
        } else {
            format!("{named} # {}", self.comment)
        }
    }

    /// A party member whom an earlier release stored may name no game.
    pub fn from_stored(text: &str, dialect: Dialect) -> Parsed<Self> {
        if let Some((name, line)) = text.split_once(':')
            && let Some(grammar) = dialect.grammar_named(name)
        {
            return Self::reread(line, dialect.playing(grammar));
        }
        Self::reread(
            text,
            dialect.playing_default().of_version(NotationVersion::FIRST),
        )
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

pub(super) fn check_length(text: &str, dialect: Dialect) -> Parsed<()> {
    match text.char_indices().nth(CHECK_LENGTH.max as usize) {
        None => Ok(()),
        Some((at, _)) => Err(Mistake {
            at,
            ..Mistake::at_start(text, OutOfRange(CHECK_LENGTH), dialect)
        }),
    }
}

/// Puts a comment after a check so that it reads back as that comment.
pub(super) fn with_comment(check: &str, comment: &str, dialect: Dialect) -> String {
    if comment.is_empty() {
        check.to_owned()
    } else if comment::stands_alone(comment, dialect) {
        format!("{check} {comment}")
    } else {
        format!("{check} # {comment}")
    }
}
