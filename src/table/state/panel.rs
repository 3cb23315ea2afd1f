//! A message that many people press: a called check, an attack or an opposed roll.

use serde::{Deserialize, Serialize};

use super::row::{Amount, Faces, FollowUp, Row};
use super::signature::Signature;
use crate::answer::{Language, Text};
use crate::character::{Actor, AttackTraits};
use crate::combat::{Reaction, ScoredRoll, Verdict};
use crate::games::CATALOG;
use crate::request::{Caller, EventId, EventRef, Id};

/// An attack's first row.
pub const ATTACKER: usize = 0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    /// That of the command which led to it.
    pub id: Id,
    /// Counts up at every change.
    pub revision: u32,
    /// It stays in this, whoever presses.
    pub language: Language,
    pub owner: Id,
    /// What is rolled, as it was typed.
    pub text: String,
    pub rows: Vec<Row>,
    /// What its Undo can give back, the latest last.
    pub steps: Vec<PaidStep>,
    pub is_closed: bool,
    pub is_secret: bool,
    /// A roll or a change for those whom it names, which nobody else joins.
    pub is_for_one: bool,
    /// `None` for a called check.
    pub attack: Option<Attack>,
    /// It follows a fight, whose GM owns it and is still its GM.
    #[serde(default)]
    pub owner_is_gm: bool,
    /// Everyone who has changed another player's character on it.
    #[serde(default)]
    pub applied_by: Vec<Signature>,
    /// The roll on it that found the session idle.
    #[serde(default)]
    pub idle_roll: Option<EventId>,
    /// In Unix seconds.
    #[serde(default)]
    pub changed_at: i64,
}

/// A press that changed somebody's numbers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PaidStep {
    pub event: EventRef,
    pub rows: Vec<usize>,
    /// The users whose characters it changed, and who haven't undone their own part.
    #[serde(default)]
    pub owners: Vec<Id>,
}

