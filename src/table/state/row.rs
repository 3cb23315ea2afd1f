//! One person's part of a panel. It holds what happened, and is put into words each time it is drawn.

use serde::{Deserialize, Serialize};

use super::fight::Fighter;
use super::party::Member;
use crate::answer::{Text, Value};
use crate::character::{Actor, Changed, LoadedCharacter};
use crate::combat::{Protection, Reaction, ScoredRoll, Side};
use crate::notation::Check;
use crate::odds::Outcome;
use crate::request::{Id, Order, as_code};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// `None` for an enemy.
    pub player: Option<Id>,
    /// `None` for a player without a character.
    pub actor: Option<Actor>,
    pub name: String,
    /// The attack, or the reaction to it. Of a called check, a failure that an effect could still raise.
    #[serde(with = "as_code", skip_serializing_if = "Option::is_none")]
    pub roll: Option<ScoredRoll>,
    pub is_done: bool,
    /// Their character has been deleted, or has left the party or the fight.
    pub is_gone: bool,
    /// They came into it by their own press, without being in the party.
    pub is_guest: bool,
    /// What a secret roll would do to them, until the GM applies it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<Changed>,
    pub success: Option<bool>,
    pub notes: Vec<Note>,
    pub follow_ups: Vec<FollowUp>,
    /// The verdict on those.
    pub advice: Option<Text>,
    /// The panel's revision at its last change. A button from before that has been pressed already.
    pub changed_at: u32,
    pub defence: Defence,
    /// How often they have raised their roll, or made it again.
    pub second_tries: i32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Defence {
    /// False for one who only covers.
    pub is_target: bool,
    /// The check that they typed to oppose with.
    #[serde(with = "as_code")]
    pub typed: Option<Check>,
    pub reaction: Option<Reaction>,
    pub fixed_score: Option<i32>,
    pub covered_by: Option<usize>,
    pub reductions: Vec<Amount>,
    /// The damage that they took, and all that followed it.
    pub after_damage: Vec<Note>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Report(Report),
    Wound(Wound),
    Undone,
}

/// What came of one action.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The name of the ally who did it for the row.
    pub helper: Option<String>,
    /// The label of the button that led to it, where its verdict doesn't say what it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressed: Option<Text>,
    /// `None` where the panel shows the roll in a place of its own.
    pub verdict: Option<Text>,
    /// A roll's verdict without its check, for a row that has more to say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    pub remarks: Vec<Text>,
    pub faces: Option<Faces>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_failure: bool,
}

impl Report {
    pub fn leave_out_the_roll(&mut self) {
        (self.verdict, self.result) = (None, None);
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub damage: i32,
    pub protection: Protection,
    pub hits: i32,
    /// The counter that it came off, in a game that has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub life: Option<String>,
    /// What the loss did to them.
    pub remarks: Vec<Text>,
}

/// Something that the row may do next.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FollowUp {
    pub label: Text,
    pub advised: bool,
    #[serde(with = "as_code")]
    pub order: Order,
}

/// A number that was typed, or dice that were typed and then rolled.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    pub formula: String,
    pub total: i32,
}

impl Amount {
    pub fn sum(amounts: &[Self]) -> i32 {
        let totals = amounts.iter().map(|amount| amount.total);
        totals.fold(0, i32::saturating_add)
    }
}

/// Each throw's faces, with its score.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Faces(pub Vec<(Vec<i32>, i32)>);

impl Faces {
    /// Only as many throws as a panel has room for, and none where the total says it all.
    pub fn of(outcome: &Outcome) -> Self {
        const MOST_FACES: usize = 120;
        if outcome.is_told_by_its_total() {
            return Self::default();
        }
        let mut throws = Vec::new();
        let mut count = 0;
        for throw in &outcome.throws {
            if count > MOST_FACES {
                break;
            }
            count += throw.faces.len();
            let faces = throw.faces.iter().map(|face| face.value);
            throws.push((faces.collect(), throw.score));
        }
        Self(throws)
    }
}

impl Row {
    pub fn of_fighter(fighter: &Fighter) -> Self {
        Self {
            player: fighter.player,
            actor: Some(fighter.actor),
            name: fighter.name.clone(),
            ..Self::default()
        }
    }

    pub fn of_member(member: &Member) -> Self {
        Self {
            player: Some(member.user),
            actor: member.actor(),
            name: member.name.clone(),
            ..Self::default()
        }
    }

    /// What came of the row's latest action.
    pub fn last_report(&mut self) -> Option<&mut Report> {
        match self
            .defence
            .after_damage
            .last_mut()
            .or(self.notes.last_mut())
        {
            Some(Note::Report(report)) => Some(report),
            _ => None,
        }
    }

    /// What comes off a hit once: what was typed under Adjust, and what `who`'s effects give.
    pub fn reduction(&self, who: Option<&LoadedCharacter>) -> i32 {
        Amount::sum(&self.defence.reductions)
            .saturating_add(who.map_or(0, LoadedCharacter::reduction))
    }

    /// On a called check.
    pub fn failed_roll(&self) -> Option<&ScoredRoll> {
        let stands = self.success == Some(false) && self.notes.last() != Some(&Note::Undone);
        self.roll.as_ref().filter(|_| stands)
    }

    pub fn side(&self) -> Side {
        Side::of_player(self.player)
    }

    /// Only a challenger without a character has no name: their roll's button has no room for one.
    pub fn shown_name(&self) -> Value {
        if self.name.is_empty() {
            return text!("oppose-challenger").into();
        }
        Value::clipped(&self.name, 20)
    }
}

coded!(struct ScoredRoll { check, total, rank, name });

impl FollowUp {
    /// Whether it only writes down what its player types, such as a mark's name, and so holds whatever the totals are.
    pub fn is_a_record(&self) -> bool {
        self.order.asks().is_some()
    }
}
