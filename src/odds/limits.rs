//! The ranges that all games share. Each game keeps its own beside its rules.

/// The range that a named quantity must lie in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub name: &'static str,
    pub min: i32,
    pub max: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange(pub Limit);

impl Limit {
    pub const fn new(name: &'static str, min: i32, max: i32) -> Self {
        Self { name, min, max }
    }

    pub fn check(self, value: i32) -> Result<i32, OutOfRange> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(OutOfRange(self))
        }
    }

    pub fn check_optional(self, value: Option<i32>) -> Result<Option<i32>, OutOfRange> {
        value.map(|value| self.check(value)).transpose()
    }

    pub fn check_count(self, count: usize) -> Result<i32, OutOfRange> {
        self.check(i32::try_from(count).unwrap_or(i32::MAX))
    }
}

pub const DICE: Limit = Limit::new("dice", 0, 200);
pub const TARGET: Limit = Limit::new("target", -9999, 9999);
pub const MODIFIER: Limit = Limit::new("modifier", -9999, 9999);
pub const REROLLS: Limit = Limit::new("rerolls", 0, 20);
/// A chance that is aimed for, in percent.
pub const WANT: Limit = Limit::new("want", 1, 100);
