//! Rolling the backtrack, one stage at a time.

use crate::action::{Action, ActionContext, Quote};
use crate::answer::question::Named;
use crate::answer::{Answer, Headline, Offer, Refusal, Text, Value, clip, roll};
use crate::character::{Change, LoadedCharacter};
use crate::games::dx::character::counters;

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

action! {
    tag = "return", once = PerRoll;
    pub struct ComeBack {
        stage: Stage,
        encroachment: i32 = ENCROACHMENT,
        /// `None` is as many as the character has when it is rolled.
        lois: Option<i32> = LOIS,
        /// Whether it moves the character's own encroachment.
        is_theirs: bool,
        /// For 安定体's second throw: the encroachment that the first one started from.
        from: Option<i32> = ENCROACHMENT,
        d_lois: Option<DLois>,
        e_lois: i32 = E_LOIS,
        reduce: i32 = REDUCE,
    }
}

impl ComeBack {
    /// It changes the character only if it starts from their own encroachment.
    pub fn offer(stage: Stage, backtrack: Backtrack, character: Option<&LoadedCharacter>) -> Offer {
        let Backtrack {
            encroachment,
            lois,
            e_lois,
            d_lois,
            reduce,
        } = backtrack;
        let who = counters::of_this_game(character)
            .filter(|who| counters::encroachment(who) == encroachment);
        let their_lois = who.and_then(|who| who.number(counters::LOIS.name()));
        let lois = Some(lois).filter(|&lois| Some(lois) != their_lois);
        let is_theirs = who.is_some();
        Offer::new(
            stage.label(),
            Self {
                stage,
                encroachment,
                lois,
                is_theirs,
                from: None,
                d_lois,
                e_lois,
                reduce,
            },
        )
    }

    /// `plan` is what is advised, which may be to leave out the E-Lois dice. They can then still be rolled.
    pub fn offer_plan(
        plan: &Odds,
        as_asked: &Odds,
        character: Option<&LoadedCharacter>,
        answer: &mut Answer,
    ) {
        answer.offers = Self::offers(plan, character);
        if plan.backtrack() == as_asked.backtrack() {
            return;
        }
        answer.say(text!(
            "backtrack-decline-e-lois",
            with = as_asked.expected_experience(as_asked.advised().doubled),
            without = plan.expected_experience(plan.advised().doubled)
        ));
        if as_asked.backtrack().rolls_e_lois_first() {
            for anyway in Self::offers(as_asked, character) {
                answer.offers.push(anyway.advised_if(false));
            }
        }
    }

    /// The advised roll first. The player may double or not, whatever is advised.
    fn offers(odds: &Odds, character: Option<&LoadedCharacter>) -> Vec<Offer> {
        let backtrack = odds.backtrack();
        let advised = odds.advised();
        let stages: &[Stage] = if odds.returns(advised).is_impossible() {
            &[]
        } else if backtrack.rolls_e_lois_first() {
            &[Stage::ELois]
        } else if backtrack.lois == 0 {
            &[Stage::Single]
        } else if advised.doubled {
            &[Stage::Double, Stage::Single]
        } else {
            &[Stage::Single, Stage::Double]
        };
        let offer =
            |&stage| Self::offer(stage, backtrack, character).advised_if(stage == stages[0]);
        stages.iter().map(offer).collect()
    }

    fn backtrack(&self, actor: Option<&LoadedCharacter>) -> Result<Backtrack, Refusal> {
        if let Some(now) = actor.map(counters::encroachment)
            && self.is_theirs
            && now != self.encroachment
        {
            return Err(text!("return-outdated", now = now).into());
        }
        let lois = self.lois.or_else(|| actor?.number(counters::LOIS.name()));
        Ok(Backtrack {
            encroachment: self.from.unwrap_or(self.encroachment),
            lois: LOIS.check(lois.ok_or_else(|| text!("backtrack-needs-numbers"))?)?,
            e_lois: self.e_lois,
            d_lois: self.d_lois,
            reduce: self.reduce,
        })
    }

