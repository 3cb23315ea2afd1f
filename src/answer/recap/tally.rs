//! A session's entries, summed up one at a time, so that the longest session is never held whole.

use std::collections::HashMap;

use super::entry::{LogEntry, LoggedRoll};
use crate::character::Actor;
use crate::notation::{core_of, name_key};

/// One character's share of a session, or that of a player who has none.
#[derive(Default)]
pub struct Roller {
    user: i64,
    pub actor: Option<Actor>,
    pub name: String,
    pub rolls: usize,
    /// Of each roll that passed or failed.
    pub chances: Vec<f64>,
    pub passed: usize,
    /// The same of each roll without a target, against its even odds.
    pub even_chances: Vec<f64>,
    pub reached: usize,
    pub best_hit: Option<i32>,
    pub highest_total: Option<Score>,
    pub unlikeliest_success: Option<Notable>,
    pub unlikeliest_failure: Option<Notable>,
    pub counter: Option<CounterPath>,
    /// By the key of each one's name.
    skills: HashMap<String, UsedSkill>,
}

pub struct Notable {
    pub name: String,
    pub chance: f64,
}

pub struct Score {
    pub name: String,
    pub total: i32,
}

pub struct CounterPath {
    pub name: String,
    pub rises: bool,
    pub start: i32,
    pub steps: Vec<CounterStep>,
}

pub struct CounterStep {
    /// How many rolls the session had had by then.
    pub rolled: usize,
    pub value: i32,
}

/// A skill that was passed or fumbled, at its best.
#[derive(Default)]
pub struct UsedSkill {
    pub name: String,
    pub value: i32,
    pub had_bonus: bool,
    pub was_critical: bool,
    pub was_fumbled: bool,
    pub was_passed: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Who {
    Actor(Actor),
    Player { user: i64, name: String },
}

#[derive(Default)]
pub struct Tally {
    /// Enemies' too.
    pub rolls: usize,
    rollers: Vec<Roller>,
    positions: HashMap<Who, usize>,
}

impl Tally {
    pub fn add(&mut self, entry: &LogEntry) {
        self.rolls += usize::from(entry.roll.is_some());
        if entry.is_enemy {
            return;
        }
        let who = match entry.actor {
            Some(actor) => Who::Actor(actor),
            None => Who::Player {
                user: entry.user,
                name: entry.name.clone(),
            },
        };
        let position = *self.positions.entry(who).or_insert(self.rollers.len());
        if position == self.rollers.len() {
            self.rollers.push(Roller {
                user: entry.user,
                actor: entry.actor,
                ..Roller::default()
            });
        }
        let roller = &mut self.rollers[position];
        roller.name.clone_from(&entry.name);
        if let Some(roll) = &entry.roll {
            roller.add_roll(roll);
        }
        if let Some(moved) = &entry.counter {
            let path = roller.counter.get_or_insert_with(|| CounterPath {
                name: moved.name.clone(),
                rises: false,
                start: moved.before,
                steps: Vec::new(),
            });
            path.rises |= moved.rises;
            path.steps.push(CounterStep {
                rolled: self.rolls,
                value: moved.after,
            });
        }
    }

    /// The characters in the order that they first rolled, and then the players who had none. A player's bare dice
    /// count as their character's, if they played only one.
    pub fn into_rollers(self) -> Vec<Roller> {
        let (mut rollers, bare): (Vec<_>, Vec<_>) = self
            .rollers
            .into_iter()
            .partition(|roller| roller.actor.is_some());
        let mut characters_of: HashMap<i64, Vec<usize>> = HashMap::new();
        for (position, roller) in rollers.iter().enumerate() {
            characters_of.entry(roller.user).or_default().push(position);
        }
        for player in bare {
            match characters_of.get(&player.user).map(Vec::as_slice) {
                Some(&[only]) => rollers[only].absorb(player),
                _ => rollers.push(player),
            }
        }
        rollers
    }
}

impl Roller {
    fn add_roll(&mut self, roll: &LoggedRoll) {
        self.rolls += 1;
        let name = if roll.name.is_empty() {
            &roll.check
        } else {
            &roll.name
        };
        self.best_hit = self.best_hit.max(roll.hit);
        self.note_score(roll.score.map(|total| Score {
            name: name.clone(),
            total,
        }));
        if let Some(even) = roll.even_odds.filter(|_| roll.chance.is_none()) {
            self.even_chances.push(even.chance);
            self.reached += usize::from(even.is_reached);
        }
        if let (Some(has_passed), Some(chance)) = (roll.success, roll.chance) {
            self.chances.push(chance);
            self.passed += usize::from(has_passed);
            self.note(
                has_passed,
                Notable {
                    name: name.clone(),
                    chance,
                },
            );
        }
        let has_passed = roll.success == Some(true);
        if let Some(value) = roll.skill.filter(|_| has_passed || roll.fumble) {
            let name = core_of(&roll.name);
            let skill = self.skills.entry(name_key(name)).or_default();
            // One pass without a bonus die is enough for a skill to grow.
            let has_passed_plainly = skill.was_passed && !skill.had_bonus;
            if has_passed {
                skill.had_bonus = roll.has_bonus && !has_passed_plainly;
            }
            name.clone_into(&mut skill.name);
            skill.value = value;
            skill.was_critical |= roll.critical;
            skill.was_fumbled |= roll.fumble;
            skill.was_passed |= has_passed;
        }
    }

    fn note_score(&mut self, score: Option<Score>) {
        if let Some(score) = score.filter(|score| {
            self.highest_total
                .as_ref()
                .is_none_or(|best| score.total > best.total)
        }) {
            self.highest_total = Some(score);
        }
    }

    fn note(&mut self, has_passed: bool, roll: Notable) {
        if has_passed {
            if self
                .unlikeliest_success
                .as_ref()
                .is_none_or(|best| roll.chance < best.chance)
            {
                self.unlikeliest_success = Some(roll);
            }
        } else if self
            .unlikeliest_failure
            .as_ref()
            .is_none_or(|worst| roll.chance >= worst.chance)
        {
            self.unlikeliest_failure = Some(roll);
        }
    }

    /// Bare dice move no counter, and are no skill of a sheet's.
    fn absorb(&mut self, bare: Self) {
        self.rolls += bare.rolls;
        self.passed += bare.passed;
        self.chances.extend(bare.chances);
        self.even_chances.extend(bare.even_chances);
        self.reached += bare.reached;
        self.note_score(bare.highest_total);
        if let Some(roll) = bare.unlikeliest_success {
            self.note(true, roll);
        }
        if let Some(roll) = bare.unlikeliest_failure {
            self.note(false, roll);
        }
    }

    /// The lowest first, since those are the likeliest to grow.
    pub fn skills(&self) -> Vec<&UsedSkill> {
        let mut skills: Vec<_> = self.skills.values().collect();
        skills.sort_by_key(|skill| (skill.value, &skill.name));
        skills
    }
}
