//! How each member of a party stands up to an attack: `HP30 4DX+1 ガード3 装甲5, HP26`.

use super::{items, read_own_check, scanner_for};
use crate::games::dx::rules::attack::{ARMOR, Dodge, GUARD, HP};
use crate::games::dx::rules::peril::Defender;
use crate::notation::{Cause, Parsed, Scanner};
use crate::odds::limits::TARGET;

/// Stands for a member of whom nothing is known.
const UNKNOWN: &str = "-";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Hp,
    Dodge,
    Guard,
    Armor,
}

/// A word comes before those that it begins with.
const WORDS: &[(&str, Part)] = &[
    ("HP", Part::Hp),
    ("回避", Part::Dodge),
    ("ドッジ", Part::Dodge),
    ("DODGE", Part::Dodge),
    ("ガ-ド値", Part::Guard),
    ("ガ-ド", Part::Guard),
    ("GUARD", Part::Guard),
    ("G", Part::Guard),
    ("装甲値", Part::Armor),
    ("装甲", Part::Armor),
    ("ARMOUR", Part::Armor),
    ("ARMOR", Part::Armor),
    ("A", Part::Armor),
];

pub fn read_defenders(text: &str) -> Parsed<Vec<Option<Defender>>> {
    items(text).map(read_defender).collect()
}

fn read_defender(text: &str) -> Parsed<Option<Defender>> {
    let scanner = &mut scanner_for(text);
    if scanner.eat(UNKNOWN) && scanner.peek().is_none() {
        return Ok(None);
    }
    scanner.position = 0;
    let mut defender = Defender {
        hp: 0,
        dodge: Dodge::None,
        guard: 0,
        armor: 0,
    };
    let mut given = Vec::new();
    while scanner.peek().is_some() {
        let start = scanner.position;
        let word = scanner.eat_one_of(WORDS);
        scanner.eat_spaced(":");
        scanner.skip_spaces();
        let part = word.unwrap_or(Part::Dodge);
        if given.contains(&part) || !scanner.at_operand() {
            return Err(scanner.mistake_at(start, Cause::Named("defence-form")));
        }
        given.push(part);
        match part {
            Part::Hp => defender.hp = scanner.within(HP, Scanner::number)?,
            Part::Guard => defender.guard = scanner.within(GUARD, Scanner::number)?,
            Part::Armor => defender.armor = scanner.within(ARMOR, Scanner::number)?,
            Part::Dodge => defender.dodge = read_dodge(scanner, word.is_some())?,
        }
        scanner.skip_spaces();
    }
    if !given.contains(&Part::Hp) {
        return Err(scanner.mistake_at(0, Cause::Named("defence-form")));
    }
    Ok(Some(defender))
}

/// A bare number could be anything, so a fixed dodge needs its word.
fn read_dodge(scanner: &mut Scanner, is_labelled: bool) -> Parsed<Dodge> {
    let start = scanner.position;
    match read_own_check(scanner) {
        Ok(check) if check.target.is_none() => Ok(Dodge::Rolled(check)),
        Err(mistake) if mistake.cause != Cause::NotACheck => Err(mistake),
        Err(_) if is_labelled => {
            scanner.position = start;
            scanner.within(TARGET, Scanner::number).map(Dodge::Fixed)
        }
        _ => Err(scanner.mistake_at(start, Cause::Named("defence-form"))),
    }
}
