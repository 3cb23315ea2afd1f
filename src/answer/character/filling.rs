//! Options that were left out, from the character, the party and the channel, in that order.

use crate::answer::question::{Accepts, Declaration, Form, Typed};
use crate::answer::{Catalog, Refusal, Request, Subject, Text, Value};
use crate::character::Playing;
use crate::notation::{Line, read_number};
use crate::odds::Meter;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A member of the party.
#[derive(Clone)]
pub enum Seat {
    /// A check that was entered, with the member's name as its comment.
    Check(Line),
    Character(Arc<Playing>),
}

/// Who is asking, and with whom.
pub struct Seating<'a> {
    pub own: Option<&'a Playing>,
    pub party: &'a [Seat],
    /// The channel's values for remembered options.
    pub remembered: &'a BTreeMap<String, String>,
}

impl Seating<'_> {
    fn kept(&self, option: &Declaration) -> Option<&str> {
        let own = self.own.and_then(|who| who.text(option.name));
        if option.remembered {
            own.or(self.remembered.get(option.name).map(String::as_str))
        } else if option.recalled {
            own
        } else {
            None
        }
    }

    /// For the question about a typed check, which has no form.
    pub fn remind(&self, request: &mut Request) {
        if let Subject::Question(question) = &mut request.subject {
            question.remember(|option| read_number(self.kept(option)?));
        }
    }

    pub fn complete(
        &self,
        form: &mut Form,
        catalog: &Catalog,
        meter: &Meter,
    ) -> Result<(), Refusal> {
        for option in form.kind.options {
            if let Some(kept) = self.kept(option) {
                form.recall(option, kept);
            }
        }
        if let Some(who) = self.own {
            catalog.characters_of(who).fill(form, who, meter)?;
        }
        self.seat_party(form, catalog, meter)
    }

    fn seat_party(&self, form: &mut Form, catalog: &Catalog, meter: &Meter) -> Result<(), Refusal> {
        let skill = form
            .kind
            .options
            .iter()
            .find(|option| matches!(option.accepts, Accepts::CheckName));
        let skill = match skill.and_then(|option| form.typed.get(option.name)) {
            Some(Typed::Text(skill)) => Some(skill.clone()),
            _ => None,
        };
        let has_characters = self
            .party
            .iter()
            .any(|seat| matches!(seat, Seat::Character(_)));
        if skill.is_some() && !has_characters {
            return Err(text!("skill-needs-characters").into());
        }
        for game in catalog.games() {
            if has_characters && form.missing_party().is_some() {
                game.characters.fill_party(form, self.party, meter)?;
            }
        }
        let Some(option) = form.missing_party() else {
            return Ok(());
        };
        if self.party.is_empty() {
            return Err(text!("party-needed").into());
        }
        let lines = self
            .party
            .iter()
            .map(|seat| seat.line(skill.as_deref(), meter));
        form.typed
            .insert(option, Typed::Party(lines.collect::<Result<_, _>>()?));
        Ok(())
    }
}

impl Seat {
    fn line(&self, skill: Option<&str>, meter: &Meter) -> Result<Line, Refusal> {
        let (who, skill) = match (self, skill) {
            (Self::Check(line), None) => return Ok(line.clone()),
            // It is not the skill that was asked about, so it says what it is.
            (Self::Check(line), Some(_)) => {
                return Ok(Line {
                    comment: format!("{} {}", line.check, line.comment),
                    ..line.clone()
                });
            }
            (Self::Character(who), None) => {
                return Err(text!("party-needs-skill", name = who.name()).into());
            }
            (Self::Character(who), Some(skill)) => (who, skill),
        };
        let entry = who.entry_for(skill).ok_or_else(|| {
            text!(
                "member-lacks-check",
                name = who.name(),
                skill = Value::clipped(skill, 40)
            )
        })?;
        let line = who.line(entry, meter).map_err(|mistake| {
            text!(
                "member-check-unread",
                name = who.name(),
                cause = Text::from(&mistake.cause)
            )
        })?;
        Ok(Line {
            comment: who.name().to_owned(),
            ..line.check.into()
        })
    }
}
