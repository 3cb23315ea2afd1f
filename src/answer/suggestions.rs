//! What to offer while a check is being typed.

use super::character::Seat;
use super::glance::{INSTANT, one_line};
use super::{Catalog, Text, Value};
use crate::character::Playing;
use crate::notation::counters::is_counter_line;
use crate::notation::{Cause, Line, NamedChecks, Parsed, Preset, Reader, core_of, name_key};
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

/// How the text reads, or its mistake, and the presets it could become.
pub fn for_check(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let mut found = lent(reader, typed);
    found.extend(presets(reader, typed));
    let as_typed = |note: Value| Suggestion {
        text: typed.to_owned(),
        note,
        as_typed: true,
    };
    match reader.read(typed) {
        _ if found
            .iter()
            .any(|named| name_key(&named.text) == name_key(typed)) => {}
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
pub fn for_roll(reader: Reader, who: Option<&Playing>, typed: &str) -> Vec<Suggestion> {
    if let Some(check) = who.and_then(|who| who.rules.check_of_deed(typed, who)) {
        return vec![Suggestion {
            text: typed.to_owned(),
            note: one_line(&check, reader.meter, INSTANT),
            as_typed: true,
        }];
    }
    let Some(who) = who.filter(|_| is_counter_line(typed)) else {
        return for_check(reader, typed);
    };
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
    let mut found = lent(reader, typed);
    for (counter, _) in who.counters() {
        if name_key(&counter.name).contains(wanted.trim_matches([':', '@', '+', '-', '='])) {
            found.push(Suggestion {
                text: format!(":{}", counter.name),
                note: now(&counter.name).into(),
                as_typed: false,
            });
        }
    }
    found
}

fn odds_or_cause(read: Parsed<Line>, meter: &Meter) -> Value {
    match read {
        Ok(line) => one_line(&line.check, meter, INSTANT),
        Err(mistake) if mistake.cause == Cause::TooMuchWork => Value::EMPTY,
        Err(mistake) => Text::from(&mistake.cause).into(),
    }
}

/// The character's checks. Those after the first page are reached by typing.
fn lent(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let Some(character) = reader.character else {
        return Vec::new();
    };
    let names = character.names();
    let suggest = |position| Suggestion {
        text: names.shown(position).to_owned(),
        note: odds_or_cause(
            NamedChecks::read(character, position, reader.meter),
            reader.meter,
        ),
        as_typed: false,
    };
    names
        .holding(typed)
        .into_iter()
        .take(MOST)
        .map(suggest)
        .collect()
}

pub fn presets(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let suggest = |preset: &Preset| {
        let note = odds_or_cause(reader.read_preset(preset), reader.meter);
        Suggestion {
            text: preset.name.clone(),
            note,
            as_typed: false,
        }
    };
    reader
        .library
        .search(typed)
        .into_iter()
        .take(MOST)
        .map(suggest)
        .collect()
}

pub fn variables(reader: Reader, typed: &str) -> Vec<Suggestion> {
    let wanted = name_key(typed);
    let matching = reader
        .library
        .variables
        .iter()
        .filter(|variable| name_key(&variable.name).contains(&wanted));
    matching
        .take(MOST)
        .map(|variable| Suggestion {
            text: variable.name.clone(),
            note: format!("= {}", variable.value).into(),
            as_typed: false,
        })
        .collect()
}

/// What can be set on a character: their counters, then their variables, then the game's options.
pub fn values(who: &Playing, typed: &str, catalog: &Catalog) -> Vec<Suggestion> {
    let counters = who.counters().into_iter().map(|(counter, _)| counter.name);
    let variables = who
        .character
        .sheet
        .variables
        .iter()
        .map(|variable| variable.name.clone());
    let game = catalog
        .games()
        .iter()
        .filter(|game| game.name() == who.character.sheet.game);
    let options = game
        .flat_map(|game| game.questions)
        .flat_map(|kind| kind.options);
    let options = options
        .filter(|option| option.remembered || option.recalled)
        .map(|option| who.own_name(option.name));

    let wanted = name_key(typed);
    let mut found: Vec<Suggestion> = Vec::new();
    for name in counters.chain(variables).chain(options) {
        let key = name_key(&name);
        let is_new = found.iter().all(|earlier| earlier.text != name);
        if found.len() < MOST && is_new && key.contains(&wanted) && !who.rules.is_derived(&key) {
            let note = who
                .text(&name)
                .map_or(Value::EMPTY, |value| format!("= {value}").into());
            found.push(Suggestion {
                text: name,
                note,
                as_typed: false,
            });
        }
    }
    found
}

/// The checks, other than combos, that the party's characters have.
pub fn skills(party: &[Seat], typed: &str) -> Vec<Suggestion> {
    let mut found: Vec<Suggestion> = Vec::new();
    for seat in party {
        let Seat::Character(who) = seat else { continue };
        for position in who.names().holding(typed) {
            let entry = &who.entries()[position];
            let name = core_of(&entry.name);
            if found.len() < MOST
                && !entry.is_combo()
                && found.iter().all(|earlier| earlier.text != name)
            {
                found.push(Suggestion {
                    text: name.to_owned(),
                    note: Value::EMPTY,
                    as_typed: false,
                });
            }
        }
    }
    found
}
