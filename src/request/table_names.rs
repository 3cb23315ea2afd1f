//! Reading tables that a group is adding, whose names must not be taken for anything else.

use crate::answer::{Games, Refusal, Value};
use crate::character::{Character, Sheet};
use crate::combat::{Reaction, SaidDamage};
use crate::games::CATALOG;
use crate::notation::counters::is_counter_line;
use crate::notation::random_tables::{RandomTable, read_tables};
use crate::notation::{Dialect, Line, fold, read_number};
use crate::odds::Meter;

/// Whether typing it does something already, in the channel that it is added in or in any other.
fn is_notation(name: &str, here: Dialect) -> bool {
    let is_a_check = |dialect| {
        // `2D6表` is no check, though it would be read as one with a comment.
        Line::parse(name, dialect).is_ok_and(|line| line.comment.is_empty() || name.contains(' '))
    };
    let has_marks = name.contains(|c| "#{}|`".contains(fold(c)));
    let is_a_prefix = Line::parse(&format!("{name} 1D6"), here.playing_default())
        .is_ok_and(|line| line.comment.is_empty());
    is_a_check(here)
        || is_a_check(here.playing_default())
        || has_marks
        || is_a_prefix
        || is_counter_line(name)
        || name.starts_with(|c| "?/>".contains(fold(c)))
        || read_number(name).is_some()
}

/// A word that any character of some game answers to, such as ガード or リザレクト.
fn is_our_word(name: &str, meter: &Meter) -> bool {
    let is_an_action = |&(game, _): &(&str, _)| {
        let sheet = Sheet {
            game: game.to_owned(),
            ..Sheet::default()
        };
        let who = CATALOG.load(Character::new(0, sheet));
        let advice = CATALOG.characters_of(&who);
        advice.action_called(name, &who).is_some()
            || advice.question_called(name, &who, meter).is_some()
            || (CATALOG.combat_of(&who).style().is_a_follow_up)(name)
    };
    let mut games = CATALOG.character_rules();
    games.retain(|&(game, _)| CATALOG.game_named(game).declaration.is_none());
    Reaction::worded(name).is_some()
        || SaidDamage::read(name).is_some_and(|said| said.amount.is_empty())
        || games.iter().any(is_an_action)
}

/// `here` is the channel's dialect.
pub fn read_new_tables(
    bytes: &[u8],
    name: Option<&str>,
    here: Dialect,
    meter: &Meter,
) -> Result<Vec<RandomTable>, Refusal> {
    /// What it takes to try a name, in a meter's units.
    const WORK: usize = 150_000;
    let tables = read_tables(bytes, name, here, meter)?;
    for name in tables
        .iter()
        .flat_map(|table| table.title.iter().chain([&table.name]))
    {
        meter.spend(WORK)?;
        if is_notation(name, here) || is_our_word(name, meter) {
            return Err(text!("table-name-taken", name = Value::clipped(name, 50)).into());
        }
    }
    Ok(tables)
}
