//! A question or a roll, with what a typed line adds to it.

use super::character::{self, Cast, Show};
use super::question::{Filled, Step};
use super::{Answer, Catalog, Context, Direction, Offer, Question, Refusal};
use crate::character::Playing;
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
    pub cast: Option<Cast>,
}

impl<Q: Into<Question>> From<Q> for Request {
    fn from(question: Q) -> Self {
        Self {
            subject: Subject::Question(question.into()),
            repeats: 1,
            name: String::new(),
            cast: None,
        }
    }
}

impl From<Filled> for Request {
    fn from(filled: Filled) -> Self {
        Self {
            subject: Subject::Question(filled.question),
            repeats: filled.repeats,
            name: filled.name,
            cast: None,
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
            cast: None,
        })
    }

    pub fn roll(line: Line) -> Self {
        Self {
            subject: Subject::Roll(line.check),
            repeats: line.repeats,
            name: line.comment,
            cast: None,
        }
    }

    fn about(&self, subject: Subject) -> Self {
        Self {
            subject,
            repeats: self.repeats,
            name: self.name.clone(),
            cast: self.cast,
        }
    }

    /// Makes it this character's, if it is about them or their game. `lent` is the position of the
    /// entry that its check came from.
    pub fn cast_as(self, who: Option<&Playing>, lent: Option<usize>, catalog: &Catalog) -> Self {
        let Some(who) = who else { return self };
        let game = match &self.subject {
            Subject::Roll(check) => Some(check.grammar().name),
            Subject::Question(question) => catalog.game_of(question.kind()).map(|_| {
                catalog
                    .dialect_for(question.kind(), who.dialect())
                    .played
                    .name
            }),
        };
        if lent.is_none() && game != Some(&who.character.sheet.game) && !self.is_personal() {
            return self;
        }
        let cast = Cast {
            character: who.character.id,
            entry: lent.map(|position| who.entries()[position].id),
        };
        Self {
            cast: Some(cast),
            ..self
        }
    }

    /// Whether it means nothing without its character.
    pub fn is_personal(&self) -> bool {
        self.is_deed() || self.is_dashboard()
    }

    pub fn is_dashboard(&self) -> bool {
        matches!(&self.subject, Subject::Question(question) if *question.kind() == Show::KIND)
    }

    /// Whether answering it again would give other dice.
    pub fn is_roll(&self) -> bool {
        matches!(self.subject, Subject::Roll(_)) || self.is_deed()
    }

    pub fn is_deed(&self) -> bool {
        matches!(&self.subject, Subject::Question(question) if question.kind().command.is_deed)
    }

    pub fn is_sheet(&self) -> bool {
        match &self.subject {
            Subject::Roll(_) => false,
            Subject::Question(question) => question.validated().is_ok_and(|valid| valid.is_sheet()),
        }
    }

    pub fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let repeats = REPEATS.check(self.repeats)?;
        context.entry = self.cast.and_then(|cast| cast.entry);
        let mut answer = match &self.subject {
            Subject::Roll(check) => character::roll(check, repeats, context)?,
            Subject::Question(question) => question.validated()?.answer(context)?,
        };
        if repeats > 1 && !self.is_roll() {
            answer
                .footnotes
                .push(text!("note-one-roll", repeats = repeats));
        }
        self.claim(&mut answer);
        Ok(answer)
    }

    /// Makes what the answer offers this request's character's, and names it as this one is named.
    pub fn claim(&self, answer: &mut Answer) {
        for offer in &mut answer.offers {
            let offered = &mut offer.action;
            // An offer that has a cast of its own has chosen which entry pays.
            offered.cast = offered.cast.or(self.cast);
            if offered.name.is_empty() && (offered.is_deed() || self.cast.is_some()) {
                offered.name.clone_from(&self.name);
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
