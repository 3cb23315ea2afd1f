//! Rolling the backtrack, one stage at a time.

use crate::answer::question::{Command, Declaration, Named};
use crate::answer::{Answer, Ask, Context, Offer, Refusal, Request, Text, roll};
use crate::character::{Change, Playing};
use crate::games::dx::character::standing;
use crate::games::dx::questions;
use crate::games::dx::rules::ENCROACHMENT;
use crate::games::dx::rules::backtrack::{Backtrack, DLois, E_LOIS, LOIS, Odds, REDUCE, Strategy};
use crate::odds::{Meter, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    ELois,
    Single,
    Double,
    Extra,
}

impl Named for Stage {
    const NAMES: &[(Self, &str)] = &[
        (Self::ELois, "e"),
        (Self::Single, "1"),
        (Self::Double, "2"),
        (Self::Extra, "extra"),
    ];
}

question! {
    command = Command::deed("return");
    pub struct ComeBack {
        stage: Stage = Declaration::one_of::<Stage>(),
        encroachment: i32 = Declaration::number(ENCROACHMENT),
        lois: i32 = Declaration::number(LOIS),
        /// What the character's counter must still show. Without it, the figures are nobody's.
        counter: Option<i32> = Declaration::number(ENCROACHMENT),
        d_lois: Option<DLois> = Declaration::one_of::<DLois>(),
        e_lois: i32 = Declaration::number(E_LOIS).or(0),
        reduce: i32 = Declaration::number(REDUCE).or(0),
    }
}

impl ComeBack {
    /// It changes the character only if it starts from their own encroachment.
    pub fn offer(stage: Stage, backtrack: Backtrack, playing: Option<&Playing>) -> Offer<Request> {
        let counter = standing::of_this_game(playing)
            .map(standing::encroachment)
            .filter(|&now| now == backtrack.encroachment);
        Offer::new(stage.label(), Self::new(stage, backtrack, counter))
    }

    fn new(stage: Stage, backtrack: Backtrack, counter: Option<i32>) -> Self {
        let Backtrack {
            encroachment,
            lois,
            e_lois,
            d_lois,
            reduce,
        } = backtrack;
        Self {
            stage,
            encroachment,
            lois,
            counter,
            d_lois,
            e_lois,
            reduce,
        }
    }

    fn backtrack(&self) -> Backtrack {
        Backtrack {
            encroachment: self.encroachment,
            lois: self.lois,
            e_lois: self.e_lois,
            d_lois: self.d_lois,
            reduce: self.reduce,
        }
    }

    fn report(&self, outcome: &Outcome) -> Answer {
        let verdict = match (outcome.success, self.stage) {
            (None, _) => text!("return-goes-on"),
            (Some(true), _) => text!("return-home"),
            (Some(false), Stage::Single | Stage::Double) if self.lois > 0 => {
                text!("return-not-yet")
            }
            (Some(false), _) => text!("return-lost"),
        };
        roll::thrown(
            text!("return-title", left = outcome.total, verdict = verdict),
            outcome,
        )
    }

    fn after_first_roll(
        &self,
        outcome: &Outcome,
        meter: &Meter,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let backtrack = self.backtrack();
        let doubled = self.stage == Stage::Double;
        let left = outcome.total;
        let counter = self.counter.map(|_| left);
        if outcome.success == Some(true) {
            answer.say(text!(
                "return-experience",
                points = backtrack.experience(left, doubled)
            ));
        }
        let throws_again = Odds::new(backtrack, meter)?.throws_again(left, doubled);
        if throws_again {
            let again = Self::new(
                self.stage,
                Backtrack {
                    d_lois: None,
                    ..backtrack
                },
                counter,
            );
            answer
                .offers
                .push(Offer::new(text!("button-throw-again"), again).advised());
        }
        if outcome.success == Some(false) && self.lois > 0 {
            // The extra roll is a first roll with nothing added.
            let d_lois = self.d_lois.filter(|&d_lois| d_lois == DLois::Undying);
            let rest = Backtrack {
                encroachment: left,
                lois: self.lois,
                d_lois,
                ..Backtrack::default()
            };
            answer.say(text!(
                "return-extra-chance",
                chance = Odds::new(rest, meter)?.returns(Strategy::SINGLE)
            ));
            answer.offers.push(
                Offer::new(Stage::Extra.label(), Self::new(Stage::Extra, rest, counter)).advised(),
            );
        }
        Ok(())
    }
}

impl Stage {
    fn label(self) -> Text {
        match self {
            Self::ELois => text!("button-return-e-lois"),
            Self::Single => text!("button-return-single"),
            Self::Double => text!("button-return-double"),
            Self::Extra => text!("button-return-extra"),
        }
    }
}

impl Ask for ComeBack {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let who = match self.counter {
            Some(_) => standing::of_this_game(context.playing),
            None => None,
        };
        if let Some(now) = who
            .map(standing::encroachment)
            .filter(|&now| Some(now) != self.counter)
        {
            return Err(text!("return-outdated", now = now).into());
        }
        let backtrack = self.backtrack();
        let (outcome, mut answer);
        match self.stage {
            Stage::ELois => {
                let rest;
                (outcome, rest) = backtrack.roll_e_lois(context.dice);
                answer = self.report(&outcome);
                answer.offers.push(
                    Offer::new(
                        text!("button-return-choose"),
                        questions::Backtrack::about(rest),
                    )
                    .advised(),
                );
            }
            Stage::Single | Stage::Double => {
                outcome = backtrack.roll_first(self.stage == Stage::Double, context.dice);
                answer = self.report(&outcome);
                self.after_first_roll(&outcome, context.meter, &mut answer)?;
            }
            Stage::Extra => {
                outcome = backtrack.roll_extra(self.encroachment, context.dice);
                answer = self.report(&outcome);
            }
        }
        if let (Some(_), Some(old)) = (who, self.counter) {
            answer.changes.push(Change::Replace {
                name: standing::ENCROACHMENT.name().to_owned(),
                old,
                number: outcome.total,
            });
        }
        Ok(answer)
    }
}
