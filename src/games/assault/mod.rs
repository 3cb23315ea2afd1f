//! Assault Engine.

mod notation;
mod odds;
mod rules;

use crate::answer::{Advise, Game, Question};
use rules::Method;

pub static GAME: Game = Game::new::<rules::Check>(&notation::GRAMMAR, &[&odds::Odds::KIND]);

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
}
