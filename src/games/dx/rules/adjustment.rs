//! What an effect, or a player for one roll, changes in a check.

use super::{CRIT, Check, Pool, Tags};
use crate::odds::limits::OutOfRange;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Adjustment {
    pub dice: i32,
    /// `@8`: takes the place of the check's crit, before any change.
    pub new_crit: Option<i32>,
    pub crit_change: i32,
    /// The lowest floor of the effects that lower the crit. Without any, it is 2.
    pub crit_floor: Option<i32>,
    pub modifier: i32,
    pub tags: Tags,
}

impl Adjustment {
    /// `C-3(7)`. One that lowers the crit and names no floor can take it all the way down.
    pub fn of_crit(change: i32, floor: Option<i32>) -> Self {
        Self {
            crit_change: change,
            crit_floor: floor.or((change < 0).then_some(CRIT.min)),
            ..Self::default()
        }
    }

    /// Both at once: the changes add up, and the lower floor holds.
    pub fn plus(self, other: Self) -> Self {
        let floors = [self.crit_floor, other.crit_floor];
        Self {
            dice: self.dice.saturating_add(other.dice),
            new_crit: other.new_crit.or(self.new_crit),
            crit_change: self.crit_change.saturating_add(other.crit_change),
            crit_floor: floors.into_iter().flatten().min(),
            modifier: self.modifier.saturating_add(other.modifier),
            tags: self.tags.plus(other.tags),
        }
    }

    /// A floor never raises the crit, and penalties leave no dice at worst.
    pub fn apply(self, check: Check) -> Result<Check, OutOfRange> {
        let crit = self.new_crit.unwrap_or(check.pool.crit.value());
        let floor = self.crit_floor.unwrap_or(CRIT.min).min(crit);
        let pool = Pool::new(
            check.pool.dice.saturating_add(self.dice).max(0),
            crit.saturating_add(self.crit_change)
                .max(floor)
                .min(CRIT.max),
            check.pool.modifier.saturating_add(self.modifier),
        )?;
        Ok(Check {
            pool,
            tags: check.tags.plus(self.tags).checked()?,
            target: check.target,
        })
    }
}
