//! What a session keeps of an event.

use crate::action::CharacterDraft;
use crate::answer::recap::{CounterMove, LogEntry, LoggedRoll};
use crate::answer::{Games, Language, clip, notation};
use crate::character::{Actor, stats};
use crate::games::CATALOG;
use crate::notation::{NamedChecks, core_of};
use crate::odds::Outcome;
use crate::table::{Event, Roll, Rolled, Visible};

const LONGEST_NAME: usize = 60;
const LONGEST_WORDS: usize = 200;

fn listed(faces: impl Iterator<Item = i32>) -> String {
    let faces: Vec<_> = faces.map(|face| face.to_string()).collect();
    faces.join(" ")
}

/// Without its verdict and its chance.
fn of_outcome(name: &str, check: &str, outcome: &Outcome) -> LoggedRoll {
    let throws = outcome.throws.iter();
    let throws: Vec<_> = throws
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

/// A comment is no skill. Without a sheet, only a palette's `【目星】` is taken for one.
fn is_skill_of(name: &str, by: Option<Actor>, seen: &Visible) -> bool {
    match by.and_then(|actor| seen.sheet(actor)) {
        Some(who) => {
            let name = stats::meaning(name).unwrap_or(name);
            who.names().called(name).is_some() || who.number(core_of(name)).is_some()
        }
        None => core_of(name) != name,
    }
}

fn logged_roll(Roll { by, rolled }: &Roll, seen: &Visible, language: Language) -> LoggedRoll {
    let wording = language.plain();
    match rolled {
        Rolled::Check {
            name,
            comment,
            check,
            outcome,
            judged,
        } => LoggedRoll {
            comment: clip(comment, LONGEST_NAME),
            total: check.has_odds().then_some(outcome.total),
            verdict: clip(&wording.value(&judged.verdict), LONGEST_WORDS),
            chance: judged.chance.map(|chance| chance.value()),
            skill: CATALOG
                .advice(check)
                .and_then(|advice| advice.trained_skill(name))
                .filter(|_| is_skill_of(name, by.actor, seen)),
            has_bonus: CATALOG
                .advice(check)
                .is_some_and(|advice| advice.has_bonus()),
            even_odds: judged.even_odds,
            // Plain dice without a target are as often damage, or a table.
            score: Some(outcome.total).filter(|_| {
                judged.is_a_score
                    && (check.target().is_some() || !check.is_ordinary(CATALOG.dialect(None)))
            }),
            ..of_outcome(name, &notation(check), outcome)
        },
        Rolled::Reaction { name, total } => LoggedRoll {
            name: clip(name, LONGEST_NAME),
            total: Some(*total),
            ..LoggedRoll::default()
        },
        Rolled::Damage {
            formula,
            outcome,
            dealt,
        } => LoggedRoll {
            hit: Some(*dealt),
            ..of_outcome(&wording.say(&text!("column-damage")), formula, outcome)
        },
        Rolled::Dice { purpose, faces } => LoggedRoll {
            name: clip(&wording.say(purpose), LONGEST_WORDS),
            dice: clip(&listed(faces.iter().copied()), LONGEST_WORDS),
            ..LoggedRoll::default()
        },
    }
}

/// `None` unless the counter that their game charts has moved, and for an enemy.
fn logged_move(actor: Actor, draft: &CharacterDraft, seen: &Visible) -> Option<LogEntry> {
    let in_fight = || seen.fight()?.fighter_of(actor)?.player;
    let user = actor.character().map(|who| who.user).or_else(in_fight)?;
    let name = draft.now.rules.counters().first()?.name();
    let moved = CounterMove {
        name: name.to_owned(),
        before: draft.before.number(name)?,
        after: draft.now.number(name)?,
        rises: draft.now.effects_paid_in() == Some(name),
    };
    (moved.before != moved.after).then(|| LogEntry {
        user,
        actor: Some(actor),
        name: clip(draft.now.name(), LONGEST_NAME),
        counter: Some(moved),
        ..LogEntry::default()
    })
}

/// Nothing, unless the channel sees it. Each move goes with its character's last roll, where they made one.
pub fn log_entries(event: &Event, seen: &Visible, language: Language) -> Vec<LogEntry> {
    if !event.is_public {
        return Vec::new();
    }
    let entry = |roll @ Roll { by, .. }: &Roll| LogEntry {
        user: by.user,
        actor: by.actor,
        name: clip(&by.name, LONGEST_NAME),
        is_enemy: by.actor.is_some_and(Actor::is_enemy),
        roll: Some(logged_roll(roll, seen, language)),
        ..LogEntry::default()
    };
    let mut entries: Vec<_> = event.rolls.iter().map(entry).collect();
    for (actor, draft) in &event.actors {
        let Some(moved) = logged_move(*actor, draft, seen) else {
            continue;
        };
        match entries.iter_mut().rfind(|roll| roll.actor == moved.actor) {
            Some(roll) => roll.counter = moved.counter,
            None => entries.push(moved),
        }
    }
    entries
}
