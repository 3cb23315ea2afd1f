//! Ordinary dice, and the other commands that BCDice has in every game.

mod calculation;
mod choice;
mod exploding;
mod faces;
mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::{Advise, Question, Value};
use crate::notation::{Cause, Check, GameCheck, Grammar, Keyword, NotationVersion};
use crate::odds::Outcome;

static GRAMMAR: Grammar = Grammar {
    read_unmarked: Some(notation::read_sum),
    unsupported: &[
        (&["K", "HK", "KEY", "KEYNO"], Cause::Named("power-table")),
        (&["TY", "TZ"], Cause::Named("tally")),
        (
            &["GR", "SST", "WST", "SBET", "WBET"],
            Cause::Named("book-table"),
        ),
    ],
    ..Grammar::new(
        "plain",
        &[
            Keyword::new("B", NotationVersion::FIRST, notation::read_successes),
            Keyword::new("R", NotationVersion::SECOND, exploding::read_added),
            Keyword::new("U", NotationVersion::SECOND, exploding::read_summed),
            Keyword::new("C", NotationVersion::SECOND, calculation::read),
            Keyword::new("CHOICE", NotationVersion::SECOND, choice::read),
        ],
    )
};

pub static GAME: Game = Game::new::<rules::Check>(
    &GRAMMAR,
    &[
        &odds::Odds::KIND,
        &exploding::Odds::KIND,
        &choice::Odds::KIND,
    ],
)
.advised_by(advice);

fn advice(check: &Check) -> Option<&dyn Advise> {
    fn of<C: GameCheck + Advise>(check: &Check) -> Option<&dyn Advise> {
        Some(check.downcast::<C>()?)
    }
    of::<rules::Check>(check)
        .or_else(|| of::<exploding::Exploding>(check))
        .or_else(|| of::<choice::Choice>(check))
        .or_else(|| of::<faces::Faces>(check))
        .or_else(|| of::<calculation::Calculation>(check))
}

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        odds::Odds {
            check: self.clone().into(),
        }
        .into()
    }
}

impl Advise for faces::Faces {
    fn odds(&self) -> Question {
        odds::Odds {
            check: self.clone().into(),
        }
        .into()
    }

    fn result(&self, outcome: &Outcome) -> Option<Value> {
        let faces = outcome.throws.iter().flat_map(|throw| &throw.faces);
        Some(Value::Spaced(faces.map(|face| face.value.into()).collect()))
    }
}

impl Advise for calculation::Calculation {
    fn odds(&self) -> Question {
        odds::Odds {
            check: self.clone().into(),
        }
        .into()
    }
}
