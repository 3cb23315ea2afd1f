//! What the engine asks a game about one of its checks.

use serde_json::Value as Json;

use super::question::Question;
use super::remedy::Remedy;
use super::{Offer, Text, Value};
use crate::odds::{Chance, Curve, Exhausted, Meter, Outcome};

pub trait Advise {
    /// The question that `/odds` asks about it.
    fn odds(&self) -> Question;

    /// What the game says about one roll of it.
    fn report<'a>(&'a self, _: &'a Outcome) -> RollReport<'a> {
        RollReport::default()
    }

    /// What its players can do to better it, for a hint that knows nothing else of its game.
    fn remedies(&self) -> Vec<Remedy> {
        Vec::new()
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        DifficultyTerms::default()
    }

    /// Which rules it was read by, for where the channel or the character doesn't say.
    fn footnote(&self) -> Option<Text> {
        None
    }

    /// For a check that can pass in more than one sense: the chance of each, with its name.
    fn named_chances(&self) -> Option<Text> {
        None
    }

    /// Whether it is rolled with a bonus, for which many tables allow a skill no growth.
    fn has_bonus(&self) -> bool {
        false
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

/// Where a game's roll differs from a bare total that passes or fails.
pub struct RollReport<'a> {
    /// What the title calls the check, where its notation would read as machine output.
    pub called: Option<Text>,
    /// What the roll came to, where its bare total doesn't say.
    pub result: Option<Value>,
    /// The game's own word for it, where success, failure, critical and fumble won't do.
    pub verdict: Option<Value>,
    /// What else a player must hear, a line each.
    pub lines: Vec<Text>,
    /// The game's own keys in the JSON.
    pub figures: Vec<(&'static str, Json)>,
    /// False where the rules give it no second try, or only one that is paid for.
    pub may_roll_again: bool,
    /// Whether it is a d100, whose number says how lucky it was.
    pub is_percentile: bool,
    /// What the player is likely to do next. Put off, since it can take work and repeats offer nothing.
    pub offers: Box<dyn Fn() -> Vec<Offer> + 'a>,
}

impl RollReport<'_> {
    pub fn offers(&self) -> Vec<Offer> {
        (self.offers)()
    }
}

impl Default for RollReport<'_> {
    fn default() -> Self {
        Self {
            called: None,
            result: None,
            verdict: None,
            lines: Vec::new(),
            figures: Vec::new(),
            may_roll_again: true,
            is_percentile: false,
            offers: Box::new(Vec::new),
        }
    }
}

/// How a game speaks of the difficulties that a GM sets.
#[derive(Default)]
pub struct DifficultyTerms {
    /// The one that is set without a thought, in a game that has no `Rules::grades`.
    pub usual: Option<i32>,
    /// What a table of chances is called, whose columns are the grades.
    pub caption: Option<Text>,
    /// The game's name for each of its `Rules::grades`.
    pub grade_name: Option<fn(i32) -> Text>,
    /// Whether its Japanese players say 目標値, and not 難易度.
    pub says_target: bool,
    /// What is typed after a skill's name to roll it at a difficulty, where that is not `>=9`.
    pub typed: Option<fn(i32) -> Value>,
}

impl DifficultyTerms {
    pub fn usually(difficulty: i32) -> Self {
        Self {
            usual: Some(difficulty),
            ..Self::default()
        }
    }

    pub fn of_targets(usual: Option<i32>) -> Self {
        Self {
            usual,
            says_target: true,
            ..Self::default()
        }
    }

    pub fn graded(caption: Text, grade_name: fn(i32) -> Text) -> Self {
        Self {
            caption: Some(caption),
            grade_name: Some(grade_name),
            ..Self::default()
        }
    }
}

#[derive(Clone)]
pub struct Risk {
    /// The noun that goes beside the chance.
    pub name: Text,
    pub chance: Chance,
}
