//! One character's share of a session.

use std::collections::HashMap;

use super::entry::{CounterMove, LogEntry, LoggedRoll};
use crate::character::Actor;
use crate::notation::{core_of, name_key};

/// A character, or a player who has none.
pub struct Roller<'a> {
    pub actor: Option<Actor>,
    pub name: &'a str,
    pub rolls: Vec<&'a LoggedRoll>,
    /// Each with the number of rolls that the session had had by then.
    pub moves: Vec<(i32, &'a CounterMove)>,
}

/// A skill that was passed or fumbled, at its best.
pub struct UsedSkill<'a> {
    pub name: &'a str,
    pub value: i32,
    pub was_critical: bool,
    pub was_fumbled: bool,
    pub was_passed: bool,
}

/// In the order that they first rolled, without enemies. A player's bare dice count as their character's, if they played only one.
pub fn rollers(entries: &[LogEntry]) -> Vec<Roller<'_>> {
    let mut only_character = HashMap::new();
    for entry in entries
        .iter()
        .filter(|entry| !entry.is_enemy && entry.actor.is_some())
    {
        let only = only_character.entry(entry.user).or_insert(entry.actor);
        *only = only.filter(|&who| Some(who) == entry.actor);
    }
    let (mut rollers, mut positions) = (Vec::new(), HashMap::new());
    let mut rolled = 0;
    for entry in entries {
        rolled += i32::from(entry.roll.is_some());
        if entry.is_enemy {
            continue;
        }
        let character = entry
            .actor
            .or(only_character.get(&entry.user).copied().flatten());
        let key = (
            entry.user,
            character,
            if character.is_some() {
                ""
            } else {
                entry.name.as_str()
            },
        );
        let position = *positions.entry(key).or_insert_with(|| {
            rollers.push(Roller {
                actor: character,
                name: &entry.name,
                rolls: Vec::new(),
                moves: Vec::new(),
            });
            rollers.len() - 1
        });
        let roller = &mut rollers[position];
        if entry.actor.is_some() {
            roller.name = &entry.name;
        }
        roller.rolls.extend(&entry.roll);
        roller
            .moves
            .extend(entry.counter.iter().map(|counter| (rolled, counter)));
    }
    rollers
}

impl<'a> Roller<'a> {
    /// The rolls that passed or failed, each with the chance that it had.
    pub fn checks(&self, success: bool) -> impl Iterator<Item = (f64, &'a LoggedRoll)> {
        self.rolls
            .iter()
            .filter(move |roll| roll.success == Some(success))
            .filter_map(|&roll| Some((roll.chance?, roll)))
    }

    /// The lowest first, since those are the likeliest to grow.
    pub fn skills(&self) -> Vec<UsedSkill<'a>> {
        let mut by_name = HashMap::new();
        for roll in self
            .rolls
            .iter()
            .filter(|roll| roll.success == Some(true) || roll.fumble)
        {
            let Some(value) = roll.skill else { continue };
            let name = core_of(&roll.name);
            let skill = by_name.entry(name_key(name)).or_insert(UsedSkill {
                name,
                value,
                was_critical: false,
                was_fumbled: false,
                was_passed: false,
            });
            skill.value = value;
            skill.was_critical |= roll.critical;
            skill.was_fumbled |= roll.fumble;
            skill.was_passed |= roll.success == Some(true);
        }
        let mut skills: Vec<_> = by_name.into_values().collect();
        skills.sort_by_key(|skill| (skill.value, skill.name));
        skills
    }
}
