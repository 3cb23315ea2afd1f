//! What names a user, a place or an event.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::codec::{Coded, Decoder, Encoder};

/// Discord's ids fit a signed column for the next fifty years.
pub type Id = i64;

/// How long events, and all that buttons need, are kept.
pub const LIFETIME_DAYS: i64 = 30;

/// A channel, or for a thread its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub guild: Option<Id>,
    pub channel: Id,
    /// A forum's post may have its own party and settings. Where it has none, the forum's hold.
    pub post: Option<Id>,
}

impl Place {
    /// The post, or else the channel.
    pub fn own(self) -> Id {
        self.post.unwrap_or(self.channel)
    }

    pub fn without_post(self) -> Self {
        Self { post: None, ..self }
    }
}

/// Tells one of a user's results from the others, stored or not. It holds the day that it was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EventId(pub i64);

impl EventId {
    const RANDOM_BITS: u32 = 31;

    pub fn random() -> Self {
        let since = SystemTime::now().duration_since(UNIX_EPOCH);
        let today = since.map_or(0, |since| since.as_secs() / (24 * 60 * 60)) as i64;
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
