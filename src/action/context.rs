//! What an action runs on: a working copy of the character, and the dice.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fetched::Fetched;
use crate::answer::{Games, Refusal};
use crate::character::{Change, Changed, LoadedCharacter};
use crate::notation::{NamedChecks, Reader, Variable};
use crate::odds::{Dice, Exhausted, Meter};

/// A character, with the changes that have been made to them so far.
#[derive(Clone)]
pub struct CharacterDraft {
    pub before: Arc<LoadedCharacter>,
    pub now: Arc<LoadedCharacter>,
    pub changes: Vec<Changed>,
}

impl CharacterDraft {
    pub fn new(character: Arc<LoadedCharacter>) -> Self {
        Self {
            before: Arc::clone(&character),
            now: character,
            changes: Vec::new(),
        }
    }

    /// Each change works the character's variables out again.
    fn spend(&self, meter: &Meter) -> Result<(), Exhausted> {
        meter.spend(5000 + 2000 * self.now.variables().iter().len())
    }

    pub fn change(&mut self, change: &Change, meter: &Meter) -> Result<(), Refusal> {
        self.spend(meter)?;
        let (after, changed) = self.now.changed(change)?;
        self.now = Arc::new(after);
        let mut marked = None;
        if let (Change::Set { .. } | Change::Define(_), Changed::Value(value)) = (change, &changed)
            && let Some(mark) = self.now.known(&value.name).and_then(|known| known.mark)
        {
            marked = value.new.as_ref().map(|new| Variable {
                name: mark.to_owned(),
                value: new.to_string(),
            });
        }
        self.changes.push(changed);
        match marked {
            Some(variable) => self.change(&Change::Define(variable), meter),
            None => Ok(()),
        }
    }

    /// `since` has the changes that have been made after it, and still stand.
    pub fn take_back(
        &mut self,
        changed: &Changed,
        since: &[&Changed],
        meter: &Meter,
    ) -> Result<(), Refusal> {
        self.spend(meter)?;
        meter.spend(200 * since.len())?;
        let (after, reverse) = self.now.without(changed, since)?;
        self.now = Arc::new(after);
        self.changes.push(reverse);
        Ok(())
    }

    /// With the changes of a draft that began where this one stands.
    pub fn extend(&mut self, later: &Self) {
        self.now = Arc::clone(&later.now);
        self.changes.extend(later.changes.iter().cloned());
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
    pub actor: Option<CharacterDraft>,
    /// The id of the actor's entry that is being rolled, whose costs a roll pays.
    pub entry: Option<u32>,
    /// The name that it is rolled by.
    pub name: String,
    /// What its reply is headed with, which for a follow-up is the name of the roll that it follows.
    pub heading: &'a str,
    /// The counter lines of other entries, which the roll pays too.
    pub other_costs: Vec<String>,
    /// The statuses that it takes off whoever made the roll that it follows, who may be the actor's ally.
    pub lifted_from_roller: &'static [&'static str],
    /// BCDice's replies that the command has yet to use, and the dice in those that this action has.
    pub fetched: &'a [Fetched],
    pub remote_faces: Vec<i32>,
}

impl<'a> ActionContext<'a> {
    pub fn new(
        games: &'a dyn Games,
        reader: Reader<'a>,
        remembered: &'a BTreeMap<String, String>,
        dice: &'a mut dyn Dice,
        actor: Option<Arc<LoadedCharacter>>,
    ) -> Self {
        Self {
            games,
            reader,
            remembered,
            meter: reader.meter,
            dice,
            actor: actor.map(CharacterDraft::new),
            entry: None,
            name: String::new(),
            heading: "",
            other_costs: Vec::new(),
            lifted_from_roller: &[],
            fetched: &[],
            remote_faces: Vec::new(),
        }
    }

    /// As the action has left them so far.
    pub fn acting(&self) -> Option<Arc<LoadedCharacter>> {
        Some(Arc::clone(&self.actor.as_ref()?.now))
    }

    /// For what only a character can do.
    pub fn own_character(&self) -> Result<Arc<LoadedCharacter>, Refusal> {
        Ok(self.acting().ok_or_else(|| text!("character-needed"))?)
    }

    pub fn change_actor(&mut self, change: &Change) -> Result<(), Refusal> {
        let actor = self
            .actor
            .as_mut()
            .ok_or_else(|| text!("character-needed"))?;
        actor.change(change, self.meter)
    }
}
