//! `UK`, `6UK>=3`, `6UK@5`, `6UK5`, and the opposed `6UR`, `6UO@1`.

use super::{Head, Parsed, Scanner, print_modifier_and_target};
use crate::odds::{Check, utakaze};
use std::fmt;

pub fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let opposed = head.letters != "UK";
    let dice = head.count(
        scanner,
        if opposed {
            utakaze::OPPOSED_DICE
        } else {
            utakaze::DICE
        },
        Some(2),
    )?;
    let pool = scanner.blame(head.start, utakaze::Pool::new(dice))?;
    let called = scanner.eat_at_sign() || scanner.at_operand();
    // As in BCDice, face 0 is no call: palettes keep the face in a variable.
    let (at, face) = (scanner.position, if called { scanner.number()? } else { 0 });
    let dragon = scanner.blame(
        at,
        utakaze::DRAGON_FACE.check_optional((face != 0).then_some(face)),
    )?;
    let (at, target) = (scanner.position, scanner.target()?);
    if opposed && target.is_some() {
        return Err(scanner.mistake_at(at, "opposed-target"));
    }
    Ok(Check::Utakaze(utakaze::Check {
        pool,
        dragon,
        target,
        opposed,
    }))
}

pub fn print(check: &utakaze::Check, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(
        out,
        "{}{}",
        check.pool.dice(),
        if check.opposed { "UR" } else { "UK" }
    )?;
    if let Some(face) = check.dragon {
        write!(out, "@{face}")?;
    }
    print_modifier_and_target(0, check.target, out)
}
