//! What a scoring function makes of its dice.

use crate::odds::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub total: i32,
    pub critical: bool,
    pub fumble: bool,
}

/// What a critical and a fumble do to a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extremes {
    /// A critical passes and a fumble fails, whatever the total.
    Decide,
    /// The total alone decides.
    AreOnlyNamed,
}

impl Score {
    /// The rank of a roll that beats every total. Its negative is that of one which beats none.
    pub const BEST: i32 = 1 << 30;

    pub fn of(total: i32) -> Self {
        Self {
            total,
            critical: false,
            fumble: false,
        }
    }

    /// A roll that is a fumble already stays one.
    pub fn critical_if(self, critical: bool) -> Self {
        Self {
            critical: critical && !self.fumble,
            ..self
        }
    }

    /// A roll that is a critical already stays one.
    pub fn fumble_if(self, fumble: bool) -> Self {
        Self {
            fumble: fumble && !self.critical,
            ..self
        }
    }

    /// What is held against a target, or against an opponent's rank.
    pub fn rank(self, extremes: Extremes) -> i32 {
        match extremes {
            Extremes::Decide if self.critical => Self::BEST,
            Extremes::Decide if self.fumble => -Self::BEST,
            _ => self.total,
        }
    }
}

impl From<&Outcome> for Score {
    fn from(outcome: &Outcome) -> Self {
        Self {
            total: outcome.total,
            critical: outcome.critical,
            fumble: outcome.fumble,
        }
    }
}
