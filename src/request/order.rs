//! An action that a command or a button asks for, with whose it is.

use super::codec::{Coded, Decoder, Encoder};
use super::context::ReadContext;
use super::given::read_the_rest;
use super::ids::{EventId, Id};
use crate::action::{Action, ActionKind, Asked, RollCheck, TypedAction};
use crate::answer::question::Given;
use crate::answer::{Intent, Refusal, clip};
use crate::character::{CharacterId, CharacterRef, Entry, LoadedCharacter, fingerprint};
use crate::games::CATALOG;
use crate::notation::tidy;
use crate::odds::Meter;

const LONGEST_NAME: usize = 200;

/// A short hash of what a player was shown, which tells whether it still holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub i64);

impl Stamp {
    pub fn of(shown: &str) -> Self {
        Self(i64::from(fingerprint(shown)) % 36_i64.pow(5))
    }
}

impl Coded for Stamp {
    fn write(&self, out: &mut Encoder) {
        self.0.write(out);
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        i64::read(input).map(Self)
    }
}

/// What the buttons of both questions and actions carry.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The roll or the question that it follows from. A copy or an edit of a message has the same.
    pub origin: EventId,
    /// The owner's character whom it is about.
    pub character: Option<CharacterId>,
    /// Whose roll it follows, once another player has taken it over to pay for it.
    pub roller: Option<CharacterRef>,
    /// `None` for what is typed, which promised nothing.
    pub stamp: Option<Stamp>,
    /// What its reply is headed with.
    pub name: String,
}

impl Header {
    /// For what follows from nothing earlier.
    pub fn new(character: Option<CharacterId>, name: &str) -> Self {
        Self::following(EventId::random(), character, name)
    }

    pub fn following(origin: EventId, character: Option<CharacterId>, name: &str) -> Self {
        Self {
            origin,
            character,
            roller: None,
            stamp: None,
            name: clip(name, LONGEST_NAME),
        }
    }
}

coded!(struct Header { origin, character, roller, stamp, name });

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

    /// What `/roll` was given, and whether it is secret. It follows from nothing, and has no origin.
    pub fn typed(text: &str, around: &ReadContext, meter: &Meter) -> Result<(Self, bool), Refusal> {
        let who = around.character.as_deref();
        let typed = TypedAction::read(text, around.preset_reader(meter), who, &*CATALOG)?;
        let character = who
            .filter(|_| typed.is_characters)
            .map(|who| who.character.id);
        let header = Header::following(EventId::default(), character, &typed.name);
        Ok((Self::new(typed.intent, header)?, typed.is_secret))
    }

    pub fn action(&self) -> Result<Box<dyn Action>, Refusal> {
        (self.kind.build)(&self.values).ok_or_else(|| text!("unreadable-button").into())
    }

    /// `None` for one that can be done as it is.
    pub fn asks(&self) -> Option<Asked> {
        self.action().ok()?.asks()
    }

    /// For a form's id, which has no room for a long heading.
    pub fn shortened(mut self) -> Self {
        self.header.name = clip(&self.header.name, 20);
        self
    }

    /// With the answer to what it asks.
    pub fn answered(mut self, answers: &[String]) -> Self {
        let answer = answers
            .first()
            .map(|answer| tidy(answer))
            .filter(|answer| !answer.is_empty());
        if let (Some(_), Some(answer), Some(last)) = (self.asks(), answer, self.values.last_mut()) {
            *last = Given::Word(answer);
            self.header.stamp = None;
        }
        self
    }

    /// Whoever does it, and when.
    pub fn is_same_action(&self, other: &Self) -> bool {
        self.kind.tag == other.kind.tag && self.values == other.values
    }

    fn write_action(&self, out: &mut Encoder) {
        out.field(self.kind.tag);
        for value in &self.values {
            value.write(out);
        }
    }

    /// Which action it is, whoever does it and when.
    pub fn action_code(&self) -> String {
        let mut out = Encoder::default();
        self.write_action(&mut out);
        out.finish()
    }

    /// Of all that it would roll and cost now, with the costs of the `entry` that it pays for.
    pub fn stamp_now(&self, actor: Option<&LoadedCharacter>, entry: Option<&Entry>) -> Stamp {
        let quote = actor.and_then(|actor| self.action().ok()?.quote(actor).ok());
        let entry = entry.map(|entry| (entry.id, &entry.costs));
        Stamp::of(&format!("{} {quote:?} {entry:?}", self.action_code()))
    }

    /// Anyone may roll the same dice, but not as another player's character.
    pub fn for_another_player(mut self) -> Result<Self, Refusal> {
        if self.header.character.take().is_some() && self.kind.tag != RollCheck::KIND.tag {
            return Err(text!("not-your-character").into());
        }
        self.header.stamp = None;
        Ok(self)
    }

    /// For a button that was made for `owner`. `theirs` is the presser's own character.
    pub fn for_presser(self, owner: Id, theirs: Option<CharacterId>) -> Result<Self, Refusal> {
        if !self.action()?.is_for_any_presser() {
            return self.for_another_player();
        }
        // No character has the id 0, so that a roll without one is never taken for the presser's.
        let roller = CharacterRef {
            user: owner,
            id: self.header.character.unwrap_or(0),
        };
        Ok(self.paid_by(theirs, Some(roller)))
    }

    pub fn paid_by(mut self, payer: Option<CharacterId>, roller: Option<CharacterRef>) -> Self {
        self.header.roller = self.header.roller.or(roller);
        self.header.character = payer;
        self.header.stamp = None;
        self
    }
}

impl std::fmt::Debug for Order {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.encoded())
    }
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.is_same_action(other)
    }
}

impl Coded for Order {
    fn write(&self, out: &mut Encoder) {
        self.header.write(out);
        self.write_action(out);
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        Some(Self {
            header: Header::read(input)?,
            kind: CATALOG.action(input.field()?)?,
            values: read_the_rest(input)?,
        })
    }
}
