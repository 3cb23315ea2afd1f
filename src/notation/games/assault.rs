//! `AE45`, `AES45` with a swap, and `76AE45` to reroll a 76.

use super::{Head, Parsed, Scanner};
use crate::odds::Check;
use crate::odds::assault::{self, Method, Roll};
use std::fmt;

pub fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let method = match (head.letters, head.count) {
        ("AE", None) => Method::Plain,
        ("AE", Some(roll)) => Method::Reroll(scanner.blame(head.start, Roll::new(roll))?),
        (_, None) => Method::Swap,
        (_, Some(_)) => return Err(scanner.mistake_at(head.start, "swap-and-reroll")),
    };
    scanner.skip_spaces();
    let target = scanner.within(assault::TARGET, Scanner::number)?;
    Ok(Check::Assault(assault::Check { target, method }))
}

pub fn print(check: &assault::Check, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    match check.method {
        Method::Plain => write!(out, "AE{}", check.target),
        Method::Swap => write!(out, "AES{}", check.target),
        Method::Reroll(roll) => write!(out, "{:02}AE{}", roll.value(), check.target),
    }
}
