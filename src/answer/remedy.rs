//! The ways in which a player can better a check, and what is said of them.

use serde::Serialize;

use super::alternatives::{Alternatives, Price};
use super::{Answer, Text, Value};
use crate::notation::Check;
use crate::odds::Chance;

#[derive(Clone, Copy)]
pub struct RemedyKind {
    /// In JSON.
    pub key: &'static str,
    pub label: fn() -> Text,
    pub price: Price,
}

impl RemedyKind {
    pub const PLUS_ONE: Self = Self::new("plus_one", || text!("remedy-plus-one"));
    pub const ONE_MORE_DIE: Self =
        Self::new("one_more_die", || text!("choice-add-dice", count = 1));
    pub const WIDER_CRITICAL: Self = Self::new("wider_critical", || text!("remedy-wider-critical"));
    pub const REROLL: Self = Self::new("reroll", || text!("choice-reroll"));

    /// One that any player of its game can pay for.
    pub const fn new(key: &'static str, label: fn() -> Text) -> Self {
        Self {
            key,
            label,
            price: Price::Small,
        }
    }

    /// One that only some characters have, and that is so never advised.
    pub const fn what_if(self) -> Self {
        Self {
            price: Price::WhatIf,
            ..self
        }
    }

    pub fn gives(self, check: impl Into<Check>) -> Remedy {
        Remedy {
            kind: self,
            means: Means::Instead(check.into()),
        }
    }
}

pub struct Remedy {
    pub kind: RemedyKind,
    pub means: Means,
}

impl Remedy {
    pub const REROLL: Self = Self {
        kind: RemedyKind::REROLL,
        means: Means::Reroll,
    };
}

pub enum Means {
    /// Rolling this check in its place.
    Instead(Check),
    /// Rolling it once more if it fails.
    Reroll,
}

/// What a remedy is worth.
#[derive(Clone, Copy, Serialize)]
pub struct Worth {
    pub name: &'static str,
    pub chance: Option<Chance>,
    /// `None` for one that only follows a failure.
    pub mean: Option<f64>,
    #[serde(skip)]
    pub kind: RemedyKind,
}

impl Worth {
    pub fn new(kind: RemedyKind, chance: Option<Chance>, mean: Option<f64>) -> Self {
        Self {
            name: kind.key,
            chance,
            mean,
            kind,
        }
    }
}

/// Remedies, weighed by the chance of passing.
pub struct ChanceHint(Alternatives<&'static str>);

impl ChanceHint {
    pub fn new(chance: Chance, worths: &[Worth]) -> Self {
        let mut alternatives = Alternatives::to(chance);
        for Worth { kind, chance, .. } in worths {
            alternatives.add(kind.key, (kind.label)(), kind.price, *chance);
        }
        Self(alternatives)
    }

    pub fn advised(&self) -> Option<&'static str> {
        self.0.advised_key()
    }

    /// The bot doesn't know what each costs this player, so it says which gains most, and not to use it.
    pub fn verdict(&self, chance: Chance) -> Text {
        match self.0.advised() {
            Some(best) if self.0.toss_up().is_none() => text!(
                "remedy-best",
                choice = best.label.clone(),
                chance = best.worth,
                gain = Value::gain(best.worth, chance)
            ),
            _ => self.0.verdict(),
        }
    }

    /// False where the verdict has said all that the table would.
    pub fn tabulate(&self, answer: &mut Answer) -> bool {
        let has_more_to_say =
            self.0.best().is_some() && (self.0.count() > 1 || self.0.advised().is_none());
        if has_more_to_say {
            self.0.tabulate(answer);
        }
        has_more_to_say
    }
}
