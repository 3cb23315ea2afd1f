//! What a button or a menu's option at the table asks for. None holds a secret: only ids and positions.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::character::CharacterId;
use crate::store::{EventId, Id};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Press {
    /// `revision` is the one that the button was drawn from.
    Panel {
        id: Id,
        revision: u32,
        press: PanelPress,
    },
    Fight {
        id: u32,
        press: FightPress,
    },
    /// Calls for the check that follows a fight of this game.
    AfterFight {
        game: String,
        id: Id,
        gm: Id,
    },
    #[serde(rename = "C")]
    Challenge(Challenge),
}

/// A choice is known by the stamp of its label, and a row by its position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PanelPress {
    /// For whoever presses.
    Choose(i64),
    ChooseFor {
        row: usize,
        choice: i64,
    },
    Undo,
    RollRest,
    Close,
    /// At a fighter, or at every opponent.
    Aim(Option<u32>),
    Oppose,
    Cover,
    CoverFor {
        row: usize,
        by: u32,
    },
    Assist(i64),
    Adjust,
    /// `life` is a position among the counters that the game takes damage from.
    Damage {
        by: usize,
        life: usize,
    },
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FightPress {
    /// As a fighter, or as whoever presses.
    Act(Option<u32>),
    Attack(Pick),
    /// These hold the turn's serial number.
    Wait(u32),
    Next(u32),
    Undo(u32),
    GmView,
    TakeOver,
}

/// One of the attacks that Act offers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    /// The same for all of one menu, which makes one attack.
    pub menu: EventId,
    pub by: u32,
    pub entry: u32,
    /// `None` is every opponent.
    pub target: Option<u32>,
    /// Of the dice and the costs that the menu showed.
    pub stamp: i64,
}

/// An ordinary roll, which becomes an attack once someone opposes it or its roller aims it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub origin: EventId,
    pub user: Id,
    pub character: Option<CharacterId>,
    pub total: i32,
    pub rank: i32,
    pub check: String,
    pub name: String,
}

/// serde reads a struct from a list of its fields too, and an id has no room for their names.
fn without_field_names(json: Json) -> Json {
    match json {
        Json::Object(fields) if fields.len() > 1 => fields
            .into_iter()
            .map(|(_, value)| without_field_names(value))
            .collect(),
        Json::Object(variant) => Json::Object(
            variant
                .into_iter()
                .map(|(name, value)| (name, without_field_names(value)))
                .collect(),
        ),
        other => other,
    }
}

impl Press {
    pub fn write(&self) -> String {
        without_field_names(serde_json::json!(self)).to_string()
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// The panel that it is about, which may not exist yet.
    pub fn panel(&self) -> Option<Id> {
        match self {
            Self::Panel { id, .. } | Self::AfterFight { id, .. } => Some(*id),
            Self::Challenge(challenge) => Some(challenge.origin.0),
            Self::Fight { .. } => None,
        }
    }
}
