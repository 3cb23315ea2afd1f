//! What a check leads to.

use super::actions;
use super::questions::{Odds, Rescue};
use super::rules::attack::{Damage, Dodge};
use super::rules::{self, Amount};
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, DifficultyTerms, Offer, Question, RollReport, Value};
use crate::odds::{Curve, Exhausted, Meter, Outcome};

impl rules::Check {
    fn offers_after(&self, outcome: &Outcome) -> Vec<Offer> {
        let offers = |rescue: Rescue| rescue.offers(None, &Meter::for_question()).ok();
        let rescue = Rescue::after(self, outcome, None)
            .and_then(offers)
            .unwrap_or_default();
        rescue
            .into_iter()
            .chain(actions::Damage::offer(*self, outcome))
            .collect()
    }

    /// Most rolls have a die that reaches the crit, so that is no result of its own.
    fn own_verdict(&self, outcome: &Outcome) -> Option<Value> {
        match outcome.success {
            _ if !outcome.critical => None,
            Some(true) => Some(text!("verdict-success").into()),
            Some(false) => None,
            None => Some(Value::EMPTY),
        }
    }
}

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }

    fn remedies(&self) -> Vec<Remedy> {
        let mut remedies = vec![RemedyKind::ONE_MORE_DIE.gives(self.with_more_dice(1))];
        remedies.extend(
            self.with_lower_crit()
                .map(|lower| RemedyKind::WIDER_CRITICAL.gives(lower)),
        );
        remedies
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            verdict: self.own_verdict(outcome),
            offers: Box::new(|| self.offers_after(outcome)),
            ..RollReport::default()
        }
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        // That of an impulse check, and of most information.
        DifficultyTerms::usually(9)
    }

    /// A target stands for a fixed dodge one lower.
    fn damage(&self, meter: &Meter) -> Result<Option<Box<dyn Curve>>, Exhausted> {
        if self.tags.power.is_none() {
            return Ok(None);
        }
        let dodge = self
            .target
            .map_or(Dodge::None, |target| Dodge::Fixed(target - 1));
        let damage = Damage::of(*self, &dodge.odds(meter)?, Amount::default(), meter)?;
        Ok(Some(Box::new(damage)))
    }
}
