//! What a declared check leads to: its odds, and what is said of a roll.

use super::check::DeclaredCheck;
use super::command::Measure;
use super::study::Study;
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::remedy::{Means, Remedy};
use crate::answer::roll::verdict;
use crate::answer::{
    Advise, Answer, Ask, AskContext, DifficultyTerms, Offer, Question, Refusal, Risk, RollReport,
    Step, Value,
};
use crate::notation::{Check, GameCheck};
use crate::odds::scoring::Extremes;
use crate::odds::{Comparison, Curve, Exhausted, Meter, Outcome, Rules};

question! {
    route = Route::unlisted("game");
    pub struct Odds {
        check: Check = Declaration::new(Accepts::Check),
    }
}

impl Ask for Odds {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check = self
            .check
            .downcast()
            .ok_or_else(|| text!("mistake-not-a-check"))?;
        Ok(Study::new(check, context.meter)?.answer())
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::custom("dice"), Step::custom("target")];
        steps.retain(|step| {
            self.stepped(step.name, 1)
                .or(self.stepped(step.name, -1))
                .is_some()
        });
        steps
    }

    fn stepped(&self, step: &str, by: i32) -> Option<Question> {
        let check: &DeclaredCheck = self.check.downcast()?;
        let scored = &check.scored;
        let stepped = match step {
            _ if by == 0 => scored.clone(),
            "dice" => scored.with_dice(scored.dice().checked_add(by)?)?,
            _ => scored.with_target(Some(scored.target()?.checked_add(by)?))?,
        };
        Some(Advise::odds(&check.with(stepped)))
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check.clone())]
    }
}

impl DeclaredCheck {
    /// A bare sum may be damage, or a check whose target only the GM knows.
    fn verdict_if_a_check(&self, outcome: &Outcome) -> Option<Value> {
        let extreme = self.style().extreme_of(self.score_as_a_check(outcome))?;
        Some(text!("verdict-if-a-check", extreme = extreme).into())
    }

    /// `None` where the roll is neither a critical nor a fumble.
    fn own_verdict(&self, outcome: &Outcome) -> Option<Value> {
        let style = self.style();
        let extreme = style.extreme_of(outcome.into())?;
        if style.extremes == Extremes::Decide || outcome.success.is_none() {
            return Some(extreme.into());
        }
        let by_total = verdict(&Outcome {
            success: outcome.success,
            ..Outcome::default()
        });
        Some(text!("verdict-with", verdict = by_total, extreme = extreme).into())
    }
}

impl Advise for DeclaredCheck {
    fn odds(&self) -> Question {
        let check = self.clone().into();
        Odds { check }.into()
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        let is_a_count = self.style().measure.is_a_count();
        RollReport {
            result: is_a_count.then(|| text!("roll-successes", count = outcome.total).into()),
            verdict: self
                .own_verdict(outcome)
                .or_else(|| self.verdict_if_a_check(outcome)),
            ..RollReport::default()
        }
    }

    fn remedies(&self) -> Vec<Remedy> {
        let mut remedies = Vec::new();
        for (kind, scored) in self.scored.remedies() {
            let means = scored.map_or(Means::Reroll, |scored| {
                Means::Instead(self.with(scored).into())
            });
            remedies.push(Remedy { kind, means });
        }
        remedies
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        let style = self.style();
        let mut terms =
            DifficultyTerms::of_targets(self.target().filter(|_| !self.scored.has_own_target()));
        if style.measure.is_a_count() {
            terms.grade_name = Some(|needed| text!("roll-successes", count = needed));
            terms.typed = Some(|needed| format!("#{needed}").into());
        } else if style.comparison == Comparison::Above {
            terms.typed = Some(|target| format!(">{target}").into());
        }
        terms
    }

    fn risk(&self) -> Option<Risk> {
        let chance = self
            .score_odds(&Meter::new(Meter::AUTOCOMPLETE))
            .ok()?
            .fumble;
        let name = text!("risk-of", name = (self.style().fumble)());
        (!chance.is_impossible() && self.style().measure != Measure::Damage)
            .then_some(Risk { name, chance })
    }

    /// With a target, it is compared by the chance of reaching that.
    fn damage(&self, meter: &Meter) -> Result<Option<Box<dyn Curve>>, Exhausted> {
        self.is_damage().then(|| self.curve(meter)).transpose()
    }
}
