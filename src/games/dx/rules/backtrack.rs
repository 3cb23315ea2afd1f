//! The backtrack: rolling encroachment back under 100 at the end of a scenario.

use super::ENCROACHMENT;
use crate::odds::limits::{Limit, OutOfRange};
use crate::odds::{Chance, Distribution, Span, last_where};

pub const LOIS: Limit = Limit::new("lois", 0, 7);
pub const E_LOIS: Limit = Limit::new("e-lois", 0, 100);
/// The highest encroachment at which a character returns.
pub const HIGHEST_HUMAN: i32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub doubled: bool,
    /// Takes the extra roll if the first one isn't enough.
    pub extra: bool,
}

#[derive(Clone, Debug)]
pub struct Backtrack {
    encroachment: i32,
    /// What is rolled off with one, two and three dice for each Lois.
    reductions: [Distribution; 3],
}

impl Backtrack {
    pub fn new(encroachment: i32, lois: i32, e_lois: i32) -> Result<Self, OutOfRange> {
        LOIS.check(lois)?;
        E_LOIS.check(e_lois)?;
        Ok(Self {
            encroachment: ENCROACHMENT.check(encroachment)?,
            reductions: [1, 2, 3].map(|each| Distribution::sum_of_dice(each * lois + e_lois, 10)),
        })
    }

    pub fn reduction(&self, strategy: Strategy) -> &Distribution {
        &self.reductions[usize::from(strategy.doubled) + usize::from(strategy.extra)]
    }

    pub fn returns(&self, strategy: Strategy) -> Chance {
        self.returns_from(self.encroachment, strategy)
    }

    pub fn returns_from(&self, encroachment: i32, strategy: Strategy) -> Chance {
        self.reduction(strategy)
            .at_least(encroachment - HIGHEST_HUMAN)
    }

    /// The extra roll earns none, like being lost, so only the doubling matters.
    pub fn expected_experience(&self, doubled: bool) -> f64 {
        self.reduction(Strategy {
            doubled,
            extra: false,
        })
        .expect(|rolled| match self.encroachment - rolled {
            100.. => 0.0,
            _ if doubled => 3.0,
            71.. => 5.0,
            51.. => 4.0,
            31.. => 3.0,
            _ => 2.0,
        })
    }

    /// The highest encroachment from which `strategy` returns at least `level` of the time.
    pub fn ceiling(&self, strategy: Strategy, level: f64) -> i32 {
        let rates = Span::new(
            HIGHEST_HUMAN,
            HIGHEST_HUMAN + self.reduction(strategy).max(),
        );
        last_where(rates, |rate| {
            self.returns_from(rate, strategy).reaches(level)
        })
        .unwrap_or(HIGHEST_HUMAN)
    }
}
