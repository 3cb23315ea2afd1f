//! What a throw comes to: its level, and how many sets it has.

use crate::odds::limits::{Limit, OutOfRange};

/// Levels 0 and 1 always fail, so no difficulty is easier than this.
pub const EASIEST: i32 = 2;
pub const LEVEL: Limit = Limit::new("utakaze-level", 0, 200);
pub const SETS: Limit = Limit::new("utakaze-sets", 1, 6);

/// What an opposed roll compares, in this order. A failure is 0 and 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub level: i32,
    pub sets: i32,
}

impl Standing {
    const FAILURE: Self = Self { level: 0, sets: 0 };

    pub fn new(level: i32, sets: i32) -> Result<Self, OutOfRange> {
        if LEVEL.check(level)? < EASIEST {
            return Ok(Self::FAILURE);
        }
        Ok(Self {
            level,
            sets: SETS.check(sets)?,
        })
    }

    /// From how many dice show each face.
    pub fn of_groups(groups: &[i32]) -> Self {
        let mut standing = Self::FAILURE;
        for &size in groups.iter().filter(|&&size| size >= EASIEST) {
            standing.level = standing.level.max(size);
            standing.sets += 1;
        }
        standing
    }

    pub fn of_call(level: i32) -> Self {
        Self {
            level,
            sets: i32::from(level > 0),
        }
    }

    /// One number that orders standings as they order themselves.
    pub fn rank(self) -> i32 {
        10 * self.level + self.sets
    }
}
