//! `10DX8+4>=30`, `10DX+4@8`, `10DX@8+4`.

use super::rules::{self, CRIT, DEFAULT_CRIT, Pool};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, Label, Parsed, Printed, Scanner, Vintage,
};
use crate::odds::limits::DICE;

pub static GRAMMAR: Grammar = Grammar {
    labels: &[
        Label::new("C値", Vintage::FIRST),
        Label::new("C", Vintage::FIRST),
    ],
    bare_die: 10,
    palette: Some(&super::character::Palettes),
    ..Grammar::new("dx", &[Keyword::new("DX", Vintage::FIRST, read)])
};

/// What follows a pool's letters, or a preset's name.
struct Adjustment {
    crit: Option<i32>,
    modifier: i32,
}

impl Adjustment {
    /// `crit` is one that has been typed already.
    fn read(scanner: &mut Scanner, mut crit: Option<i32>) -> Parsed<Self> {
        let start = scanner.position;
        let mut modifier = scanner.modifier()?;
        loop {
            let at_sign = scanner.position;
            if !scanner.eat_at_sign() {
                return Ok(Self { crit, modifier });
            }
            if crit.is_some() {
                return Err(scanner.mistake_at(at_sign, Cause::Named("crit-twice")));
            }
            crit = Some(scanner.within(CRIT, Scanner::number)?);
            let after_crit = scanner.position;
            modifier += scanner.modifier()?;
            // In `10DX+4@10-1` the -1 could be the crit's or the modifier's.
            if at_sign > start && scanner.position > after_crit {
                return Err(scanner.mistake_at(after_crit, Cause::Named("crit-or-modifier")));
            }
        }
    }
}

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    // Penalties can take a pool under zero, which fails as no dice do.
    let count = head.count.map(|count| count.max(0));
    let dice = Head { count, ..head }.count(scanner, DICE, None)?;
    let crit = scanner.optional_within(CRIT)?;
    let Adjustment { crit, modifier } = Adjustment::read(scanner, crit)?;
    let pool = scanner.blame(
        head.start,
        Pool::new(dice, crit.unwrap_or(DEFAULT_CRIT), modifier),
    )?;
    Ok(rules::Check {
        pool,
        target: scanner.target()?,
    }
    .into())
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let dice = format!("{}DX{}", self.pool.dice(), self.pool.crit().value());
        Printed::with_modifier(dice, self.pool.modifier(), self.target)
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let Adjustment { crit, modifier } = Adjustment::read(scanner, None)?;
        let pool = Pool::new(
            self.pool.dice(),
            crit.unwrap_or(self.pool.crit().value()),
            self.pool.modifier() + modifier,
        );
        let pool = scanner.blame(start, pool)?;
        Ok(Self {
            pool,
            target: scanner.target()?.or(self.target),
        }
        .into())
    }
}
