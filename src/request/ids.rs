//! What names a user, a place or an event.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::codec::{Coded, Decoder, Encoder};

/// Discord's ids fit a signed column for the next fifty years.
pub type Id = i64;

/// How long events, and all that buttons need, are kept.
pub const LIFETIME_DAYS: i64 = 30;
/// In seconds.
pub const DAY: i64 = 24 * 60 * 60;

/// In Unix seconds.
pub fn now() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH);
    since.map_or(0, |since| since.as_secs() as i64)
}

/// A channel, or for a thread its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub guild: Option<Id>,
    pub channel: Id,
    /// `None` in a public thread, which plays at its parent's table.
    pub thread: Option<OwnThread>,
}

/// A thread with a fight and a session of its own. Where it has no settings, and for a player who has picked no
/// character in it, its parent's hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OwnThread {
    /// Until it has a party of its own, the forum's plays there.
    ForumPost(Id),
    /// Nothing of its table is shared with its parent, since others may not see into it.
    Private(Id),
}

impl Place {
    /// The thread that has its own table, or else the channel.
    pub fn own(self) -> Id {
        match self.thread {
            Some(OwnThread::ForumPost(id) | OwnThread::Private(id)) => id,
            None => self.channel,
        }
    }

    pub fn parent(self) -> Self {
        Self {
            thread: None,
            ..self
        }
    }

    /// For a post, its forum.
    pub fn forum(self) -> Option<Self> {
        matches!(self.thread, Some(OwnThread::ForumPost(_))).then(|| self.parent())
    }
}

/// Tells one of a user's results from the others, stored or not. It holds the day that it was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EventId(pub i64);

impl EventId {
    const RANDOM_BITS: u32 = 31;

    pub fn random() -> Self {
        let today = now() / DAY;
        Self(today << Self::RANDOM_BITS | rand::random_range(0..1 << Self::RANDOM_BITS))
    }

    /// Whether, by the day of `now`, an event that followed from it may be gone.
    pub fn is_expired_at(self, now: Self) -> bool {
        (now.0 >> Self::RANDOM_BITS) - (self.0 >> Self::RANDOM_BITS) >= LIFETIME_DAYS
    }
}

impl Coded for EventId {
    fn write(&self, out: &mut Encoder) {
        self.0.write(out);
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        i64::read(input).map(Self)
    }
}

/// Any user's event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EventRef {
    pub user: Id,
    pub id: EventId,
}
