//! From what a player types into `/roll` to the action that it stands for.

use super::{ChangeCounters, RollCheck, RollTable, RollText};
use crate::answer::{Games, Intent, Refusal, Value};
use crate::character::{Entry, LoadedCharacter};
use crate::notation::counters::is_counter_line;
use crate::notation::{Cause, Line, NamedChecks, Reader, fold, tidy};

pub struct TypedAction {
    pub intent: Intent,
    /// What its reply is headed with.
    pub name: String,
    pub is_secret: bool,
    /// Whether the character in use does it. They don't roll another game's check.
    pub is_characters: bool,
}

impl TypedAction {
    fn of_character(intent: impl Into<Intent>, name: &str) -> Self {
        Self {
            intent: intent.into(),
            name: name.to_owned(),
            is_secret: false,
            is_characters: true,
        }
    }

    /// `reader` has the player's presets.
    pub fn read(
        text: &str,
        reader: Reader,
        who: Option<&LoadedCharacter>,
        games: &dyn Games,
    ) -> Result<Self, Refusal> {
        let text = &tidy(text);
        let is_preset = reader
            .presets
            .is_some_and(|presets| presets.names().called(text).is_some());
        let reader = reader.with_character(who);
        if let Some(roll) = reader.read_table_roll(text).transpose()? {
            return Ok(Self {
                intent: RollTable::from(&roll).into(),
                name: roll.comment,
                is_secret: roll.is_secret,
                is_characters: false,
            });
        }
        if let Some(who) = who
            && !is_preset
            && let Some(action) = Self::without_a_roll(text, who, reader, games)?
        {
            return Ok(action);
        }
        let read = reader.read_in_full(text);
        if let Some(who) = who.filter(|_| {
            read.as_ref()
                .is_err_and(|mistake| mistake.cause == Cause::NotACheck)
        }) && let Some(intent) = games.characters_of(who).completing(text, who)
        {
            return Ok(Self::of_character(intent, text));
        }
        let reading = read.map_err(|mistake| match who {
            None if is_counter_line(text) => text!("character-needed").into(),
            Some(who) if lacks_colon(text, who, reader) => needs_colon(text),
            _ => Refusal::from(mistake),
        })?;
        let Line {
            secret,
            repeats,
            check,
            comment,
        } = reading.line;
        let is_their_game = who.is_some_and(|who| who.game() == check.grammar().name);
        let intent = match who {
            Some(who) if reading.follows_character => {
                let entry = reading.entry.map(|position| &who.entries()[position]);
                let text = entry.map_or(text.as_str(), |entry| {
                    without_comment(text, &comment, entry)
                });
                RollText {
                    text: text.to_owned(),
                    entry: entry.map(|entry| entry.id),
                }
                .into()
            }
            _ => RollCheck {
                check,
                repeats,
                entry: None,
            }
            .into(),
        };
        Ok(Self {
            intent,
            name: comment,
            is_secret: secret,
            is_characters: is_their_game || reading.follows_character,
        })
    }

    /// One of the game's own actions, or a change to counters.
    fn without_a_roll(
        text: &str,
        who: &LoadedCharacter,
        reader: Reader,
        games: &dyn Games,
    ) -> Result<Option<Self>, Refusal> {
        if let Some(intent) = games.characters_of(who).action_called(text, who) {
            return Ok(Some(Self::of_character(intent, "")));
        }
        let called = who
            .names()
            .called(text)
            .map(|position| &who.entries()[position]);
        match called {
            Some(entry) if entry.tiers.is_empty() => {
                return Ok(Some(Self::of_character(
                    ChangeCounters {
                        text: text.to_owned(),
                    },
                    &entry.name,
                )));
            }
            Some(_) => return Ok(None),
            None => {}
        }
        // `SAN-3` could be a check too, and is far more often a loss without its colon.
        let is_counter =
            |name: &str| who.known(name).is_some() && !text.contains(char::is_whitespace);
        if text
            .split_once(|c| fold(c) == '-')
            .is_some_and(|(name, _)| is_counter(name))
            && lacks_colon(text, who, reader)
        {
            return Err(needs_colon(text));
        }
        if is_counter_line(text) {
            let comment = reader.read_counters(text)?.comment;
            if lacks_colon(&comment, who, reader) {
                return Err(needs_colon(&comment));
            }
            return Ok(Some(Self::of_character(
                ChangeCounters {
                    text: text.to_owned(),
                },
                &comment,
            )));
        }
        // It has no roll to show that a part of its name, or something after it, was misread.
        match reader
            .entry_named(text)
            .map(|position| &who.entries()[position])
        {
            Some(entry) if entry.tiers.is_empty() && reader.read(text).is_err() => {
                Err(text!("cost-needs-whole-name", name = entry.name.as_str()).into())
            }
            _ => Ok(None),
        }
    }
}

fn lacks_colon(text: &str, who: &LoadedCharacter, reader: Reader) -> bool {
    let Ok(line) = reader.read_counters(&format!(":{text}")) else {
        return false;
    };
    line.steps
        .iter()
        .all(|step| who.text(&step.counter).is_some())
}

fn needs_colon(step: &str) -> Refusal {
    text!("counter-needs-colon", step = Value::clipped(step, 40)).into()
}

/// A button has little room, and its name holds the comment already.
fn without_comment<'a>(text: &'a str, named: &str, entry: &Entry) -> &'a str {
    let comment = named.strip_prefix(&entry.name).unwrap_or_default().trim();
    match text.strip_suffix(comment) {
        Some(check) if !comment.is_empty() && check.ends_with(char::is_whitespace) => {
            check.trim_end().trim_end_matches(['#', '＃'])
        }
        _ => text,
    }
}
