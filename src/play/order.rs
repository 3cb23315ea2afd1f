//! An action that a command or a button asks for, with whose it is.

use super::Surroundings;
use super::codec::{escaped, from_base36, read_value, to_base36, unescaped, write_values};
use crate::action::{Action, ActionKind, RollCheck, TypedAction};
use crate::answer::question::Given;
use crate::answer::{Intent, Refusal, clip};
use crate::character::{CharacterId, Entry, LoadedCharacter, fingerprint};
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::store::EventId;

const LONGEST_NAME: usize = 200;

/// A short hash of what a player was shown, which tells whether it still holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub i64);

impl Stamp {
    pub fn of(shown: &str) -> Self {
        Self(i64::from(fingerprint(shown)) % 36_i64.pow(5))
    }
}

/// What the buttons of both questions and actions carry.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The roll or the question that it follows from. A copy or an edit of a message has the same.
    pub origin: EventId,
    /// The owner's character whom it is about.
    pub character: Option<CharacterId>,
    /// `None` for what is typed, which promised nothing.
    pub stamp: Option<Stamp>,
    /// What its reply is headed with.
    pub name: String,
}

impl Header {
    pub fn new(character: Option<CharacterId>, name: &str) -> Self {
        Self {
            origin: EventId::random(),
            character,
            stamp: None,
            name: clip(name, LONGEST_NAME),
        }
    }

    pub(super) fn write(&self) -> String {
        let number = |number: Option<i64>| number.map(to_base36).unwrap_or_default();
        format!(
            "{}|{}|{}|{}",
            to_base36(self.origin.0),
            number(self.character),
            number(self.stamp.map(|stamp| stamp.0)),
            escaped(&self.name)
        )
    }

    pub(super) fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(Self {
            origin: EventId(from_base36(fields.next()?)?),
            character: from_base36(fields.next()?),
            stamp: from_base36(fields.next()?).map(Stamp),
            name: unescaped(fields.next()?),
        })
    }
}

#[derive(Clone)]
pub struct Order {
    pub header: Header,
    pub kind: &'static ActionKind,
    pub values: Vec<Given>,
}

impl Order {
    pub fn new(intent: impl Into<Intent>, header: Header) -> Result<Self, Refusal> {
        let Intent { tag, values } = intent.into();
        let kind = CATALOG
            .action(tag)
            .ok_or_else(|| text!("unreadable-button"))?;
        Ok(Self {
            header,
            kind,
            values,
        })
    }

    /// What `/roll` was given, and whether it is secret.
    pub fn typed(
        text: &str,
        around: &Surroundings,
        meter: &Meter,
    ) -> Result<(Self, bool), Refusal> {
        let who = around.character.as_deref();
        let typed = TypedAction::read(text, around.preset_reader(meter), who, &*CATALOG)?;
        let character = who
            .filter(|_| typed.is_characters)
            .map(|who| who.character.id);
        Ok((
            Self::new(typed.intent, Header::new(character, &typed.name))?,
            typed.is_secret,
        ))
    }

    pub fn action(&self) -> Result<Box<dyn Action>, Refusal> {
        (self.kind.build)(&self.values).ok_or_else(|| text!("unreadable-button").into())
    }

    /// Which action it is, whoever does it and when.
    pub fn intent(&self) -> String {
        format!("{}|{}", self.kind.tag, write_values(&self.values))
    }

    /// Of all that it would roll and cost now, with the costs of the `entry` that it pays for.
    pub(super) fn stamp_now(
        &self,
        actor: Option<&LoadedCharacter>,
        entry: Option<&Entry>,
    ) -> Stamp {
        let quote = actor.and_then(|actor| self.action().ok()?.quote(actor).ok());
        let entry = entry.map(|entry| (entry.id, &entry.costs));
        Stamp::of(&format!("{} {quote:?} {entry:?}", self.intent()))
    }

    /// Anyone may roll the same dice, but not as another player's character.
    pub fn for_another_player(mut self) -> Result<Self, Refusal> {
        if self.header.character.take().is_some() && self.kind.tag != RollCheck::KIND.tag {
            return Err(text!("not-your-character").into());
        }
        self.header.stamp = None;
        Ok(self)
    }

    /// For a button of another player's. `theirs` is the presser's own character.
    pub fn for_presser(mut self, theirs: Option<CharacterId>) -> Result<Self, Refusal> {
        if !self.action()?.is_for_any_presser() {
            return self.for_another_player();
        }
        self.header.character = theirs;
        self.header.stamp = None;
        Ok(self)
    }

    pub fn write(&self) -> String {
        format!("{}|{}", self.header.write(), self.intent())
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('|');
        Some(Self {
            header: Header::read(&mut fields)?,
            kind: CATALOG.action(fields.next()?)?,
            values: fields.map(read_value).collect::<Option<_>>()?,
        })
    }
}
