//! Ordinary dice.

mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use crate::answer::{Advise, Game, Question};

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND]);

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        odds::Odds {
            check: self.clone().into(),
        }
        .into()
    }
}
