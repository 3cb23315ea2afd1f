//! What follows a pool's letters or a preset's name: `+4`, `@8`, `+3D`, `C-3(7)` and tags.

use super::tags;
use crate::games::dx::rules::{Adjustment, CRIT, CRIT_FLOOR};
use crate::notation::{Cause, NotationVersion, Parsed, Scanner};
use crate::odds::limits::{DICE, Limit, MODIFIER};
use std::fmt;

const CRIT_CHANGE: Limit = Limit::new("crit-change", 0, 9);

/// As in BCDice, every crit over 10 is one that no die reaches.
pub fn read_crit(scanner: &mut Scanner) -> Parsed<i32> {
    let highest = if knows_effects(scanner) {
        CRIT.max
    } else {
        i32::MAX
    };
    scanner.within(CRIT, |scanner| Ok(scanner.number()?.min(highest)))
}

/// The rest of a whole check, whose crit may have been typed already.
pub fn read_in_check(scanner: &mut Scanner, crit: Option<i32>) -> Parsed<Adjustment> {
    let mut adjustment = Adjustment {
        new_crit: crit,
        ..Adjustment::default()
    };
    loop {
        adjustment = with_modifier_and_crit(scanner, adjustment, Scanner::modifier)?;
        if !knows_effects(scanner) || scanner.peek() != Some('[') {
            return Ok(adjustment);
        }
        adjustment.tags = adjustment.tags.plus(tags::read(scanner)?);
    }
}

/// Adds `+4`, `@8+4` or `+4@8` to what has been read.
fn with_modifier_and_crit<'a>(
    scanner: &mut Scanner<'a>,
    mut adjustment: Adjustment,
    read_modifier: fn(&mut Scanner<'a>) -> Parsed<i32>,
) -> Parsed<Adjustment> {
    let start = scanner.position;
    adjustment.modifier += read_modifier(scanner)?;
    loop {
        let at_sign = scanner.position;
        if !scanner.eat_at_sign() {
            return Ok(adjustment);
        }
        if adjustment.new_crit.is_some() {
            return Err(scanner.mistake_at(at_sign, Cause::Named("crit-twice")));
        }
        adjustment.new_crit = Some(read_crit(scanner)?);
        let after_crit = scanner.position;
        adjustment.modifier += read_modifier(scanner)?;
        // In `10DX+4@10-1` the -1 could be the crit's or the modifier's.
        if at_sign > start && scanner.position > after_crit {
            return Err(scanner.mistake_at(after_crit, Cause::Named("crit-or-modifier")));
        }
    }
}

fn eat_sign(scanner: &mut Scanner) -> Option<i32> {
    if scanner.eat_spaced("+") {
        Some(1)
    } else if scanner.eat_spaced("-") {
        Some(-1)
    } else {
        None
    }
}

/// A sign and one number. Goes back if they aren't there.
fn eat_signed_number(scanner: &mut Scanner) -> Option<i32> {
    scanner.attempt(|scanner| {
        let sign = eat_sign(scanner)?;
        Some(scanner.number().ok()?.saturating_mul(sign))
    })
}

/// `+3D`. With sides, as in `+1D10`, it would be a sum and not more dice.
fn eat_dice(scanner: &mut Scanner) -> Option<i32> {
    scanner.attempt(|scanner| {
        let count = eat_signed_number(scanner)?;
        let has_letter = scanner.eat("DX") || scanner.eat("D");
        (has_letter && !scanner.at_operand()).then_some(count)
    })
}

/// A modifier, which stops at any `+3D`.
fn modifier_before_dice(scanner: &mut Scanner) -> Parsed<i32> {
    let start = scanner.position;
    let mut plain_terms = 0_i32;
    loop {
        let term = scanner.position;
        if eat_dice(scanner).is_some() {
            scanner.position = term;
            return scanner.blame(start, MODIFIER.check(plain_terms));
        }
        let Some(number) = eat_signed_number(scanner) else {
            scanner.position = start;
            return scanner.modifier();
        };
        plain_terms = plain_terms.saturating_add(number);
    }
}

/// `C-1` or `C-3(7)`.
fn read_crit_change(scanner: &mut Scanner) -> Parsed<Option<Adjustment>> {
    let words = ["C値", "CRIT", "C", "クリティカル値"];
    let sign = scanner.attempt(|scanner| {
        scanner.skip_spaces();
        words.iter().find(|word| scanner.eat(word))?;
        eat_sign(scanner).filter(|_| scanner.at_operand())
    });
    let Some(sign) = sign else { return Ok(None) };
    let size = scanner.within(CRIT_CHANGE, Scanner::number)?;
    let has_floor = scanner.attempt(|scanner| {
        if !scanner.eat_spaced("(") {
            return None;
        }
        scanner.eat_one_of(&[("下限値", ()), ("下限", ()), ("MIN", ())]);
        scanner.skip_spaces();
        scanner.peek().filter(char::is_ascii_digit)
    });
    let mut floor = None;
    if has_floor.is_some() {
        floor = Some(scanner.within(CRIT_FLOOR, Scanner::number)?);
        scanner.skip_spaces();
        if !scanner.eat(")") {
            return Err(scanner.mistake(Cause::Named("bracket-open")));
        }
    }
    Ok(Some(Adjustment::of_crit(sign * size, floor)))
}

/// After a space, a bracket that opens no tag begins a comment.
fn eat_spaces_before_tag(scanner: &mut Scanner) -> bool {
    let start = scanner.position;
    scanner.skip_spaces();
    let is_attached = scanner.position == start && scanner.peek() == Some('[');
    if is_attached || tags::is_at(scanner) {
        return true;
    }
    scanner.position = start;
    false
}

impl Adjustment {
    /// Any number of adjustments in any order, with or without spaces between them.
    pub fn read(scanner: &mut Scanner) -> Parsed<Self> {
        let mut all = Self::default();
        if !knows_effects(scanner) {
            return with_modifier_and_crit(scanner, all, Scanner::modifier);
        }
        loop {
            let start = scanner.position;
            if let Some(dice) = eat_dice(scanner) {
                scanner.blame(start, DICE.check(dice.saturating_abs()))?;
                all.dice += dice;
            } else if let Some(change) = read_crit_change(scanner)? {
                all = all.plus(change);
            } else if eat_spaces_before_tag(scanner) {
                all.tags = all.tags.plus(tags::read(scanner)?);
            } else {
                all = with_modifier_and_crit(scanner, all, modifier_before_dice)?;
            }
            if scanner.position == start {
                return Ok(all);
            }
        }
    }
}

/// The one form that reads back as the same adjustment.
impl fmt::Display for Adjustment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(crit) = self.new_crit {
            write!(out, "@{crit}")?;
        }
        if self.crit_change != 0 || self.crit_floor.is_some() {
            write!(out, "C{:+}", self.crit_change)?;
        }
        if let Some(floor) = self.crit_floor
            && (floor > CRIT.min || self.crit_change >= 0)
        {
            write!(out, "({floor})")?;
        }
        if self.dice != 0 {
            write!(out, "{:+}D", self.dice)?;
        }
        if self.modifier != 0 {
            write!(out, "{:+}", self.modifier)?;
        }
        write!(out, "{}", self.tags)
    }
}

/// Tags and adjustments came with the second notation.
pub fn knows_effects(scanner: &Scanner) -> bool {
    scanner.dialect.version >= NotationVersion::SECOND
}
