//! What effects do to a check beside its dice, crit and modifier.

use crate::odds::limits::{Limit, OutOfRange};

pub const POWER: Limit = Limit::new("power", -9999, 9999);
pub const POWER_DICE: Limit = Limit::new("power-dice", 0, 100);
pub const FAIRY: Limit = Limit::new("fairy", 0, 9);
pub const DOMINION: Limit = Limit::new("dominion", 0, 30);
pub const CLAW: Limit = Limit::new("claw", 0, 30);

/// A number and some d10s, such as `15+2D`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Amount {
    pub flat: i32,
    pub dice: i32,
}

impl Amount {
    pub const fn flat(flat: i32) -> Self {
        Self { flat, dice: 0 }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            flat: self.flat.saturating_add(other.flat),
            dice: self.dice.saturating_add(other.dice),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags {
    /// Attack power. A check that has it, even at 0, is an attack.
    pub power: Option<Amount>,
    /// How many times Fairy Hand is used.
    pub fairy: i32,
    /// How many dice the opponent can turn to 1.
    pub dominion: i32,
    /// How many low damage dice are rolled again.
    pub claw: i32,
}

impl Tags {
    pub fn plus(self, other: Self) -> Self {
        let power = match (self.power, other.power) {
            (Some(ours), Some(theirs)) => Some(ours.plus(theirs)),
            (ours, theirs) => ours.or(theirs),
        };
        Self {
            power,
            fairy: self.fairy.saturating_add(other.fairy),
            dominion: self.dominion.saturating_add(other.dominion),
            claw: self.claw.saturating_add(other.claw),
        }
    }

    pub fn checked(self) -> Result<Self, OutOfRange> {
        if let Some(power) = self.power {
            POWER.check(power.flat)?;
            POWER_DICE.check(power.dice)?;
        }
        FAIRY.check(self.fairy)?;
        DOMINION.check(self.dominion)?;
        CLAW.check(self.claw)?;
        Ok(self)
    }
}