    fn report(&self, backtrack: Backtrack, outcome: &Outcome) -> Answer {
        let verdict = match (outcome.success, self.stage) {
            (None, _) => text!("return-goes-on"),
            (Some(true), _) => text!("return-home"),
            (Some(false), Stage::Single | Stage::Double) if backtrack.lois > 0 => {
                text!("return-not-yet")
            }
            (Some(false), _) => text!("return-lost"),
        };
        let thrown = outcome.throws.iter().flat_map(|throw| &throw.faces);
        let faces: Vec<_> = thrown.map(|face| face.value.to_string()).collect();
        let title = text!(
            "return-title",
            left = outcome.total,
            verdict = verdict,
            stage = self.stage.name(),
            faces = Value::Code(clip(&faces.join(" "), 60))
        );
        roll::thrown(
            title.clone(),
            Headline::new(text!("button-backtrack"), title),
            outcome,
        )
    }

    /// `who` has the encroachment that the roll left.
    fn after_first_roll(
        &self,
        backtrack: Backtrack,
        outcome: &Outcome,
        who: Option<&LoadedCharacter>,
        meter: &Meter,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let doubled = self.stage == Stage::Double;
        let left = outcome.total;
        if outcome.success == Some(true) {
            answer.say(text!(
                "return-experience",
                points = backtrack.experience(left, doubled)
            ));
        }
        if Odds::new(backtrack, meter)?.throws_again(left, doubled) {
            let again = Self {
                encroachment: left,
                from: Some(self.encroachment),
                d_lois: None,
                ..*self
            };
            answer
                .offers
                .push(Offer::new(text!("button-throw-again"), again).advised());
        }
        if outcome.success == Some(false) && backtrack.lois > 0 {
            // The extra roll is a first roll with nothing added.
            let d_lois = self.d_lois.filter(|&d_lois| d_lois == DLois::Undying);
            let rest = Backtrack {
                encroachment: left,
                lois: backtrack.lois,
                d_lois,
                ..Backtrack::default()
            };
            answer.advise(text!(
                "return-extra-chance",
                chance = Odds::new(rest, meter)?.returns(Strategy::SINGLE)
            ));
            answer
                .offers
                .push(Self::offer(Stage::Extra, rest, who).advised());
        }
        Ok(())
    }
}

impl Stage {
    fn name(self) -> Text {
        match self {
            Self::ELois => text!("return-stage-e-lois"),
            Self::Single => text!("return-stage-single"),
            Self::Double => text!("return-stage-double"),
            Self::Extra => text!("return-stage-extra"),
        }
    }

    fn label(self) -> Text {
        match self {
            Self::ELois => text!("button-return-e-lois"),
            Self::Single => text!("button-return-single"),
            Self::Double => text!("button-return-double"),
            Self::Extra => text!("button-return-extra"),
        }
    }
}

impl Action for ComeBack {
    fn quote(&self, actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        let backtrack = self.backtrack(Some(actor))?;
        let count = match self.stage {
            Stage::ELois => backtrack.e_lois,
            Stage::Single | Stage::Double => backtrack.first_dice(self.stage == Stage::Double),
            Stage::Extra => backtrack.lois,
        };
        Ok(Quote {
            dice: Some(format!("{count}D10")),
            price: Vec::new(),
        })
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let backtrack = self.backtrack(context.acting().as_deref())?;
        let outcome = match self.stage {
            Stage::ELois => backtrack.roll_e_lois(context.dice).0,
            Stage::Single | Stage::Double => {
                backtrack.roll_first(self.stage == Stage::Double, context.dice)
            }
            Stage::Extra => backtrack.roll_extra(self.encroachment, context.dice),
        };
        let mut answer = self.report(backtrack, &outcome);
        let mut who = None;
        if self.is_theirs {
            context.change_actor(&Change::add(
                counters::ENCROACHMENT.name(),
                outcome.total - self.encroachment,
            ))?;
            who = context.acting();
        }
        match self.stage {
            Stage::ELois => {
                let rest = Backtrack {
                    encroachment: outcome.total,
                    e_lois: 0,
                    reduce: 0,
                    ..backtrack
                };
                let odds = Odds::new(rest, context.meter)?;
                answer.advise(text!(
                    "return-choose",
                    single = odds.returns(Strategy::SINGLE),
                    double = odds.returns(Strategy::DOUBLE)
                ));
                answer.offers = Self::offers(&odds, who.as_deref());
            }
            Stage::Single | Stage::Double => self.after_first_roll(
                backtrack,
                &outcome,
                who.as_deref(),
                context.meter,
                &mut answer,
            )?,
            Stage::Extra => {}
        }
        Ok(answer)
    }
}
