//! `[攻15+2D]`, `[妖精2]`, `[支配3]`, `[風鳴り2]`, and the same in English.

use crate::games::dx::rules::{Amount, Tags};
use crate::notation::{Cause, Parsed, Scanner};
use std::fmt;

#[derive(Clone, Copy)]
enum Tag {
    Power,
    Fairy,
    Dominion,
    Claw,
}

/// A word comes before those that it begins with.
const WORDS: &[(&str, Tag)] = &[
    ("攻撃力", Tag::Power),
    ("攻", Tag::Power),
    ("POWER", Tag::Power),
    ("妖精の手", Tag::Fairy),
    ("妖精", Tag::Fairy),
    ("FAIRY HAND", Tag::Fairy),
    ("FAIRY", Tag::Fairy),
    ("支配の領域", Tag::Dominion),
    ("絶対支配", Tag::Dominion),
    ("支配", Tag::Dominion),
    ("DOMINION", Tag::Dominion),
    ("風鳴りの爪", Tag::Claw),
    ("風鳴り", Tag::Claw),
    ("風鳴", Tag::Claw),
    ("CLAW", Tag::Claw),
];

/// The bracket and the word. A word that runs on, as in `[攻撃]`, is no tag's.
fn eat_opening(scanner: &mut Scanner) -> Option<Tag> {
    scanner.attempt(|scanner| {
        if !scanner.eat("[") {
            return None;
        }
        scanner.skip_spaces();
        let tag = scanner.eat_one_of(WORDS)?;
        scanner.skip_spaces();
        scanner.eat_spaced(":");
        let runs_on = scanner.peek().is_some_and(char::is_alphabetic);
        (!runs_on).then_some(tag)
    })
}

pub fn is_at(scanner: &mut Scanner) -> bool {
    let start = scanner.position;
    let found = eat_opening(scanner).is_some();
    scanner.position = start;
    found
}

/// Reads one tag, from its bracket.
pub fn read(scanner: &mut Scanner) -> Parsed<Tags> {
    let start = scanner.position;
    let Some(tag) = eat_opening(scanner) else {
        return Err(scanner.mistake(Cause::Named("tag-unknown")));
    };
    let mut tags = Tags::default();
    match tag {
        Tag::Power => tags.power = Some(Amount::read(scanner)?),
        Tag::Fairy => tags.fairy = scanner.optional_number()?.unwrap_or(1),
        Tag::Dominion => tags.dominion = scanner.optional_number()?.unwrap_or(1),
        Tag::Claw => tags.claw = scanner.optional_number()?.unwrap_or(1),
    }
    scanner.skip_spaces();
    if !scanner.eat("]") {
        return Err(scanner.mistake(Cause::Named("tag-open")));
    }
    scanner.blame(start, tags.checked())
}

impl Amount {
    /// Numbers and d10s, added up: `15+2D`, `2D10-1`. Its range is the caller's to judge.
    pub fn read(scanner: &mut Scanner) -> Parsed<Self> {
        let mut amount = Self::default();
        loop {
            amount = amount.plus(Self::read_term(scanner)?);
            let end = scanner.position;
            scanner.skip_spaces();
            if !matches!(scanner.peek(), Some('+' | '-')) {
                scanner.position = end;
                return Ok(amount);
            }
        }
    }

    fn read_term(scanner: &mut Scanner) -> Parsed<Self> {
        let start = scanner.position;
        let mut sign = 1;
        while let Some(factor) = scanner.eat_one_of(&[("+", 1), ("-", -1), (" ", 1)]) {
            sign *= factor;
        }
        let mut number = scanner.number()?.saturating_mul(sign);
        while scanner.eat_spaced("*") {
            number = number.saturating_mul(scanner.number()?);
        }
        if !scanner.eat("D") {
            return Ok(Self::flat(number));
        }
        if number < 0 || scanner.digits().is_some_and(|sides| sides != 10) {
            return Err(scanner.mistake_at(start, Cause::Named("only-d10")));
        }
        Ok(Self {
            flat: 0,
            dice: number,
        })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.flat, self.dice) {
            (flat, 0) => write!(out, "{flat}"),
            (0, dice) => write!(out, "{dice}D"),
            (flat, dice) => write!(out, "{flat}+{dice}D"),
        }
    }
}

impl fmt::Display for Tags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(power) = self.power {
            write!(out, "[攻{power}]")?;
        }
        match self.fairy {
            0 => {}
            1 => out.write_str("[妖精]")?,
            uses => write!(out, "[妖精{uses}]")?,
        }
        if self.dominion > 0 {
            write!(out, "[支配{}]", self.dominion)?;
        }
        if self.claw > 0 {
            write!(out, "[風鳴り{}]", self.claw)?;
        }
        Ok(())
    }
}
