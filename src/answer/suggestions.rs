//! What to offer while a check is being typed.

use std::collections::HashSet;

use super::character::PartyMember;
use super::glance::{INSTANT, one_line};
use super::question::Declaration;
use super::{Games, Text, Value};
use crate::character::LoadedCharacter;
use crate::notation::counters::is_counter_line;
use crate::notation::random_tables::RandomTables;
use crate::notation::{Cause, Line, NamedChecks, Parsed, Reader, core_of, name_key};
use crate::odds::Meter;

/// As many as Discord shows.
pub const MOST: usize = 25;
/// The work allowed for the odds of the check being typed.
const TYPED_BUDGET: u64 = 5_000_000;

pub struct Suggestion {
    /// What picking it types.
    pub text: String,
    pub note: Value,
    /// The player has this text already, so the note is the news.
    pub as_typed: bool,
}

impl Suggestion {
    pub fn new(text: &str, note: impl Into<Value>) -> Self {
        Self {
            text: text.to_owned(),
            note: note.into(),
            as_typed: false,
        }
    }
}

/// How the text reads, or its mistake, and the presets it could become.
pub fn for_check(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let mut found = named(reader.character, reader, typed);
    found.extend(named(reader.presets, reader, typed));
    found.extend(tables(reader.tables, typed));
    let as_typed = |note: Value| Suggestion {
        text: typed.to_owned(),
        note,
        as_typed: true,
    };
    match reader.read(typed) {
        _ if found
            .iter()
            .any(|named| name_key(&named.text) == name_key(typed)) => {}
        _ if let Some(Ok(roll)) = reader.read_table_roll(typed) => {
            found.insert(0, as_typed(roll.table.dice.as_str().into()))
        }
        // One check that a part fits is offered once.
        Ok(line)
            if found
                .first()
                .is_some_and(|first| first.text == line.comment) => {}
        Ok(line) => found.insert(0, as_typed(reading(line, reader.meter))),
        Err(_) if typed.trim().is_empty() => {}
        // Half a preset's name is no mistake.
        Err(mistake) if found.is_empty() => found.push(as_typed(
            text!("suggest-mistake", cause = Text::from(&mistake.cause)).into(),
        )),
        Err(_) => {}
    }
    found
}

fn reading(line: Line, meter: &Meter) -> Value {
    let mut parts = Vec::new();
    if line.repeats > 1 {
        parts.push(format!("x{} ", line.repeats).into());
    }
    if line.secret {
        parts.push("S".into());
    }
    parts.push(one_line(&line.check, meter, TYPED_BUDGET));
    if line.comment.is_empty() {
        return Value::Run(parts);
    }
    text!(
        "named-title",
        title = Value::Run(parts),
        name = line.comment
    )
    .into()
}

/// The same for the last check of a list.
pub fn for_list(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let last = reader
        .split_list(typed)
        .last()
        .copied()
        .filter(|last| typed.trim_end().ends_with(last))
        .unwrap_or_default();
    let before = typed.trim_end().strip_suffix(last).unwrap_or_default();
    let mut found = for_check(reader, last);
    for suggestion in &mut found {
        suggestion.text.insert_str(0, before);
    }
    found
}

/// What `/roll` takes: a check, or a change to a counter.
pub fn for_roll(
    reader: Reader,
    who: Option<&LoadedCharacter>,
    typed: &str,
    recent: &[String],
    games: &dyn Games,
) -> Vec<Suggestion> {
    let Some(who) = who else {
        return for_check(reader, typed);
    };
    if !is_counter_line(typed) {
        return for_character(reader, who, typed, recent, games);
    }
    let now = |name: &str| {
        text!(
            "suggest-now",
            name = name,
            value = who.text(name).unwrap_or("?")
        )
    };
    if let Ok(line) = reader.read_counters(typed) {
        let note = Value::list(line.steps.iter().map(|step| now(&step.counter)));
        return vec![Suggestion {
            text: typed.to_owned(),
            note,
            as_typed: true,
        }];
    }
    let wanted = name_key(typed);
    let mut found = named(reader.character, reader, typed);
    for counter in who.counters() {
        if name_key(&counter.name).contains(wanted.trim_matches([':', '@', '+', '-', '='])) {
            found.push(Suggestion::new(
                &format!(":{}", counter.name),
                now(&counter.name),
            ));
        }
    }
    found
}

