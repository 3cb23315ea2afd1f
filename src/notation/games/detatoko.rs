//! `3DS`, `3DS7+1>=10`, `3JD7-1`, `4JD/3`: rank, flag, modifier and target.

use super::{Head, Parsed, Scanner, print_modifier_and_target};
use crate::odds::Check;
use crate::odds::detatoko::{self, Form, Skill};
use std::fmt;

pub fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let rank = head.count(scanner, detatoko::RANK, None)?;
    let flag = scanner.optional_within(detatoko::FLAG)?.unwrap_or(0);
    let (before, modifier) = (scanner.position, scanner.modifier_before_slash()?);
    let slash = scanner.position;
    let form = match (head.letters, scanner.eat_spaced("/")) {
        ("DS", false) => Form::Check,
        ("DS", true) => return Err(scanner.mistake_at(slash, "ds-divided")),
        (_, false) => Form::Value { divisor: 1 },
        (_, true) if slash > before => return Err(scanner.mistake_at(slash, "jd-both")),
        (_, true) => match (scanner.position, scanner.number()?) {
            (at, 0) => return Err(scanner.mistake_at(at, "division-by-zero")),
            (at, divisor) => Form::Value {
                divisor: scanner.blame(at, detatoko::DIVISOR.check(divisor))?,
            },
        },
    };
    let skill = scanner.blame(head.start, Skill::new(rank, flag, modifier, form))?;
    let target = scanner
        .target()?
        .or((form == Form::Check).then_some(detatoko::DEFAULT_TARGET));
    Ok(Check::Detatoko(detatoko::Check { skill, target }))
}

pub fn print(check: &detatoko::Check, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let skill = check.skill;
    write!(
        out,
        "{}{}",
        skill.rank(),
        if skill.form() == Form::Check {
            "DS"
        } else {
            "JD"
        }
    )?;
    if skill.flag() != 0 {
        write!(out, "{}", skill.flag())?;
    }
    if let Form::Value {
        divisor: divisor @ 2..,
    } = skill.form()
    {
        write!(out, "/{divisor}")?;
    }
    print_modifier_and_target(skill.modifier(), check.target, out)
}
