//! `C(10-3*2)`: arithmetic without dice.

use crate::notation::{Cause, Check, Head, Parsed, Printed, Scanner};
use crate::odds::expression::RESULT;
use crate::odds::{
    Comparison, Curve, Dice, Distribution, Exhausted, FiniteCurve, Meter, Outcome, Rules,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculation {
    /// All that follows the `C`.
    written: String,
    value: i32,
}

pub fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let not_a_check = |scanner: &Scanner| scanner.mistake_at(head.start, Cause::NotACheck);
    if head.count.is_some() || !scanner.at_operand() {
        return Err(not_a_check(scanner));
    }
    let start = scanner.position;
    let sum = scanner.sum()?;
    let value = scanner.constant(start, &sum)?;
    let written = scanner.folded(start, scanner.position).replace(' ', "");
    // `C1` is somebody's name.
    if written.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_check(scanner));
    }
    // The scanner reads a number that is too long as the largest there is.
    for digits in written.split(|c: char| !c.is_ascii_digit()) {
        if !digits.is_empty() {
            scanner.blame(start, RESULT.check(digits.parse().unwrap_or(i32::MAX)))?;
        }
    }
    Ok(Calculation { written, value }.into())
}

impl Rules for Calculation {
    fn target(&self) -> Option<i32> {
        None
    }

    fn has_odds(&self) -> bool {
        false
    }

    fn roll(&self, _: &mut dyn Dice) -> Outcome {
        Outcome {
            total: self.value,
            ..Outcome::default()
        }
    }

    fn curve(&self, _: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        let only = Distribution::constant(self.value);
        Ok(Box::new(FiniteCurve::new(only, Comparison::AtLeast)))
    }
}

impl Calculation {
    pub fn in_notation(&self) -> Printed {
        Printed {
            dice: format!("C{}", self.written),
            goal: None,
        }
    }

    pub fn read_adjustment(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let modifier = scanner.modifier()?;
        if modifier == 0 {
            return Ok(self.clone().into());
        }
        Ok(Self {
            written: format!("{}{modifier:+}", self.written),
            value: scanner.blame(start, RESULT.check(self.value + modifier))?,
        }
        .into())
    }
}
