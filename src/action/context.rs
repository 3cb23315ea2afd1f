//! What an action runs on: working copies of the characters, and the dice.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::answer::{Games, Refusal};
use crate::character::{Change, Changed, CharacterRef, LoadedCharacter};
use crate::notation::{NamedChecks, Reader, Variable};
use crate::odds::{Dice, Meter};

/// A character whom an action may change.
pub struct Participant {
    pub who: CharacterRef,
    pub before: Arc<LoadedCharacter>,
    pub now: Arc<LoadedCharacter>,
    pub changes: Vec<Changed>,
}

impl Participant {
    pub fn new(who: CharacterRef, character: Arc<LoadedCharacter>) -> Self {
        Self {
            who,
            before: Arc::clone(&character),
            now: character,
            changes: Vec::new(),
        }
    }

    pub fn change(&mut self, change: &Change, meter: &Meter) -> Result<(), Refusal> {
        // Each change works the character's variables out again.
        meter.spend(5000 + 2000 * self.now.variables().iter().len())?;
        let (after, changed) = self.now.changed(change)?;
        self.now = Arc::new(after);
        let mark = self.now.known(&changed.name).and_then(|known| known.mark);
        let is_set = matches!(change, Change::Set { .. } | Change::Define(_));
        let marked = mark
            .zip(changed.new.as_ref())
            .filter(|_| is_set)
            .map(|(name, value)| Variable {
                name: name.to_owned(),
                value: value.to_string(),
            });
        self.changes.push(changed);
        if let Some(variable) = marked {
            self.change(&Change::Define(variable), meter)?;
        }
        Ok(())
    }
}

pub struct ActionContext<'a> {
    pub games: &'a dyn Games,
    /// Knows the player's presets and the channel's game, but no character.
    pub reader: Reader<'a>,
    /// The games' options that the channel has set.
    pub remembered: &'a BTreeMap<String, String>,
    pub meter: &'a Meter,
    pub dice: &'a mut dyn Dice,
    /// The character who acts, if any does.
    pub actor: Option<CharacterRef>,
    pub participants: Vec<Participant>,
    /// The id of the actor's entry that is being rolled, whose costs a roll pays.
    pub entry: Option<u32>,
    /// The name that it is rolled by.
    pub name: String,
    /// What its reply is headed with, which for a follow-up is the name of the roll that it follows.
    pub heading: &'a str,
    /// The counter lines of other entries, which the roll pays too.
    pub other_costs: Vec<String>,
}

impl ActionContext<'_> {
    /// As the action has left them so far.
    pub fn character(&self, who: CharacterRef) -> Option<Arc<LoadedCharacter>> {
        let found = self.participants.iter().find(|each| each.who == who)?;
        Some(Arc::clone(&found.now))
    }

    pub fn acting(&self) -> Option<Arc<LoadedCharacter>> {
        self.character(self.actor?)
    }

    /// For what only a character can do.
    pub fn own_character(&self) -> Result<Arc<LoadedCharacter>, Refusal> {
        self.acting()
            .ok_or_else(|| text!("character-needed").into())
    }

    pub fn change(&mut self, who: CharacterRef, change: &Change) -> Result<(), Refusal> {
        let found = self.participants.iter_mut().find(|each| each.who == who);
        found
            .ok_or_else(|| text!("character-gone"))?
            .change(change, self.meter)
    }

    pub fn change_actor(&mut self, change: &Change) -> Result<(), Refusal> {
        self.change(self.actor.ok_or_else(|| text!("character-needed"))?, change)
    }
}
