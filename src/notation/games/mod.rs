//! Each game's own notation, read and printed.

mod assault;
mod detatoko;
mod dx;
mod plain;
mod utakaze;

use super::Cause;
use super::scanner::{Parsed, Scanner};
use crate::odds::limits::Limit;
use crate::odds::{Check, Game};
use std::fmt;

/// What stands before a game's own part: `10DX` in `10DX8+4`.
pub struct Head {
    start: usize,
    count: Option<i32>,
    letters: &'static str,
}

impl Head {
    /// The number before the letters; `usual` if the game lets it be left out.
    fn count(&self, scanner: &Scanner, limit: Limit, usual: Option<i32>) -> Parsed<i32> {
        let count = self
            .count
            .or(usual)
            .ok_or_else(|| scanner.mistake_at(self.start, "count-missing"))?;
        scanner.blame(self.start, limit.check(count))
    }
}

type Reader = fn(&mut Scanner, Head) -> Parsed<Check>;

/// Where one game's letters begin with another's, the longer stand first.
const KEYWORDS: &[(&[&str], Game, Reader)] = &[
    (&["DX"], Game::Dx, dx::read),
    (&["UK", "UR", "UO"], Game::Utakaze, utakaze::read),
    (&["DS", "JD"], Game::Detatoko, detatoko::read),
    (&["AES", "AE"], Game::Assault, assault::read),
    (&["B"], Game::Plain, plain::read_successes),
];

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dx(check) => dx::print(check, out),
            Self::Utakaze(check) => utakaze::print(check, out),
            Self::Detatoko(check) => detatoko::print(check, out),
            Self::Assault(check) => assault::print(check, out),
            Self::Plain(check) => plain::print(check, out),
        }
    }
}

fn keyword_at(scanner: &Scanner, position: usize) -> Option<(&'static str, Game, Reader)> {
    let ahead = |count: usize| scanner.char_at(position + count);
    // Letters that run on into a word are no keyword: `Bob`, `Ursula`.
    let stands = |letters: &&str| {
        letters
            .chars()
            .enumerate()
            .all(|(index, c)| ahead(index) == Some(c))
            && !ahead(letters.len()).is_some_and(|c| c.is_ascii_alphabetic())
    };
    KEYWORDS.iter().find_map(|&(letters, game, read)| {
        Some((letters.iter().copied().find(stands)?, game, read))
    })
}

pub fn is_keyword_at(scanner: &Scanner, position: usize) -> bool {
    keyword_at(scanner, position).is_some()
}

pub fn read(scanner: &mut Scanner) -> Parsed<Check> {
    let start = scanner.position;
    let count = if scanner.at_operand() {
        Some(scanner.operand()?)
    } else {
        None
    };
    scanner.skip_spaces();
    let Some((letters, game, read)) = keyword_at(scanner, scanner.position) else {
        scanner.position = start;
        return read_sum(scanner);
    };
    scanner.meant = game;
    scanner.eat(letters);
    let count = count
        .map(|count| scanner.constant(start, &count))
        .transpose()?;
    read(
        scanner,
        Head {
            start,
            count,
            letters,
        },
    )
}

fn read_sum(scanner: &mut Scanner) -> Parsed<Check> {
    let start = scanner.position;
    if !(scanner.at_operand() || matches!(scanner.peek(), Some('+' | '-' | 'D'))) {
        return Err(scanner.mistake("not-a-check"));
    }
    let expr = scanner.sum().map_err(|mistake| {
        if mistake.at == scanner.offset(start) && mistake.cause == "number-missing".into() {
            scanner.mistake_at(start, "not-a-check")
        } else {
            mistake
        }
    })?;
    let end = scanner.position;
    if let Some((_, game, _)) = keyword_at(scanner, end) {
        scanner.meant = game;
        if expr.constant().is_none() {
            return Err(scanner.mistake("game-in-sum"));
        }
        let rest = scanner.folded(end, usize::MAX);
        let mended = format!(
            "({}){}",
            scanner.folded(start, end),
            rest.split(' ').next().unwrap_or_default()
        );
        return Err(scanner.mistake_at(start, Cause::Ambiguous(mended)));
    }
    if expr.constant().is_some() {
        return Err(scanner.mistake_at(start, "not-a-check"));
    }
    scanner.meant = Game::Plain;
    Ok(Check::Plain(crate::odds::plain::Check {
        expr,
        goal: scanner.goal()?,
    }))
}

fn print_modifier_and_target(
    modifier: i32,
    target: Option<i32>,
    out: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    if modifier != 0 {
        write!(out, "{modifier:+}")?;
    }
    target.map_or(Ok(()), |target| write!(out, ">={target}"))
}
