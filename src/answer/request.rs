//! A question or a roll, with what a typed line adds to it.

use super::question::{Filled, Step};
use super::{Answer, Catalog, Context, Direction, Offer, Question, Refusal, roll};
use crate::notation::{Check, Line, REPEATS};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Roll(Check),
    Question(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub subject: Subject,
    pub repeats: i32,
    /// The check's comment.
    pub name: String,
}

impl<Q: Into<Question>> From<Q> for Request {
    fn from(question: Q) -> Self {
        Self {
            subject: Subject::Question(question.into()),
            repeats: 1,
            name: String::new(),
        }
    }
}

impl From<Filled> for Request {
    fn from(filled: Filled) -> Self {
        Self {
            subject: Subject::Question(filled.question),
            repeats: filled.repeats,
            name: filled.name,
        }
    }
}

impl Request {
    /// The odds of a typed check, as its game answers them.
    pub fn odds(line: Line, catalog: &Catalog) -> Result<Self, Refusal> {
        let advice = catalog
            .advice(&line.check)
            .ok_or_else(|| text!("internal-error"))?;
        Ok(Self {
            subject: Subject::Question(advice.odds()),
            repeats: line.repeats,
            name: line.comment,
        })
    }

    pub fn roll(line: Line) -> Self {
        Self {
            subject: Subject::Roll(line.check),
            repeats: line.repeats,
            name: line.comment,
        }
    }

    fn about(&self, subject: Subject) -> Self {
        Self {
            subject,
            repeats: self.repeats,
            name: self.name.clone(),
        }
    }

    pub fn is_roll(&self) -> bool {
        matches!(self.subject, Subject::Roll(_))
    }

    pub fn is_sheet(&self) -> bool {
        match &self.subject {
            Subject::Roll(_) => false,
            Subject::Question(question) => question.validated().is_ok_and(|valid| valid.is_sheet()),
        }
    }

    pub fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let repeats = REPEATS.check(self.repeats)?;
        match &self.subject {
            Subject::Roll(check) => Ok(roll::answer(check, repeats, context)),
            Subject::Question(question) => {
                let mut answer = question.validated()?.answer(context)?;
                if repeats > 1 {
                    answer
                        .footnotes
                        .push(text!("note-one-roll", repeats = repeats));
                }
                Ok(answer)
            }
        }
    }

    pub fn rolls(&self) -> Vec<Offer<Self>> {
        let checks = match &self.subject {
            Subject::Roll(check) => vec![Offer::new(text!("button-roll-again"), check.clone())],
            Subject::Question(question) => question
                .validated()
                .map_or(Vec::new(), |valid| valid.rolls()),
        };
        checks
            .into_iter()
            .map(|offer| Offer {
                label: offer.label,
                action: self.about(Subject::Roll(offer.action)),
                advised: offer.advised,
            })
            .collect()
    }

    pub fn steps(&self) -> Vec<Step> {
        match &self.subject {
            Subject::Roll(_) => Vec::new(),
            Subject::Question(question) => question
                .validated()
                .map_or(Vec::new(), |valid| valid.steps().listed),
        }
    }

    /// `None` at the end of the range.
    pub fn stepped(&self, name: &str, direction: Direction) -> Option<Self> {
        let step = self
            .steps()
            .into_iter()
            .find(|step| step.name == name && step.direction == direction)?;
        Some(self.about(Subject::Question(step.next?)))
    }
}