impl PaidStep {
    pub fn concerns(&self, user: Id) -> bool {
        self.event.user == user || self.owners.contains(&user)
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attack {
    /// `None` for an opposed roll outside any fight.
    pub fight: Option<u32>,
    /// The turn that it was made in, if that was the attacker's own.
    pub turn_serial: Option<u32>,
    pub traits: AttackTraits,
    pub more_damage: Vec<Amount>,
    pub blows: Vec<Blow>,
    /// Those who have helped the roll, which each may do once.
    pub helpers: Vec<Helper>,
    pub faces: Option<Faces>,
    /// Where its dice came from.
    pub footnotes: Vec<Text>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Helper {
    pub fighter: u32,
    pub player: Option<Id>,
}

/// The damage that one row deals.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub by: usize,
    pub damage: Amount,
    pub faces: Faces,
    /// False for a number that was typed.
    pub was_rolled: bool,
    /// It is the most that its dice can give, and none was thrown.
    pub is_most: bool,
    /// How many steps came before it. `None` once it is undone: its dice then stay as they fell.
    pub applied_after: Option<usize>,
}

/// How often one row is hit.
#[derive(Clone, Copy)]
pub struct Hits {
    pub row: usize,
    pub count: i32,
}

impl Panel {
    pub fn new(caller: &Caller, text: &str) -> Self {
        Self {
            id: caller.command,
            revision: 0,
            language: caller.language,
            owner: caller.user,
            text: text.to_owned(),
            rows: Vec::new(),
            steps: Vec::new(),
            is_closed: false,
            is_secret: false,
            is_for_one: false,
            attack: None,
            owner_is_gm: false,
            applied_by: Vec::new(),
            idle_roll: None,
            changed_at: caller.time,
        }
    }

    /// Everyone whom it holds anything of.
    pub fn users(&self) -> Vec<Id> {
        let mut users: Vec<_> = self.rows.iter().filter_map(|row| row.player).collect();
        users.extend(self.steps.iter().map(|step| step.event.user));
        let helpers = self.attack.iter().flat_map(|attack| &attack.helpers);
        users.extend(helpers.filter_map(|helper| helper.player));
        users.extend(self.applied_by.iter().map(|by| by.user));
        users.push(self.owner);
        users
    }

    /// A row, to be changed in the revision that is being made.
    pub fn touch(&mut self, row: usize) -> &mut Row {
        self.rows[row].changed_at = self.revision + 1;
        &mut self.rows[row]
    }

    /// `None` for a called check, and until the attack is rolled.
    pub fn attack_roll(&self) -> Option<&ScoredRoll> {
        self.attack.as_ref()?;
        self.rows.first()?.roll.as_ref()
    }

    fn standing_blows(&self) -> impl Iterator<Item = &Blow> {
        let blows = self.attack.iter().flat_map(|attack| &attack.blows);
        blows.filter(|blow| blow.applied_after.is_some())
    }

    /// The damage that stands, of the row that dealt it.
    pub fn blow_by(&self, row: usize) -> Option<&Blow> {
        self.standing_blows().find(|blow| blow.by == row)
    }

    pub fn first_blow(&self) -> Option<&Blow> {
        self.standing_blows().min_by_key(|blow| blow.applied_after)
    }

    /// The row whose player may undo an attack: whoever dealt its damage, or else the attacker.
    pub fn row_that_undoes(&self) -> usize {
        self.first_blow().map_or(ATTACKER, |blow| blow.by)
    }

    pub fn has_dealt_damage(&self) -> bool {
        self.first_blow().is_some()
    }

    /// With what has been added to the attacker's.
    pub fn damage_of(&self, blow: &Blow) -> i32 {
        let more = match &self.attack {
            Some(attack) if blow.by == ATTACKER => Amount::sum(&attack.more_damage),
            _ => 0,
        };
        blow.damage.total.saturating_add(more).max(0)
    }

    pub fn targets(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&row| self.rows[row].defence.is_target)
    }

    pub fn has_targets(&self) -> bool {
        self.targets().next().is_some()
    }

    /// Whether a target has yet to react.
    pub fn is_pending(&self, row: usize) -> bool {
        let defence = &self.rows[row].defence;
        defence.is_target && defence.reaction.is_none() && defence.covered_by.is_none()
    }

    pub fn has_pending(&self) -> bool {
        self.targets().any(|row| self.is_pending(row))
    }

    /// Whether a row has yet to roll, or to react.
    pub fn waits_for(&self, row: usize) -> bool {
        let is_waited_for = match self.attack {
            Some(_) => self.attack_roll().is_some() && self.is_pending(row),
            None => !self.rows[row].is_done && !self.is_for_one,
        };
        is_waited_for && !self.rows[row].is_gone && !self.is_closed && !self.is_secret
    }

    pub fn waits_for_anyone(&self) -> bool {
        (0..self.rows.len()).any(|row| self.waits_for(row))
    }

    /// Whether a typed roll or effect could still change it.
    pub fn is_open(&self) -> bool {
        let is_in_fight = self
            .attack
            .as_ref()
            .is_some_and(|attack| attack.fight.is_some());
        let awaits_damage = is_in_fight
            && !self.is_closed
            && !self.has_dealt_damage()
            && !self.victims(ATTACKER).is_empty();
        awaits_damage || self.waits_for_anyone()
    }

    /// For a called check.
    pub fn has_a_failure_to_raise(&self) -> bool {
        let is_second_try = |next: &FollowUp| {
            let mut games = CATALOG.games().iter();
            games.any(|game| {
                game.combat
                    .style()
                    .follow_ups
                    .contains(&next.order.kind.tag)
            })
        };
        let may_pass =
            |row: &Row| row.failed_roll().is_some() || row.follow_ups.iter().any(is_second_try);
        self.attack.is_none()
            && !self.is_closed
            && !self.is_secret
            && self.rows.iter().any(may_pass)
    }

    /// Whether a defender has won or tied, and nobody has dealt damage yet.
    pub fn may_yet_turn(&self) -> bool {
        let has_held = |row| matches!(self.verdict(row), Some(Verdict::Countered | Verdict::Tie));
        !self.has_dealt_damage() && self.targets().any(has_held)
    }

    pub fn row_of(&self, actor: Actor) -> Option<usize> {
        self.rows
            .iter()
            .position(|row| row.actor == Some(actor) && !row.is_gone)
    }

    /// Whether the attack has hit a row, or still may.
    pub fn may_hit(&self, row: usize) -> bool {
        self.hits_on(row) > 0 || self.is_pending(row)
    }

    /// `None` until both have rolled.
    pub fn verdict(&self, row: usize) -> Option<Verdict> {
        let Row { roll, defence, .. } = &self.rows[row];
        if !defence.is_target || self.is_pending(row) {
            return None;
        }
        let attack = self.attack_roll()?;
        let rank = roll.as_ref().map(|roll| roll.rank).or(defence.fixed_score);
        let reaction = defence.reaction.unwrap_or(Reaction::Nothing);
        Some(
            CATALOG
                .combat_for(&attack.check)
                .verdict(attack, reaction, rank),
        )
    }

    /// Its own hit unless it is covered, and that of anyone whom it covers.
    pub fn hits_on(&self, row: usize) -> i32 {
        let lands_here = |&target: &usize| {
            self.verdict(target) == Some(Verdict::Hit)
                && self.rows[target].defence.covered_by.unwrap_or(target) == row
        };
        self.targets().filter(lands_here).count() as i32
    }

    /// Those whom a row's damage goes to. Empty until everyone has reacted.
    pub fn victims(&self, by: usize) -> Vec<Hits> {
        let mut victims = Vec::new();
        if by != ATTACKER {
            if self.verdict(by) == Some(Verdict::Countered) {
                victims.push(Hits {
                    row: ATTACKER,
                    count: 1,
                });
            }
        } else if !self.has_pending() {
            for row in 0..self.rows.len() {
                let count = self.hits_on(row);
                if count > 0 {
                    victims.push(Hits { row, count });
                }
            }
        }
        victims
    }

    /// By how much a row has beaten the one whom it hits. `None` where it hits several.
    pub fn margin_of(&self, by: usize) -> Option<i32> {
        let [Hits { row, .. }] = self.victims(by)[..] else {
            return None;
        };
        let total = |row: usize| Some(self.rows[row].roll.as_ref()?.total);
        Some(total(by)? - total(row)?)
    }

    pub fn is_covering(&self, row: usize) -> bool {
        let mut others = self.rows.iter();
        others.any(|other| other.defence.covered_by == Some(row))
    }

    /// The position of the step that a user's Undo on a called check means: the last that concerns them, or else anybody's.
    pub fn step_to_undo(&self, user: Id) -> Option<usize> {
        let own = self.steps.iter().rposition(|step| step.concerns(user));
        own.or(self.steps.len().checked_sub(1))
    }

    /// The position of the last step in which someone else changed a user's character.
    pub fn last_step_done_to(&self, user: Id) -> Option<usize> {
        let is_done_to_them =
            |step: &PaidStep| step.event.user != user && step.owners.contains(&user);
        self.steps.iter().rposition(is_done_to_them)
    }

    pub fn has_a_pass(&self) -> bool {
        self.rows.iter().any(|row| row.success == Some(true))
    }

    /// Whether it has changes that wait for Apply.
    pub fn holds_changes(&self) -> bool {
        self.rows
            .iter()
            .any(|row| !row.held.is_empty() && !row.is_gone)
    }

    /// How many steps an attack's Undo leaves: those before its damage or, without any, none.
    pub fn steps_before_damage(&self) -> usize {
        let first = self.first_blow().and_then(|blow| blow.applied_after);
        first.unwrap_or(0).min(self.steps.len())
    }
}
