//! How damage is written: `HK20`, `K20+5[9]`, `K20+5@9$+1#1r5H+2>=20`.

use crate::declared::{Number, Part, Terms, list_of};
use crate::notation::{BookRow, Cause, Parsed, ROW_NUMBER, ROW_VALUE, Scanner};
use crate::odds::expression::Rounding;
use crate::odds::limits::{Limit, MODIFIER};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Numbered(i32),
    Written(BookRow),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstThrow {
    /// `$+1`
    Shifted(i32),
    /// `$9`
    Replaced(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub power: Power,
    /// Empty until it is rolled or weighed. They are never printed.
    pub rows: Vec<BookRow>,
    pub first: FirstThrow,
    /// `#1`: added to every throw.
    pub shift: i32,
    /// `r5`: added to the power after each critical.
    pub rise: i32,
    /// `H+2`: halved, rounding up, and then this is added.
    pub halved: Option<i32>,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            power: Power::Numbered(0),
            rows: Vec::new(),
            first: FirstThrow::Shifted(0),
            shift: 0,
            rise: 0,
            halved: None,
        }
    }
}

const THROW: Limit = Limit::new("term", -20, 20);
const CRITICAL: Limit = Limit::new("power-critical", 3, 99);

fn read_power(scanner: &mut Scanner, terms: &mut Terms<Weapon>) -> Parsed<bool> {
    // The game rounds up, though BCDice does so only here.
    scanner.rounding = Rounding::Up;
    if scanner.eat("HK") {
        terms.own.halved = Some(0);
    } else if !scanner.eat("K") {
        return Ok(false);
    }
    if scanner.at_operand() {
        terms.own.power = Power::Numbered(scanner.within(ROW_NUMBER, Scanner::number)?);
        return Ok(true);
    }
    if !scanner.eat("[") {
        return Ok(false);
    }
    let start = scanner.position;
    let mut values = list_of(ROW_VALUE, scanner)?;
    while scanner.eat_spaced(",") || scanner.eat_spaced("、") {
        values.extend(list_of(ROW_VALUE, scanner)?);
    }
    let row = BookRow::try_from(values).map_err(|_| Cause::Named("row-of-ten"));
    terms.own.power = Power::Written(scanner.blame(start, row)?);
    close_bracket(scanner)
}

fn close_bracket(scanner: &mut Scanner) -> Parsed<bool> {
    if scanner.eat("]") {
        Ok(true)
    } else {
        Err(scanner.mistake(Cause::Named("bracket-open")))
    }
}

fn print_power(terms: &Terms<Weapon>) -> String {
    match terms.own.power {
        Power::Numbered(number) => format!("K{number}"),
        Power::Written(row) => format!("K[{}]", row.map(|value| value.to_string()).join(",")),
    }
}

/// `@9` or `[9]`
fn read_critical(scanner: &mut Scanner, terms: &mut Terms<Weapon>) -> Parsed<bool> {
    if scanner.eat_at_sign() {
        terms.critical = scanner.within(CRITICAL, Scanner::number)?;
        return Ok(true);
    }
    if !(scanner.eat("[") && scanner.at_operand()) {
        return Ok(false);
    }
    terms.critical = scanner.within(CRITICAL, |scanner| {
        Ok(scanner.number()?.saturating_add(scanner.modifier()?))
    })?;
    close_bracket(scanner)
}

fn read_first_throw(scanner: &mut Scanner, terms: &mut Terms<Weapon>) -> Parsed<bool> {
    if !scanner.eat_spaced("$") {
        return Ok(false);
    }
    let is_signed = !scanner.at_operand();
    terms.own.first = match scanner.within(THROW, Scanner::signed_number)? {
        by if is_signed || by == 0 => FirstThrow::Shifted(by),
        by => FirstThrow::Replaced(by),
    };
    Ok(true)
}

fn print_first_throw(terms: &Terms<Weapon>) -> String {
    match terms.own.first {
        FirstThrow::Shifted(0) => String::new(),
        FirstThrow::Shifted(by) => format!("${by:+}"),
        FirstThrow::Replaced(by) => format!("${by}"),
    }
}

/// Only the one term right after the `H` comes after the halving.
fn read_half(scanner: &mut Scanner, terms: &mut Terms<Weapon>) -> Parsed<bool> {
    // ゆとシート's palette for its own chat writes `//`.
    if !scanner.eat("H") && !scanner.eat("//") {
        return Ok(false);
    }
    let has_term = scanner.at_operand() || matches!(scanner.peek(), Some('+' | '-'));
    let after = if has_term {
        scanner.within(MODIFIER, Scanner::signed_number)?
    } else {
        0
    };
    terms.own.halved = Some(after);
    Ok(true)
}

fn print_half(terms: &Terms<Weapon>) -> String {
    match terms.own.halved {
        None => String::new(),
        Some(0) => "H".to_owned(),
        Some(after) => format!("H{after:+}"),
    }
}

fn refuse_the_rest(scanner: &mut Scanner, _: &mut Terms<Weapon>) -> Parsed<bool> {
    let start = scanner.position;
    match ["OH", "GF", "SF", "TF", "$~"]
        .into_iter()
        .find(|word| scanner.eat(word))
    {
        Some(word) => Err(scanner.mistake_at(start, Cause::Unsupported(word))),
        None => Ok(false),
    }
}

pub const OPENING: &[Part<Weapon>] = &[Part::Own {
    read: read_power,
    print: print_power,
}];

pub const OPTIONS: &[Part<Weapon>] = &[
    Part::Own {
        read: refuse_the_rest,
        print: |_| String::new(),
    },
    Part::Modifier,
    Part::Own {
        read: read_critical,
        print: |terms| match terms.critical {
            0 => String::new(),
            critical => format!("@{critical}"),
        },
    },
    Part::Own {
        read: read_first_throw,
        print: print_first_throw,
    },
    Part::Marked(
        "#",
        Number::new(THROW.min, THROW.max, |terms| &mut terms.own.shift),
    ),
    Part::Marked(
        "R",
        Number::new(0, ROW_NUMBER.max, |terms| &mut terms.own.rise),
    ),
    Part::Own {
        read: read_half,
        print: print_half,
    },
    Part::Target,
];
