//! The dice that encroachment adds to every check, and the levels that it adds to every effect.

use crate::answer::question::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BonusTable {
    #[default]
    Core,
    /// Effect Archive.
    Ea,
    /// The D-Lois 起源種, which gets no dice.
    Origin,
}

impl Named for BonusTable {
    const NAMES: &[(Self, &str)] = &[
        (Self::Core, "core"),
        (Self::Ea, "ea"),
        (Self::Origin, "origin"),
    ];
}

impl BonusTable {
    /// The encroachments at which it gives one more die.
    pub fn steps(self) -> &'static [i32] {
        match self {
            Self::Core => &[60, 80, 100, 130, 160, 200, 240, 300],
            Self::Ea => &[60, 80, 100, 130, 190, 260, 300],
            Self::Origin => &[],
        }
    }

    pub fn dice(self, encroachment: i32) -> i32 {
        self.steps().partition_point(|&step| step <= encroachment) as i32
    }

    pub fn levels(self, encroachment: i32) -> i32 {
        let steps: &[i32] = match self {
            Self::Core => &[100, 160],
            Self::Ea => &[100, 160, 220],
            Self::Origin => &[80, 100, 150, 200],
        };
        steps.partition_point(|&step| step <= encroachment) as i32
    }

    /// Whether a player who assumed a usual table could expect other dice, and so must be told.
    pub fn matters_at(self, encroachment: i32) -> bool {
        let dice = self.dice(encroachment);
        dice != Self::Core.dice(encroachment) || dice != Self::Ea.dice(encroachment)
    }
}
