//! A channel's fight. It is stored as JSON, so a new field needs a default.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::character::CharacterRef;
use crate::odds::limits::Limit;

pub const ENEMIES: Limit = Limit::new("enemies", 0, 20);

/// The party comes first, since it wins ties in the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Party,
    Enemies,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    /// Buttons hold it. It counts from 1, and is never used again in the same fight.
    pub number: u32,
    /// An enemy is stored as a character too, under the fight's own user id.
    pub who: CharacterRef,
    /// The user who plays them. Enemies are played by whoever is the GM.
    pub player: Option<i64>,
    pub name: String,
    pub side: Side,
}

/// Where the round stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// 0 while the GM is still preparing.
    pub round: i32,
    /// A fighter's number for each turn that they have taken in this round.
    pub acted: Vec<u32>,
    pub waiting: Vec<u32>,
    /// In a game whose sides roll for it.
    pub first: Option<Side>,
    /// A turn that goes on though someone faster has come in.
    #[serde(default)]
    pub under_way: Option<u32>,
}

/// An event that changed characters, for Undo to find.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredStep {
    pub user: i64,
    pub event: i64,
}

/// What Undo on the board goes back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassedTurn {
    pub before: Progress,
    pub by: i64,
    /// What the round's end did to characters.
    pub step: Option<StoredStep>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// Random, so that an old board's buttons don't reach a new fight.
    pub id: u32,
    pub gm: i64,
    /// The code of the language that its board is in.
    pub language: String,
    pub fighters: Vec<Fighter>,
    /// Members of the party whom the GM has taken out.
    pub removed: Vec<CharacterRef>,
    pub last_number: u32,
    pub progress: Progress,
    /// Counts up whenever the turn moves, so that two presses of one Next pass one turn.
    pub turn_serial: u32,
    pub passed: Vec<PassedTurn>,
    /// What the last round's end did, in Markdown.
    pub news: Vec<String>,
}

/// All that decides where someone comes in the order.
#[derive(Clone, Copy)]
pub struct Slot {
    pub initiative: Option<i32>,
    pub side: Side,
    pub is_waiting: bool,
}

/// The positions of `slots`, in the order of their turns: the highest first, and then those who
/// wait, the lowest first. Equals stay as they are listed.
pub fn turn_order(slots: &[Slot], first: Option<Side>) -> Vec<usize> {
    let mut order: Vec<_> = (0..slots.len()).collect();
    order.sort_by_key(|&position| {
        let Slot {
            initiative,
            side,
            is_waiting,
        } = slots[position];
        let speed = initiative.map(|initiative| if is_waiting { -initiative } else { initiative });
        (
            is_waiting,
            first.is_some_and(|first| first != side),
            Reverse(speed),
            side,
        )
    });
    order
}

impl Fight {
    pub fn has_started(&self) -> bool {
        self.progress.round > 0
    }

    pub fn fighter(&self, number: u32) -> Option<&Fighter> {
        self.fighters
            .iter()
            .find(|fighter| fighter.number == number)
    }

    /// In this round.
    pub fn turns_taken(&self, fighter: &Fighter) -> usize {
        self.progress
            .acted
            .iter()
            .filter(|&&number| number == fighter.number)
            .count()
    }

    pub fn fighter_of(&self, who: CharacterRef) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.who == who)
    }

    pub fn add(&mut self, who: CharacterRef, name: &str, player: Option<i64>) {
        self.last_number += 1;
        let side = if player.is_some() {
            Side::Party
        } else {
            Side::Enemies
        };
        self.fighters.push(Fighter {
            number: self.last_number,
            who,
            player,
            name: name.to_owned(),
            side,
        });
    }

    /// Everyone whom it holds anything of.
    pub fn users(&self) -> Vec<i64> {
        let players = self.fighters.iter().filter_map(|fighter| fighter.player);
        let others = self
            .removed
            .iter()
            .map(|who| who.user)
            .chain(self.passed.iter().map(|turn| turn.by));
        players.chain(others).chain([self.gm]).collect()
    }

    /// Leaves nothing of a player.
    pub fn forget(&mut self, user: i64) {
        self.fighters.retain(|fighter| fighter.player != Some(user));
        self.removed.retain(|who| who.user != user);
        self.passed.clear();
        self.news.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_win_ties_and_those_who_wait_go_last_slowest_first() {
        let slot = |initiative, side, is_waiting| Slot {
            initiative,
            side,
            is_waiting,
        };
        let slots = [
            slot(Some(10), Side::Enemies, false),
            slot(Some(10), Side::Party, false),
            slot(None, Side::Party, false),
            slot(Some(20), Side::Party, true),
            slot(Some(3), Side::Party, true),
            slot(Some(12), Side::Enemies, false),
        ];
        assert_eq!(turn_order(&slots, None), [5, 1, 0, 2, 4, 3]);
        assert_eq!(turn_order(&slots, Some(Side::Party)), [1, 2, 5, 0, 4, 3]);
    }
}
