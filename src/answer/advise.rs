//! What the engine asks a game about one of its checks.

use serde_json::Value as Json;

use super::question::Question;
use super::{Offer, Text, Value};
use crate::odds::{Chance, Curve, Exhausted, Meter, Outcome};

pub trait Advise {
    /// The question that `/odds` asks about it.
    fn odds(&self) -> Question;

    /// What the player is likely to do next, having rolled it.
    fn after_roll(&self, _: &Outcome) -> Vec<Offer> {
        Vec::new()
    }

    /// The game's own word for a result, where success, failure, critical and fumble won't do.
    fn verdict(&self, _: &Outcome) -> Option<Value> {
        None
    }

    /// What a roll's title calls it, where its notation would read as machine output.
    fn called(&self) -> Option<Text> {
        None
    }

    /// What a roll came to, where its bare total doesn't say.
    fn result(&self, _: &Outcome) -> Option<Value> {
        None
    }

    /// What else a player must hear about a roll, a line each.
    fn lines_about(&self, _: &Outcome) -> Vec<Text> {
        Vec::new()
    }

    /// The game's own keys in a roll's JSON.
    fn roll_figures(&self, _: &Outcome) -> Vec<(&'static str, Json)> {
        Vec::new()
    }

    /// False where the rules give it no second try, or only one that is paid for.
    fn may_roll_again(&self, _: &Outcome) -> bool {
        true
    }

    /// Whether it is a d100, whose number says how lucky it was.
    fn is_percentile(&self) -> bool {
        false
    }

    /// The difficulty that a GM sets without a thought, in a game that has no `Rules::grades`.
    fn usual_difficulty(&self) -> Option<i32> {
        None
    }

    /// Which rules it was read by, for where the channel or the character doesn't say.
    fn footnote(&self) -> Option<Text> {
        None
    }

    /// The game's name for one of its `Rules::grades`.
    fn grade_name(&self, _: i32) -> Option<Text> {
        None
    }

    /// What a table of chances is called, whose columns are those grades.
    fn grades_caption(&self) -> Option<Text> {
        None
    }

    /// The skill that it was rolled against by this name, if using a skill can make it grow.
    fn trained_skill(&self, _name: &str) -> Option<i32> {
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
