//! A channel's fight.

use serde::{Deserialize, Serialize};

use super::owned_sheet::OwnedSheet;
use super::signature::Signature;
use crate::answer::{Language, Text};
use crate::character::{Actor, CharacterRef, FightState};
use crate::combat::Side;
use crate::odds::limits::Limit;
use crate::request::{EventId, EventRef, Id};

pub const ENEMIES: Limit = Limit::new("enemies", 0, 20);
/// Twice the largest party.
const MOST_ABSENT: usize = 24;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    /// Buttons hold it. It counts from 1, and is never another's in the same fight.
    pub number: u32,
    pub actor: Actor,
    /// `None` for an enemy, whom the GM plays.
    pub player: Option<Id>,
    pub name: String,
    /// `None` for a user's character, who has their own. An enemy's is a secret, so only `Visible` hands it out.
    pub(in crate::table) sheet: Option<OwnedSheet>,
    pub(in crate::table) state: FightState,
}

/// A member who has been in the fight and is not now. They come back as they left.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Absent {
    pub fighter: Fighter,
    /// By the GM. Any other has left the party.
    pub was_removed: bool,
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
    pub under_way: Option<u32>,
    /// The round has opened for effects that are used before any turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_setup: bool,
}

/// Something that happened between two rounds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum RoundNews {
    SidesRolled {
        party: i32,
        enemies: i32,
    },
    /// What a fighter's statuses did to them.
    Drained {
        name: String,
        remarks: Vec<Text>,
    },
    /// Whoever's press changed another player's character.
    AppliedBy(Signature),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// Random, so that an old board's buttons don't reach a new fight.
    pub id: u32,
    pub gm: Id,
    /// Its board's, whoever presses.
    pub language: Language,
    pub fighters: Vec<Fighter>,
    pub absent: Vec<Absent>,
    pub last_number: u32,
    pub progress: Progress,
    /// Counts up whenever the turn moves, so that two presses of one Next pass one turn.
    pub turn_serial: u32,
    /// What Undo on the board can take back, the latest last.
    pub history: Vec<EventRef>,
    pub news: Vec<RoundNews>,
}

impl Fighter {
    pub fn side(&self) -> Side {
        Side::of_player(self.player)
    }
}

impl Fight {
    pub fn has_started(&self) -> bool {
        self.progress.round > 0
    }

    pub fn fighter(&self, number: u32) -> Option<&Fighter> {
        self.fighters.iter().find(|each| each.number == number)
    }

    pub fn fighter_of(&self, actor: Actor) -> Option<&Fighter> {
        self.fighters.iter().find(|each| each.actor == actor)
    }

    /// In the order of their numbers, which breaks ties. So one who comes back has the place that they had.
    pub fn put(&mut self, fighter: Fighter) {
        let position = self
            .fighters
            .partition_point(|each| each.number < fighter.number);
        self.fighters.insert(position, fighter);
    }

    /// `None` unless the event that a board's Undo names is still the last.
    pub fn step_to_undo(&self, shown: EventId) -> Option<EventRef> {
        self.history.last().copied().filter(|last| last.id == shown)
    }

    /// A member is kept among the absent, so that they can come back as they left.
    pub fn send_away(&mut self, fighter: Fighter, was_removed: bool) {
        self.fighters.retain(|other| other.actor != fighter.actor);
        if fighter.side() == Side::Party {
            self.absent.push(Absent {
                fighter,
                was_removed,
            });
        }
        if self.absent.len() > MOST_ABSENT {
            self.absent.remove(0);
        }
    }

    pub fn on_side(&self, side: Side) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(move |each| each.side() == side)
    }

    /// What a user's character has in this fight alone.
    pub fn state_of(&self, who: CharacterRef) -> Option<&FightState> {
        Some(&self.fighter_of(Actor::Character(who))?.state)
    }

    /// In this round.
    pub fn turns_taken(&self, fighter: &Fighter) -> usize {
        let acted = self.progress.acted.iter();
        acted.filter(|&&number| number == fighter.number).count()
    }

    fn everyone(&self) -> impl Iterator<Item = &Fighter> {
        let absent = self.absent.iter().map(|absent| &absent.fighter);
        self.fighters.iter().chain(absent)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let sheets = self.everyone().filter_map(|each| each.sheet.as_ref());
        let of_sheets: usize = sheets.map(|sheet| sheet.0.bytes()).sum();
        of_sheets + 300 * self.everyone().count()
    }

    /// Everyone whom it holds anything of.
    pub fn users(&self) -> Vec<Id> {
        let mut users: Vec<_> = self.everyone().filter_map(|each| each.player).collect();
        users.extend(self.history.iter().map(|event| event.user));
        for news in &self.news {
            if let RoundNews::AppliedBy(by) = news {
                users.push(by.user);
            }
        }
        users.push(self.gm);
        users
    }

    /// Leaves nothing of a player.
    pub fn forget(&mut self, user: Id) {
        self.fighters.retain(|each| each.player != Some(user));
        self.absent.retain(|each| each.fighter.player != Some(user));
        self.history.clear();
        self.news.clear();
    }
}
