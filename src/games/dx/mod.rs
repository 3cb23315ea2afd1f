//! Double Cross.

mod notation;
mod questions;
mod rules;

use crate::answer::{Advise, Game, Offer, Question};
use crate::odds::Outcome;
use questions::{Attack, Backtrack, Chart, Odds, Rescue, Titus};

pub static GAME: Game = Game::new::<rules::Check>(
    &notation::GRAMMAR,
    &[
        &Odds::KIND,
        &Chart::KIND,
        &Titus::KIND,
        &Rescue::KIND,
        &Attack::KIND,
        &Backtrack::KIND,
    ],
);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }

    fn after_roll(&self, outcome: &Outcome) -> Option<Offer<Question>> {
        Some(Offer::new(
            text!("button-rescue"),
            Rescue::after(self, outcome)?,
        ))
    }
}
