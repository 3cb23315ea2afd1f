//! Who asks or acts, and where.

use std::time::{Duration, Instant};

use super::ids::{EventId, EventRef, Id, Place, now};
use super::settings::Settings;
use crate::answer::Language;
use crate::character::{CharacterId, CharacterRef};
use crate::odds::Meter;

#[derive(Clone)]
pub struct Caller {
    pub user: Id,
    pub place: Place,
    pub language: Language,
    /// As the table knows them.
    pub name: String,
    /// Whether they have Manage Channels.
    pub is_manager: bool,
    /// Where a server denies Use External Apps, only its user sees what an installation on their account replies.
    pub is_forced_private: bool,
    /// They have pressed a message that only they see, and so only they would see it change.
    pub is_on_private_message: bool,
    /// They were told that it goes past an effect's uses or its threshold, and want it all the same.
    pub goes_ahead: bool,
    /// When they gave the command, in Unix seconds.
    pub time: i64,
    /// Those in force in their channel.
    pub settings: Settings,
    /// The id of their command, which is the same if it arrives twice.
    pub command: Id,
    /// What the command's event will be called. Any other id that it needs is made from this one.
    pub event: EventId,
    /// When they stop waiting for a reply.
    pub deadline: Instant,
    /// The work that each of their jobs may do.
    pub budget: u64,
}

impl Caller {
    /// One who waits as long as it takes.
    pub fn new(user: Id, place: Place, language: Language) -> Self {
        let event = EventId::random();
        Self {
            user,
            place,
            language,
            settings: Settings::default(),
            name: String::new(),
            is_manager: false,
            is_forced_private: false,
            is_on_private_message: false,
            goes_ahead: false,
            time: now(),
            command: event.0,
            event,
            deadline: Instant::now() + Duration::from_secs(3600),
            budget: Meter::QUESTION,
        }
    }

    /// The same person, with another command.
    pub fn again(&self) -> Self {
        let event = EventId::random();
        Self {
            command: event.0,
            event,
            ..self.clone()
        }
    }

    /// For the command that had this id, once they have said to go ahead with it.
    pub fn going_ahead(&self, command: Id) -> Self {
        Self {
            command,
            goes_ahead: true,
            ..self.clone()
        }
    }

    pub fn meter(&self) -> Meter {
        Meter::new(self.budget).until(self.deadline)
    }

    pub fn own(&self, id: CharacterId) -> CharacterRef {
        CharacterRef {
            user: self.user,
            id,
        }
    }

    pub fn own_event(&self, id: EventId) -> EventRef {
        EventRef {
            user: self.user,
            id,
        }
    }
}
