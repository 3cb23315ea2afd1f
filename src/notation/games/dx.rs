//! `10DX8+4>=30`, `10DX+4@8`, `10DX@8+4`.

use super::{Head, Parsed, Scanner, print_modifier_and_target};
use crate::odds::limits::DICE;
use crate::odds::{Check, dx};
use std::fmt;

pub fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    // Penalties can take a pool under zero, which fails as no dice do.
    let dice = Head {
        count: head.count.map(|count| count.max(0)),
        ..head
    }
    .count(scanner, DICE, None)?;
    let mut crit = scanner.optional_within(dx::CRIT)?;
    let mut modifier = scanner.modifier()?;
    loop {
        let at = scanner.position;
        if !scanner.eat_at_sign() {
            break;
        }
        if crit.is_some() {
            return Err(scanner.mistake_at(at, "crit-twice"));
        }
        let modified = scanner
            .folded(head.start, at)
            .rsplit("DX")
            .next()
            .is_some_and(|terms| !terms.is_empty());
        crit = Some(scanner.within(dx::CRIT, Scanner::number)?);
        let after = scanner.position;
        modifier += scanner.modifier()?;
        // In `10DX+4@10-1` the -1 could be the crit's or the modifier's.
        if modified && scanner.position > after {
            return Err(scanner.mistake_at(after, "crit-or-modifier"));
        }
    }
    let pool = scanner.blame(
        head.start,
        dx::Pool::new(dice, crit.unwrap_or(dx::DEFAULT_CRIT), modifier),
    )?;
    Ok(Check::Dx(dx::Check {
        pool,
        target: scanner.target()?,
    }))
}

pub fn print(check: &dx::Check, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(out, "{}DX{}", check.pool.dice(), check.pool.crit().value())?;
    print_modifier_and_target(check.pool.modifier(), check.target, out)
}
