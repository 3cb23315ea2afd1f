//! What a spend does to the risk of losing the character.

use super::{combos, counters};
use crate::answer::alternatives::Price;
use crate::answer::{AskContext, Refusal, Text, Value};
use crate::character::LoadedCharacter;
use crate::games::dx::rules::backtrack::{Backtrack, DLois, Odds};
use crate::odds::{Chance, Exhausted, Meter};

/// A smaller chance prints as <0.01%.
const VISIBLE: f64 = 0.00005;
/// A spend that adds this much to the risk is the player's call, and is never advised.
const REAL_RISK: f64 = 0.01;

/// How a character stands before they pay for anything.
#[derive(Clone, Copy, Default)]
pub struct Stakes {
    /// `None` if the player hasn't said.
    pub backtrack: Option<Backtrack>,
    /// Tituses in hand, which cost no Lois.
    pub held: i32,
}

/// All that one button spends.
#[derive(Clone, Copy)]
pub struct Cost {
    tituses: i32,
    lois: i32,
    encroachment: i32,
    /// The risk of losing the character, before and after.
    risk: Option<(Chance, Chance)>,
}

impl Stakes {
    /// From a question's options. Encroachment alone only adds its dice, and Lois alone say nothing.
    pub fn given(
        encroachment: Option<i32>,
        lois: Option<i32>,
        d_lois: Option<DLois>,
    ) -> Result<Self, Refusal> {
        let backtrack = match (encroachment, lois) {
            (Some(encroachment), Some(lois)) => Some(Backtrack {
                encroachment,
                lois,
                d_lois,
                ..Backtrack::default()
            }),
            (None, Some(_)) => return Err(text!("dx-stakes-incomplete").into()),
            (_, None) => None,
        };
        Ok(Self { backtrack, held: 0 })
    }

    pub fn of(character: Option<&LoadedCharacter>) -> Self {
        let who = counters::of_this_game(character);
        Self {
            backtrack: who.and_then(counters::backtrack),
            held: who
                .and_then(|who| who.number(counters::TITUS.name()))
                .unwrap_or(0),
        }
    }

    /// No option says what comes off before the backtrack, so that is the character's own.
    pub fn with_memories_of(mut self, character: Option<&LoadedCharacter>) -> Self {
        if let (Some(given), Some(own)) = (&mut self.backtrack, Self::of(character).backtrack) {
            given.reduce = own.reduce;
        }
        self
    }

    /// `None` where their Lois aren't known.
    pub fn most_tituses(self) -> Option<i32> {
        Some(self.backtrack?.lois + self.held)
    }

    pub fn has_titus(self) -> bool {
        self.most_tituses() != Some(0)
    }

    pub fn cost(self, tituses: i32, encroachment: i32, meter: &Meter) -> Result<Cost, Exhausted> {
        let lois = (tituses - self.held).max(0);
        let mut risk = None;
        if let Some(now) = self.backtrack {
            let left = Backtrack {
                lois: (now.lois - lois).max(0),
                ..now
            };
            risk = Some((
                Odds::new(now, meter)?.lost_after(0),
                Odds::new(left, meter)?.lost_after(encroachment),
            ));
        }
        Ok(Cost {
            tituses,
            lois,
            encroachment,
            risk,
        })
    }
}

impl Cost {
    pub fn lost(self) -> Option<Chance> {
        self.risk.map(|(_, after)| after)
    }

    pub fn is_risky(self) -> bool {
        self.risk
            .is_some_and(|(before, after)| after.hit() - before.hit() >= REAL_RISK)
    }

    /// A button's label with any real risk, since a row of a shared message shows no more of it.
    pub fn warning_on(self, label: Text) -> Text {
        match self.risk.filter(|_| self.is_risky()) {
            Some((_, after)) => text!("dx-button-at-risk", label = label, after = after),
            None => label,
        }
    }

    /// Whether it takes a die from the backtrack.
    pub fn takes_lois(self) -> bool {
        self.lois > 0
    }

    pub fn price(self) -> Price {
        match self.tituses {
            _ if self.is_risky() => Price::Risky,
            0 => Price::Small,
            count => Price::Large(count),
        }
    }

    pub fn in_words(self) -> Text {
        let mut parts = Vec::new();
        if self.tituses > self.lois {
            parts.push(text!("dx-cost-held", count = self.tituses - self.lois));
        }
        if self.lois > 0 {
            parts.push(text!("dx-cost-lois", count = self.lois));
        }
        if self.encroachment > 0 {
            parts.push(text!("choose-cost-encroachment", cost = self.encroachment));
        }
        let cost = match self.risk {
            _ if parts.is_empty() => return text!("dx-cost-nothing"),
            None if self.lois > 0 => text!("dx-cost-backtrack"),
            Some((before, after)) if after.beats(before) && after.reaches(VISIBLE) => {
                text!("dx-cost-and-risk", risk = in_words(before, after))
            }
            _ => text!("dx-cost"),
        };
        cost.with("parts", Value::list(parts))
    }
}

/// The encroachment of the combo that a question is about, which any roll of it pays.
pub fn cost_of_own_check(context: &AskContext) -> Result<i32, Refusal> {
    match (counters::of_this_game(context.character), context.entry) {
        (Some(who), Some(entry)) => combos::cost_of(entry, who, context.meter),
        _ => Ok(0),
    }
}

/// What paying does to the risk of losing the character.
pub fn in_words(before: Chance, after: Chance) -> Text {
    if after.is_impossible() {
        text!("dx-no-risk")
    } else if !after.reaches(VISIBLE) {
        text!("dx-risk-stays", risk = after)
    } else {
        text!("dx-risk-rises", before = before, after = after)
    }
}
