//! Whose rows and random tables they are.

use super::database::Lock;
use crate::request::{Id, Library, Place};

/// A whole server, or one direct message. The other id is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Group {
    pub guild: Id,
    pub channel: Id,
}

impl From<Place> for Group {
    fn from(place: Place) -> Self {
        match place.guild {
            Some(guild) => Self { guild, channel: 0 },
            None => Self {
                guild: 0,
                channel: place.channel,
            },
        }
    }
}

impl Group {
    pub fn lock(self) -> Lock {
        match self.guild {
            0 => Lock::Channel(self.channel),
            guild => Lock::Server(guild),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Giver {
    pub user: Id,
    /// They may replace anybody's.
    pub is_manager: bool,
}

/// A library as it was last read.
#[derive(Clone, Default)]
pub(super) struct KnownLibrary {
    pub library: Library,
    /// The sum of its tables' stamps.
    pub stamps: i64,
    pub bytes: usize,
}
