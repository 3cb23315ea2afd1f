//! What a session keeps of an action.

use super::{Caller, Resolved};
use crate::action::Participant;
use crate::answer::recap::{CounterMove, LogEntry, LoggedRoll};
use crate::answer::{Games, clip, notation};
use crate::games::CATALOG;
use crate::odds::Outcome;
use crate::render::Language;

const LONGEST_NAME: usize = 60;
const LONGEST_WORDS: usize = 200;

fn listed(faces: impl Iterator<Item = i32>) -> String {
    faces
        .map(|face| face.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Without its verdict and its chance.
pub fn logged_roll(name: &str, check: &str, outcome: &Outcome) -> LoggedRoll {
    let throws: Vec<_> = outcome
        .throws
        .iter()
        .map(|throw| listed(throw.faces.iter().map(|face| face.value)))
        .collect();
    LoggedRoll {
        name: clip(name, LONGEST_NAME),
        check: clip(check, LONGEST_NAME),
        total: Some(outcome.total),
        // A spreadsheet would read `3 / 5` as a date.
        dice: clip(&throws.join(" | "), LONGEST_WORDS),
        success: outcome.success,
        critical: outcome.critical,
        fumble: outcome.fumble,
        ..LoggedRoll::default()
    }
}

/// `None` unless the counter that their game charts has moved.
pub fn logged_move(participant: &Participant) -> Option<LogEntry> {
    let Participant {
        who, before, now, ..
    } = participant;
    let name = now.rules.counters().first()?.name();
    let moved = CounterMove {
        name: name.to_owned(),
        before: before.number(name)?,
        after: now.number(name)?,
    };
    (moved.before != moved.after).then(|| LogEntry {
        user: who.user,
        character: Some(*who),
        name: clip(now.name(), LONGEST_NAME),
        counter: Some(moved),
        ..LogEntry::default()
    })
}

impl Resolved {
    /// Each new check, or else one for whatever dice it threw.
    pub(super) fn logged_rolls(&self, language: Language) -> Vec<LoggedRoll> {
        let name = if self.rolled_by.is_empty() {
            &self.reply.name
        } else {
            &self.rolled_by
        };
        let mut rolls = Vec::new();
        for ((check, outcome), judged) in self.answer.rolled.iter().zip(&self.answer.judged) {
            rolls.push(LoggedRoll {
                total: check.has_odds().then_some(outcome.total),
                verdict: clip(&language.plain().value(&judged.verdict), LONGEST_WORDS),
                chance: judged.chance.map(|chance| chance.value()),
                skill: CATALOG
                    .advice(check)
                    .and_then(|advice| advice.trained_skill(name)),
                ..logged_roll(name, &notation(check), outcome)
            });
        }
        if rolls.is_empty() && !self.faces.is_empty() {
            rolls.push(LoggedRoll {
                name: clip(&language.plain().say(&self.answer.title), LONGEST_WORDS),
                dice: clip(&listed(self.faces.iter().copied()), LONGEST_WORDS),
                ..LoggedRoll::default()
            });
        }
        rolls
    }

    /// For an action of the caller's own.
    pub(super) fn log(&self, caller: &Caller) -> Vec<LogEntry> {
        let actor = self
            .participants
            .first()
            .filter(|_| self.reply.character.is_some());
        let name = clip(
            self.reply.character.as_ref().unwrap_or(&caller.name),
            LONGEST_NAME,
        );
        let entry = |roll| LogEntry {
            user: caller.user,
            character: actor.map(|actor| actor.who),
            name: name.clone(),
            roll: Some(roll),
            ..LogEntry::default()
        };
        // An enemy is stored under no real user, and its counters are the GM's alone.
        let moves = self
            .participants
            .iter()
            .filter(|each| each.who.user > 0)
            .filter_map(logged_move);
        joined(
            self.logged_rolls(caller.language)
                .into_iter()
                .map(entry)
                .collect(),
            moves,
        )
    }
}

/// Each move goes with its character's last roll, where they made one.
pub fn joined(
    mut rolls: Vec<LogEntry>,
    moves: impl IntoIterator<Item = LogEntry>,
) -> Vec<LogEntry> {
    for moved in moves {
        match rolls
            .iter_mut()
            .rfind(|roll| roll.character == moved.character)
        {
            Some(roll) => roll.counter = moved.counter,
            None => rolls.push(moved),
        }
    }
    rolls
}
