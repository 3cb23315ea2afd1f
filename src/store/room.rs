//! The bound on what one user, and one server, can have stored. Characters and presets have limits of their own.
//!
//! Adding it all up is slow, so that is done only after enough has been written for the answer to have changed.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use crate::request::Id;

const MEGABYTE: i64 = 1 << 20;
pub const USERS_MEGABYTES: i64 = 32;
pub const SERVERS_MEGABYTES: i64 = 512;
/// Written before an owner is first added up, so that an ordinary evening never waits for it.
const FIRST_ALLOWANCE: i64 = MEGABYTE / 4;
/// One who is full is added up again after this, since rows expire.
const FULL_FOR: Duration = Duration::from_secs(60);
/// A full map starts again.
const MOST_OWNERS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    User(Id),
    Server(Id),
}

#[derive(Clone, Copy)]
enum Space {
    /// So many bytes may be written before the owner is added up again.
    Left(i64),
    FullSince(Instant),
}

pub struct Room {
    spaces: DashMap<Owner, Space>,
    pub users_bytes: i64,
    pub servers_bytes: i64,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            spaces: DashMap::new(),
            users_bytes: USERS_MEGABYTES * MEGABYTE,
            servers_bytes: SERVERS_MEGABYTES * MEGABYTE,
        }
    }
}

impl Room {
    /// `None` where it takes adding up. Other writes go on meanwhile.
    pub(super) fn take(&self, owner: Owner, bytes: i64) -> Option<bool> {
        if self.spaces.len() > MOST_OWNERS {
            self.spaces.clear();
        }
        match &mut *self
            .spaces
            .entry(owner)
            .or_insert(Space::Left(FIRST_ALLOWANCE))
        {
            Space::Left(left) if *left >= bytes => {
                *left -= bytes;
                Some(true)
            }
            Space::FullSince(time) if time.elapsed() < FULL_FOR => Some(false),
            space => {
                *space = Space::Left(FIRST_ALLOWANCE);
                None
            }
        }
    }

    /// Notes what an owner comes to with a write, and gives whether that is within their bound.
    pub(super) fn settle(&self, owner: Owner, bytes: i64) -> bool {
        let most = match owner {
            Owner::User(_) => self.users_bytes,
            Owner::Server(_) => self.servers_bytes,
        };
        let left = most - bytes;
        // Other processes write too, so only a share of the bound is taken on trust.
        let space = if left < 0 {
            Space::FullSince(Instant::now())
        } else {
            Space::Left(left.min(most / 8))
        };
        self.spaces.insert(owner, space);
        left >= 0
    }

    /// For after an erasure, which may have made room for anyone.
    pub fn reopen(&self) {
        self.spaces
            .retain(|_, space| matches!(space, Space::Left(_)));
    }
}
