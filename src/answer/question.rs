//! Every question that can be asked, and the steps that lead from one to another.
//!
//! Buttons carry questions by their tags, their fields in order, and their knobs' names. Those
//! never change; a new field goes last, with `#[serde(default)]`.

use super::{Answer, Refusal, Text, assault, compare, detatoko, dx, gm, plain, roll, utakaze};
use crate::notation::{Line, REPEATS};
use crate::odds::{Check, Dice};
use serde::{Deserialize, Serialize};

pub trait Ask {
    /// Refuses what `answer` would, without the work.
    fn validate(&self) -> Result<(), Refusal>;

    fn answer(&self) -> Result<Answer, Refusal>;

    /// The numbers that buttons may turn, in the buttons' order.
    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        Vec::new()
    }

    /// The rolls that this question is about, with their buttons' labels.
    fn rolls(&self) -> Vec<(Text, Check)> {
        Vec::new()
    }

    /// Whether the chart is the answer, so that its table is offered as a file.
    fn is_sheet(&self) -> bool {
        false
    }
}

/// A knob's name is also its buttons' message key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knob(pub &'static str);

impl Knob {
    pub const DICE: Self = Self("dice");
    pub const CRIT: Self = Self("crit");
    pub const TARGET: Self = Self("target");
    pub const REROLLS: Self = Self("rerolls");
    pub const AGAINST: Self = Self("against");
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub knob: String,
    pub up: bool,
}

macro_rules! questions {
    ($($tag:literal => $variant:ident($question:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Question {
            #[serde(rename = "roll")]
            Roll(Check),
            $(#[serde(rename = $tag)] $variant($question),)*
        }

        impl Question {
            fn asked(&self) -> Result<&dyn Ask, &Check> {
                match self {
                    Self::Roll(check) => Err(check),
                    $(Self::$variant(question) => Ok(question),)*
                }
            }

            fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
                match self {
                    Self::Roll(_) => Vec::new(),
                    $(Self::$variant(question) => question.knobs(),)*
                }
            }
        }

        $(impl From<$question> for Question {
            fn from(question: $question) -> Self {
                Self::$variant(question)
            }
        })*
    };
}

questions! {
    "dx" => DxOdds(dx::Odds),
    "dx-chart" => DxChart(dx::Chart),
    "titus" => DxTitus(dx::Titus),
    "rescue" => DxRescue(dx::Rescue),
    "attack" => DxAttack(dx::Attack),
    "backtrack" => DxBacktrack(dx::Backtrack),
    "uk" => UtakazeOdds(utakaze::Odds),
    "uk-chart" => UtakazeChart(utakaze::Chart),
    "uk-versus" => UtakazeVersus(utakaze::Versus),
    "ds" => DetatokoOdds(detatoko::Odds),
    "ds-chart" => DetatokoChart(detatoko::Chart),
    "ds-versus" => DetatokoVersus(detatoko::Versus),
    "ae" => AssaultOdds(assault::Odds),
    "plain" => PlainOdds(plain::Odds),
    "compare" => Compare(compare::Compare),
    "gm" => Difficulty(gm::Difficulty),
}

impl Question {
    /// The odds of a typed check, as its game answers them.
    fn odds_of(check: Check) -> Self {
        match check {
            Check::Dx(check) => dx::Odds::from(check).into(),
            Check::Utakaze(check) => utakaze::Odds::from(check).into(),
            Check::Detatoko(check) => detatoko::Odds::from(check).into(),
            Check::Assault(check) => assault::Odds::from(check).into(),
            Check::Plain(check) => plain::Odds::from(check).into(),
        }
    }
}

/// A question with what a typed line adds to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub question: Question,
    pub repeats: i32,
    /// The check's comment.
    pub name: String,
}

impl<Q: Into<Question>> From<Q> for Request {
    fn from(question: Q) -> Self {
        Self {
            question: question.into(),
            repeats: 1,
            name: String::new(),
        }
    }
}

impl Request {
    pub fn odds(line: Line) -> Self {
        Self {
            question: Question::odds_of(line.check),
            repeats: line.repeats,
            name: line.comment,
        }
    }

    pub fn roll(line: Line) -> Self {
        Self {
            question: Question::Roll(line.check),
            repeats: line.repeats,
            name: line.comment,
        }
    }

    pub fn is_roll(&self) -> bool {
        self.question.asked().is_err()
    }

    pub fn is_sheet(&self) -> bool {
        self.question.asked().is_ok_and(Ask::is_sheet)
    }

    pub fn answer(&self, dice: &mut dyn Dice) -> Result<Answer, Refusal> {
        let repeats = REPEATS.check(self.repeats)?;
        let question = match self.question.asked() {
            Ok(question) => question,
            Err(check) => return Ok(roll::answer(check, repeats, dice)),
        };
        let mut answer = question.answer()?;
        if repeats > 1 {
            answer
                .footnotes
                .push(text!("note-one-roll", repeats = repeats));
        }
        Ok(answer)
    }

    /// The rolls on offer, with their buttons' labels.
    pub fn rolls(&self) -> Vec<(Text, Self)> {
        let checks = match self.question.asked() {
            Ok(question) => question.rolls(),
            Err(check) => vec![(text!("button-roll-again"), check.clone())],
        };
        let rolling = |check| Self {
            question: Question::Roll(check),
            repeats: self.repeats,
            name: self.name.clone(),
        };
        checks
            .into_iter()
            .map(|(label, check)| (label, rolling(check)))
            .collect()
    }

    /// Each knob down and up. Taking back a reroll is only offered once there is one.
    pub fn steps(&self) -> Vec<Step> {
        let mut question = self.question.clone();
        let both_ways = |(knob, value): (Knob, &mut i32)| {
            let ways: &[bool] = match (knob, *value) {
                (Knob::REROLLS, 0) => &[true],
                // Last, so that the button under a quick finger stays the same.
                (Knob::REROLLS, _) => &[true, false],
                _ => &[false, true],
            };
            ways.iter().map(move |&up| Step {
                knob: knob.0.to_owned(),
                up,
            })
        };
        question.knobs().into_iter().flat_map(both_ways).collect()
    }

    /// `None` at the end of the knob's range.
    pub fn stepped(&self, step: &Step) -> Option<Self> {
        let mut next = self.clone();
        let (_, value) = next
            .question
            .knobs()
            .into_iter()
            .find(|(knob, _)| knob.0 == step.knob)?;
        *value = value.saturating_add(if step.up { 1 } else { -1 });
        next.question
            .asked()
            .ok()?
            .validate()
            .is_ok()
            .then_some(next)
    }
}
