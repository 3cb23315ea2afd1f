//! Assault Engine.

mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::action::Retry;
use crate::answer::{Advise, Offer, Question, RollReport};
use crate::odds::Outcome;
use rules::{Method, Roll};

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND]);

impl rules::Check {
    fn offers_after(&self, outcome: &Outcome) -> Vec<Offer> {
        let target = self.target;
        let Ok(roll) = Roll::new(outcome.total) else {
            return Vec::new();
        };
        if self.method != Method::Plain || !roll.calls_for_reroll(target) {
            return Vec::new();
        }
        let mut offers = Vec::new();
        if roll.passes_with_swap(target) {
            let label = text!("assault-button-swap", swapped = roll.swapped().digits());
            let question = odds::Odds {
                target,
                roll: Some(roll.value()),
                declared: false,
            };
            offers.push(Offer::ask(label, question).advised());
        }
        let chance = roll.chance_once_rerolled(target);
        if !chance.is_impossible() {
            let method = Method::Reroll(roll);
            let reroll = Retry {
                check: Self { target, method }.into(),
            };
            let mut offer = Offer::new(text!("assault-button-reroll", chance = chance), reroll);
            offer.advised = offers.is_empty();
            offers.push(offer);
        }
        offers
    }
}

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        let roll = match self.method {
            Method::Reroll(roll) => Some(roll.value()),
            Method::Plain | Method::Swap => None,
        };
        odds::Odds {
            target: self.target,
            roll,
            declared: self.method != Method::Plain,
        }
        .into()
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            is_percentile: true,
            offers: Box::new(|| self.offers_after(outcome)),
            ..RollReport::default()
        }
    }
}
