//! What the engine asks a game about one of its checks.

use super::question::{Offer, Question};
use super::{Request, Text, Value};
use crate::odds::{Chance, Curve, Exhausted, Meter, Outcome};

pub trait Advise {
    /// The question that `/odds` asks about it.
    fn odds(&self) -> Question;

    /// What the player is likely to do next, having rolled it.
    fn after_roll(&self, _: &Outcome) -> Vec<Offer<Request>> {
        Vec::new()
    }

    /// The game's own word for a result, where success, failure, critical and fumble won't do.
    fn verdict(&self, _: &Outcome) -> Option<Value> {
        None
    }

    /// What rolling it may cost, whether it passes or not.
    fn risk(&self) -> Option<Risk> {
        None
    }

    /// The damage that it deals, a miss counting as 0, if it is an attack.
    fn damage(&self, _: &Meter) -> Result<Option<Box<dyn Curve>>, Exhausted> {
        Ok(None)
    }
}

#[derive(Clone)]
pub struct Risk {
    /// The noun that goes beside the chance.
    pub name: Text,
    pub chance: Chance,
}
