//! What the engine asks a game about one of its characters.

use std::sync::Arc;

use crate::answer::offer::Intent;
use crate::answer::question::Question;
use crate::answer::{Answer, Offer, Refusal, Text, Value};
use crate::character::{Change, CharacterRules, Entry, LoadedCharacter, NoRules};
use crate::notation::{Check, Line};
use crate::odds::{Dice, Meter, Outcome};

/// A member of the party.
#[derive(Clone)]
pub enum PartyMember {
    /// A check that was entered, with the member's name as its comment.
    Check(Line),
    Character(Arc<LoadedCharacter>),
}

impl PartyMember {
    pub fn name(&self) -> &str {
        match self {
            Self::Check(line) => &line.comment,
            Self::Character(who) => who.name(),
        }
    }
}

/// Those whom a GM's question is about.
#[derive(Clone, Default)]
pub struct Lineup {
    pub party: Vec<PartyMember>,
    /// The boss first.
    pub enemies: Vec<Arc<LoadedCharacter>>,
    /// Whether the enemies are the channel's fight's, which only its GM may hear of.
    pub is_secret: bool,
    /// For each of the party and each enemy, their turns that are gone in the round that is under way. Empty before a fight.
    pub party_turns_gone: Vec<i32>,
    pub enemy_turns_gone: Vec<i32>,
    /// Whether the party was typed into the question, as stat blocks.
    pub is_typed: bool,
}

impl Lineup {
    pub fn is_channels(&self) -> bool {
        !self.party.is_empty() && !self.is_typed
    }
}

/// One roll of a character's, whose own costs are paid.
pub struct FinishedRoll<'a> {
    pub check: &'a Check,
    pub outcome: &'a Outcome,
    pub entry: Option<&'a Entry>,
    pub who: &'a LoadedCharacter,
    /// What it was rolled by. Empty for a formula.
    pub name: &'a str,
    pub dice: &'a mut dyn Dice,
}

/// Something that a sheet leaves open, and that only its player knows.
pub struct Doubt {
    pub question: Text,
    pub answers: Vec<Offer>,
    /// The option whose value it leaves unknown, if any.
    pub option: Option<&'static str>,
}

impl Doubt {
    pub fn add_to(self, answer: &mut Answer) {
        answer.say(self.question);
        answer.offers.extend(self.answers);
    }
}

/// What a game has to say about its characters.
pub trait CharacterAdvice: CharacterRules {
    /// A counter's value with its unit.
    fn shown(&self, _counter: &str, value: Value) -> Value {
        value
    }

    /// What follows from a change, and what may be done about it.
    fn follows(
        &self,
        _before: &LoadedCharacter,
        _after: &LoadedCharacter,
        _: &Meter,
        _: &mut Answer,
    ) {
    }

    fn doubts(&self, _: &LoadedCharacter) -> Vec<Doubt> {
        Vec::new()
    }

    /// Says how a name came to the check that it is now.
    fn explain(
        &self,
        _name: &str,
        _: Option<&Entry>,
        _: &LoadedCharacter,
        _: &Meter,
        _: &mut Answer,
    ) {
    }

    /// How often they can pay to reroll one check. `None` where the game puts no price on that.
    fn most_rerolls(&self, _: &LoadedCharacter) -> Option<i32> {
        None
    }

    /// What the roll does to the character. It may also say so, and offer what they may do next.
    fn after_roll(&self, _: FinishedRoll, _: &Meter, _: &mut Answer) -> Vec<Change> {
        Vec::new()
    }

    /// A typed check's next repeat, where it was typed for the character as they stood at `first`.
    fn repeated(&self, check: &Check, _first: &LoadedCharacter, _now: &LoadedCharacter) -> Check {
        check.clone()
    }

    /// Adds the game's lines and buttons to the dashboard.
    fn dashboard(&self, _: &LoadedCharacter, _: &Meter, _: &mut Answer) {}

    /// What the game lets any character do by name, such as entering a scene.
    fn action_called(&self, _typed: &str, _: &LoadedCharacter) -> Option<Intent> {
        None
    }

    /// For a roll that needs a choice first: the question that weighs it, and has the buttons.
    fn question_called(&self, _typed: &str, _: &LoadedCharacter, _: &Meter) -> Option<Question> {
        None
    }

    /// For a check that their sheet lacks: the action that asks for its value, and then rolls it.
    fn completing(&self, _typed: &str, _: &LoadedCharacter) -> Option<Intent> {
        None
    }

    /// The roll by which a skill of theirs may grow after a session.
    fn growth(&self, _skill: &str, _: &LoadedCharacter) -> Option<Intent> {
        None
    }

    /// Fills options that take more than one of the character's values.
    fn fill(&self, _: &mut Question, _: &LoadedCharacter, _: &Meter) -> Result<(), Refusal> {
        Ok(())
    }

    /// Notes in a question what follows from whom it is about.
    fn fill_party(&self, _: &mut Question, _: &Lineup) {}
}

impl CharacterAdvice for NoRules {}
