//! Ordinary dice, and the other commands that BCDice has in every game.

mod calculation;
mod choice;
mod exploding;
mod faces;
mod grammar;
mod notation;
mod odds;
mod rules;
#[cfg(test)]
mod tests;

use super::Game;
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, DifficultyTerms, Question, RollReport, Value};
use crate::notation::{Check, GameCheck};
use crate::odds::Outcome;
use crate::odds::expression::{Expr, Node, Operator};
use grammar::GRAMMAR;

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

    fn remedies(&self) -> Vec<Remedy> {
        let raised = Expr::binary(self.expr.clone(), Operator::Add, Expr::number(1));
        let is_a_count = matches!(self.expr.node(), Node::Successes(..));
        let raised = raised.ok().filter(|_| !is_a_count);
        let remedy = |expr| {
            RemedyKind::PLUS_ONE.gives(Self {
                expr,
                goal: self.goal,
            })
        };
        raised.map(remedy).into_iter().collect()
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        DifficultyTerms::of_targets(None)
    }
}

impl Advise for faces::Faces {
    fn odds(&self) -> Question {
        odds::Odds {
            check: self.clone().into(),
        }
        .into()
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        let faces = outcome.throws.iter().flat_map(|throw| &throw.faces);
        RollReport {
            result: Some(Value::Spaced(faces.map(|face| face.value.into()).collect())),
            ..RollReport::default()
        }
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
