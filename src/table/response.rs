//! What a command leaves to be shown, in no language yet.

use std::sync::Arc;

use super::command::Command;
use super::gift::Gift;
use super::press::{Challenge, Press};
use super::state::Session;
use crate::action::Asked;
use crate::answer::{Answer, Offer, Text, Value};
use crate::character::{Actor, LoadedCharacter};
use crate::combat::AfterFight;
use crate::request::{Id, Next, Order, Request};
use crate::table::visible::Present;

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
    ForWhom(ForWhom),
    /// These characters' effects. With the situation's panel, only those that fit it.
    Effects {
        of: Vec<Actor>,
        only_to_teach: bool,
    },
    /// Nothing was done, since it goes past an effect's uses or its threshold. The caller may go ahead.
    PastLimit {
        line: Text,
        command: Box<Command>,
        is_secret: bool,
    },
    /// A question that has the buttons for what was typed.
    Ask {
        request: Request,
        is_private: bool,
    },
    /// Where this fighter could move to.
    Places(u32),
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
    /// Other buttons of the table's, each with its label.
    pub presses: Vec<(Text, Press)>,
}

/// An effect that has no holder yet.
pub struct ForWhom {
    pub title: Text,
    pub gift: Gift,
    pub holders: Vec<Present>,
    pub may_be_several: bool,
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
    pub boxes: Vec<FormBox>,
    /// Even its title is for the caller alone.
    pub is_secret: bool,
}

#[derive(Clone)]
pub struct FormBox {
    pub label: Text,
    /// What it holds when it opens.
    pub value: Value,
}

impl From<Text> for FormBox {
    fn from(label: Text) -> Self {
        Self {
            label,
            value: Value::EMPTY,
        }
    }
}

impl Form {
    /// For an action that asks something, which `press` does.
    pub fn asking(asked: Asked, press: Press) -> Self {
        let is_secret = matches!(
            press,
            Press::Fill {
                is_private: true,
                ..
            }
        );
        Self {
            is_secret,
            ..Self::new(asked.title, press, vec![asked.label.into()])
        }
    }

    pub fn new(title: Text, press: Press, boxes: Vec<FormBox>) -> Self {
        Self {
            title,
            press,
            boxes,
            is_secret: false,
        }
    }
}

impl ActionResult {
    pub fn new(performed: Performed, is_private: bool) -> Self {
        Self {
            performed,
            is_private,
            is_for_gm: false,
            challenge: None,
            presses: Vec::new(),
        }
    }
}

impl From<ActionResult> for Response {
    fn from(result: ActionResult) -> Self {
        Self::Result(Box::new(result))
    }
}

impl Response {
    pub fn result(performed: Performed, is_private: bool) -> Self {
        ActionResult::new(performed, is_private).into()
    }

    pub fn notice(line: Text, delivery: Delivery) -> Self {
        Self::Notice {
            lines: vec![line],
            delivery,
        }
    }
}