/// What they did last comes first, then their combos and the game's actions, and then the rest.
fn for_character(
    reader: Reader,
    who: &LoadedCharacter,
    typed: &str,
    recent: &[String],
    games: &dyn Games,
) -> Vec<Suggestion> {
    let advice = games.characters_of(who);
    let combos = who
        .entries()
        .iter()
        .filter(|entry| entry.is_combo())
        .map(|entry| entry.name.as_str());
    let effects = who.usable_effects();
    let first = recent
        .iter()
        .map(String::as_str)
        .chain(combos)
        .chain(effects.iter().map(|effect| effect.name.as_str()))
        .chain(advice.facts().usual_names.iter().copied());
    let note = |text: &str| match advice.action_called(text, who) {
        None if let Some(effect) = effects.iter().find(|effect| effect.is_called(text)) => {
            effect.adjustment.as_str().into()
        }
        None if !is_counter_line(text) => odds_or_cause(reader.read(text), reader.meter),
        _ => Value::EMPTY,
    };
    let wanted = name_key(typed);
    let mut found: Vec<_> = first
        .filter(|text| name_key(text).contains(&wanted))
        .take(MOST)
        .map(|text| Suggestion::new(text, note(text)))
        .collect();
    let is_known = advice.action_called(typed, who).is_some()
        || (!found.is_empty() && reader.read(typed).is_err());
    for other in for_check(reader, typed) {
        if !other.as_typed {
            found.push(other);
        } else if !is_known {
            found.insert(0, other);
        }
    }
    if found.is_empty() && is_known {
        found.push(Suggestion::new(typed, Value::EMPTY));
    }
    let mut seen = HashSet::new();
    found.retain(|each| seen.insert(name_key(&each.text)));
    found
}

fn odds_or_cause(read: Parsed<Line>, meter: &Meter) -> Value {
    match read {
        Ok(line) => one_line(&line.check, meter, INSTANT),
        Err(mistake) if mistake.cause == Cause::TooMuchWork => Value::EMPTY,
        Err(mistake) => Text::from(&mistake.cause).into(),
    }
}

/// A character's checks, or the presets. Those after the first page are reached by typing.
pub fn named(sheet: Option<&dyn NamedChecks>, reader: Reader, typed: &str) -> Vec<Suggestion> {
    let Some(sheet) = sheet else {
        return Vec::new();
    };
    let names = sheet.names();
    let suggest = |position| {
        let read = sheet.read(position, reader.dialect, reader.meter);
        Suggestion::new(names.shown(position), odds_or_cause(read, reader.meter))
    };
    names
        .holding(typed)
        .into_iter()
        .take(MOST)
        .map(suggest)
        .collect()
}

pub fn tables(tables: &RandomTables, typed: &str) -> Vec<Suggestion> {
    let holding = tables.holding(typed).into_iter().take(MOST);
    holding
        .map(|table| Suggestion::new(&table.name, table.dice.as_str()))
        .collect()
}

pub fn variables(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let wanted = name_key(typed);
    let matching = reader
        .variables
        .iter()
        .filter(|variable| name_key(&variable.name).contains(&wanted));
    matching
        .take(MOST)
        .map(|variable| Suggestion::new(&variable.name, format!("= {}", variable.value)))
        .collect()
}

/// What can be set on a character: their counters, then their variables, then the game's options.
pub fn values(who: &LoadedCharacter, options: &[&Declaration], typed: &str) -> Vec<Suggestion> {
    let counters = who.counters().into_iter().map(|counter| counter.name);
    let variables = who
        .character
        .sheet
        .variables
        .iter()
        .map(|variable| variable.name.clone());
    let options = options.iter().map(|option| who.own_name(option.name));
    let wanted = name_key(typed);
    let mut found: Vec<Suggestion> = Vec::new();
    for name in counters.chain(variables).chain(options) {
        let key = name_key(&name);
        let is_new = found.iter().all(|earlier| earlier.text != name);
        if found.len() < MOST
            && is_new
            && key.contains(&wanted)
            && !who.rules.is_derived(&key, who.variables())
        {
            let note = who
                .text(&name)
                .map_or(Value::EMPTY, |value| format!("= {value}").into());
            found.push(Suggestion::new(&name, note));
        }
    }
    found
}

/// The checks, other than combos, that the party's characters have.
pub fn skills(party: &[PartyMember], typed: &str) -> Vec<Suggestion> {
    let mut found: Vec<Suggestion> = Vec::new();
    for member in party {
        let PartyMember::Character(who) = member else {
            continue;
        };
        for position in who.names().holding(typed) {
            let entry = &who.entries()[position];
            let name = core_of(&entry.name);
            if found.len() < MOST
                && !entry.is_combo()
                && found.iter().all(|earlier| earlier.text != name)
            {
                found.push(Suggestion::new(name, Value::EMPTY));
            }
        }
    }
    found
}
