//! What a command leaves to be shown, in no language yet.

use std::sync::Arc;

use super::press::{Challenge, Gift, Press};
use super::state::Session;
use crate::answer::{Answer, Offer, Text};
use crate::character::LoadedCharacter;
use crate::combat::AfterFight;
use crate::request::{Id, Next, Order, Request};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delivery {
    #[default]
    Public,
    Private,
    /// In place of the message that was pressed.
    Update,
}

impl Delivery {
    pub fn new(is_private: bool) -> Self {
        if is_private {
            Self::Private
        } else {
            Self::Public
        }
    }
}

pub enum Response {
    Result(Box<ActionResult>),
    /// Nothing was done, since it would now roll or cost something else.
    Requoted {
        requote: Requote,
        is_private: bool,
    },
    /// Nothing was done, since this question no longer offers it.
    Outdated(Request),
    Notice {
        lines: Vec<Text>,
        delivery: Delivery,
    },
    /// `title` takes their `name` and `game`.
    Imported {
        character: Arc<LoadedCharacter>,
        title: Text,
    },
    /// An effect that has no holder yet, with a gift for each that it could have.
    ForWhom {
        title: Text,
        gifts: Vec<(Text, Gift)>,
    },
    /// The situation's.
    Panel {
        delivery: Delivery,
        picker: Option<Picker>,
    },
    Board(Delivery),
    /// The GM's own view of them, under these lines.
    Enemies(Vec<Text>),
    /// What a fighter can do. `has_changed` where it is shown again in place of an attack that is no longer as listed.
    Attacks {
        fighter: u32,
        has_changed: bool,
        delivery: Delivery,
    },
    /// Asks a manager whether to take the fight with this id over.
    TakeOver(u32),
    /// `round` is 0 for one that never started.
    FightEnded {
        round: i32,
        gm: Id,
        party: Vec<Arc<LoadedCharacter>>,
        next: Option<AfterFight>,
    },
    Form(Form),
    /// It has just started, or its starter asks again to be confirmed.
    SessionStarted(Session),
    Recap(Session),
}

/// An action that was carried out, with what it did and what may follow it.
pub struct Performed {
    pub answer: Answer,
    pub offers: Vec<Offer<Next>>,
    /// The check's name and comment.
    pub heading: String,
    /// The name of the character who acted.
    pub character: Option<String>,
}

pub struct ActionResult {
    pub performed: Performed,
    pub is_private: bool,
    /// It tells of an enemy's numbers, and so can never be revealed.
    pub is_for_gm: bool,
    /// Lets the roll be opposed, or aimed.
    pub challenge: Option<Challenge>,
}

/// An order as it now stands, and what has changed about it.
pub struct Requote {
    pub lines: Vec<Text>,
    pub order: Order,
}

/// Asks which of several a press meant.
pub struct Picker {
    pub prompt: Text,
    pub options: Vec<(Text, Press)>,
}

/// Boxes to fill in, after which its press comes again with the answers.
#[derive(Clone)]
pub struct Form {
    pub title: Text,
    pub press: Press,
    pub boxes: Vec<Text>,
}

impl Response {
    pub fn result(performed: Performed, is_private: bool) -> Self {
        Self::Result(Box::new(ActionResult {
            performed,
            is_private,
            is_for_gm: false,
            challenge: None,
        }))
    }

    pub fn notice(line: Text, delivery: Delivery) -> Self {
        Self::Notice {
            lines: vec![line],
            delivery,
        }
    }
}
