//! What a check leads to.

use super::actions;
use super::questions::{Odds, Rescue};
use super::rules::attack::{Damage, Dodge};
use super::rules::{self, Amount};
use crate::answer::{Advise, Offer, Question, Value};
use crate::odds::{Curve, Exhausted, Meter, Outcome};

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        Odds::about(*self).into()
    }

    fn after_roll(&self, outcome: &Outcome) -> Vec<Offer> {
        let offers = |rescue: Rescue| rescue.offers(None, &Meter::for_question()).ok();
        let rescue = Rescue::after(self, outcome, None)
            .and_then(offers)
            .unwrap_or_default();
        rescue
            .into_iter()
            .chain(actions::Damage::offer(*self, outcome))
            .collect()
    }

    /// That of an impulse check, and of most information.
    fn usual_difficulty(&self) -> Option<i32> {
        Some(9)
    }

    /// Most rolls have a die that reaches the crit, so that is no result of its own.
    fn verdict(&self, outcome: &Outcome) -> Option<Value> {
        match outcome.success {
            _ if !outcome.critical => None,
            Some(true) => Some(text!("verdict-success").into()),
            Some(false) => None,
            None => Some(Value::EMPTY),
        }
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
