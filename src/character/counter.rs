//! Counters: whole numbers that play moves, each within its bounds.

use crate::notation::name_key;
use crate::odds::limits::Limit;

pub const COUNTER: Limit = Limit::new("counter", -999_999_999, 999_999_999);

/// What becomes of a typed loss that is more than the character has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CounterKind {
    /// It is taken as far as 0, as damage is.
    Gauge,
    /// It is refused, as a purchase is.
    Currency,
}

/// How far a counter can rise.
#[derive(Clone, Copy, Debug)]
pub enum Ceiling {
    /// Whatever the sheet says: its maximum is only the length of a bar.
    None,
    /// The sheet's maximum.
    Sheet,
    /// The rules' own. A sheet's maximum counts too, unless it only repeats the starting value.
    Rules(i32),
}

/// A counter that the game gives a meaning to. None goes under 0.
pub struct KnownCounter {
    /// The first is the one that it gets where the sheet has none. The last is in English, and
    /// is the name of the options that it fills.
    pub names: &'static [&'static str],
    /// Every character has it, and this is its value where the sheet gives none.
    pub assumed: Option<i32>,
    pub kind: CounterKind,
    pub ceiling: Ceiling,
    /// A variable that keeps what it was last set to, or stood at when its sheet was last imported.
    pub mark: Option<&'static str>,
}

impl KnownCounter {
    pub const fn new(names: &'static [&'static str]) -> Self {
        Self {
            names,
            assumed: None,
            kind: CounterKind::Gauge,
            ceiling: Ceiling::Rules(COUNTER.max),
            mark: None,
        }
    }

    pub const fn assuming(self, value: i32) -> Self {
        Self {
            assumed: Some(value),
            ..self
        }
    }

    pub const fn up_to(self, ceiling: Ceiling) -> Self {
        Self { ceiling, ..self }
    }

    pub const fn currency(self) -> Self {
        Self {
            kind: CounterKind::Currency,
            ..self
        }
    }

    pub const fn marking(self, variable: &'static str) -> Self {
        Self {
            mark: Some(variable),
            ..self
        }
    }

    /// Whether a starting value is its maximum too.
    pub fn starts_full(&self) -> bool {
        matches!(self.ceiling, Ceiling::Sheet)
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_called(&self, name: &str) -> bool {
        let key = name_key(name);
        self.names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&key))
    }
}

/// `None` is no bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub min: Option<i32>,
    pub max: Option<i32>,
}

impl Bounds {
    /// Where `amount` takes a counter from `old`. One that was set past a bound is not pulled back to it.
    pub fn moved(self, old: i32, amount: i32) -> i32 {
        let low = self.min.map_or(i32::MIN, |min| min.min(old));
        let high = self.max.map_or(i32::MAX, |max| max.max(old));
        old.saturating_add(amount).clamp(low, high)
    }
}

/// A counter as it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub name: String,
    pub value: i32,
    /// The sheet's, where it is a real one.
    pub max: Option<i32>,
}
