//! All that can be asked of the table.

use super::press::{FightPress, Press};
use crate::character::Sheet;
use crate::store::EventId;

#[derive(Clone)]
pub enum TableCommand {
    Call {
        text: String,
        is_secret: bool,
    },
    AddEnemies(Vec<Sheet>),
    Start(Vec<Sheet>),
    Show {
        is_private: bool,
    },
    Set {
        name: String,
        change: String,
    },
    Remove {
        name: String,
    },
    End,
    Roll {
        text: String,
        targets: Option<String>,
        actor: Option<String>,
        is_private: bool,
    },
    /// `answers` has a text for each box of the form that the press opened, once that is filled in.
    Press {
        press: Press,
        answers: Option<Vec<String>>,
    },
}

impl TableCommand {
    pub fn press(&self) -> Option<&Press> {
        match self {
            Self::Press { press, .. } => Some(press),
            _ => None,
        }
    }

    /// The menu of attacks that it was picked from.
    pub(super) fn menu(&self) -> Option<EventId> {
        match self.press()? {
            Press::Fight {
                press: FightPress::Attack(pick),
                ..
            } => Some(pick.menu),
            _ => None,
        }
    }
}
