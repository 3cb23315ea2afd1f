//! What a game knows about its characters. One that knows nothing keeps their checks and counters as they are.
//!
//! The rules are asked about a loaded character, who holds them, so that struct is here too.

use serde_json::{Map, Value as Json};
use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::Document;
use super::{Character, Entry, KnownCounter, Sheet, Tier};
use crate::notation::{Cause, Check, Dialect, Implied, Line, Names, Parsed, Variables};
use crate::odds::Meter;

pub trait CharacterRules: Sync {
    /// The first is the one that a session's recap charts.
    fn counters(&self) -> &'static [KnownCounter] {
        &[]
    }

    /// What BCDice calls the game, as ユドナリウム's files do.
    fn dice_bots(&self) -> &'static [&'static str] {
        &[]
    }

    /// Reads the JSON of a site that keeps this game's sheets. `None` for any other JSON.
    fn read_sheet(&self, _: &Map<String, Json>) -> Option<Document> {
        None
    }

    /// Whether a value of this name shows that a sheet with only ordinary dice is this game's.
    fn is_signature(&self, _name: &str) -> bool {
        false
    }

    fn is_mark(&self, name: &str) -> bool {
        self.counters().iter().any(|known| known.mark == Some(name))
    }

    /// The skill in a formula that is nothing but a roll against it, such as `CC<=60`.
    fn skill_in(&self, _formula: &str) -> Option<i32> {
        None
    }

    /// The counter that a check of this name is rolled against.
    fn counter_rolled_by(&self, _name: &str) -> Option<&'static KnownCounter> {
        None
    }

    /// What a word means as the value of the variable with this key, such as 5 for a dragon's `月`.
    fn value_named(&self, _key: &str, _word: &str) -> Option<String> {
        None
    }

    /// The game's own words in a stat block, each with the name that it is kept under.
    fn stat_words(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    fn finish_stat_block(&self, _: &mut Sheet) {}

    /// Whether `derive` sets the variable of this key.
    fn is_derived(&self, _key: &str, _: &Variables) -> bool {
        false
    }

    /// Sets the variables that follow from the counters.
    fn derive(&self, _: &mut Variables) {}

    /// Whether `tier` can tell when this condition holds. A check under any other gets a name of its own.
    fn understands(&self, _condition: &str) -> bool {
        false
    }

    /// The position of the tier that holds now.
    fn tier(&self, _: &[Tier], _: &LoadedCharacter) -> usize {
        0
    }

    /// Adds what the rules give every check, unless its formula has that already.
    fn complete(
        &self,
        check: Check,
        _formula: &str,
        _: &LoadedCharacter,
        _: &Meter,
    ) -> Parsed<Check> {
        Ok(check)
    }

    /// Whether a check is an attack, where its sheet doesn't say.
    fn is_attack(&self, _name: &str, _: &Check) -> bool {
        false
    }

    /// An attack, with what the sheet says elsewhere about its damage.
    fn armed(&self, check: Check, _: &LoadedCharacter, _: &Meter) -> Check {
        check
    }

    /// A check that is no attack, without what a buff has given it that only an attack can have.
    fn disarmed(&self, check: Check) -> Check {
        check
    }

    /// A check that any character of the game can roll, whatever their sheet lists: `1/1D6`.
    fn shorthand(&self, _typed: &str, _: &LoadedCharacter, _: &Meter) -> Option<Parsed<Line>> {
        None
    }

    /// What a name that the sheet doesn't list means, such as an untrained skill.
    fn implied(&self, _name: &str, _: &LoadedCharacter) -> Option<Implied> {
        None
    }

    /// The value that a name would be rolled on, for telling a player whose sheet lacks it.
    fn needs(&self, _name: &str) -> Option<&'static str> {
        None
    }

    /// Refuses a named check that would be rolled on a guess.
    fn vet(
        &self,
        _name: &str,
        _: Option<&Entry>,
        _: &Check,
        _: &LoadedCharacter,
    ) -> Result<(), Cause> {
        Ok(())
    }
}

/// For a game that knows nothing of its characters, and for presets.
pub struct NoRules;

impl CharacterRules for NoRules {}

/// Each game that has something to say, by its name.
pub type Games<'a> = &'a [(&'static str, &'static dyn CharacterRules)];

/// A character as they now stand, in their game.
#[derive(Clone)]
pub struct LoadedCharacter {
    pub character: Character,
    pub rules: &'static dyn CharacterRules,
    /// How the sheet's formulas are read.
    pub(super) dialect: Dialect,
    /// The channel's values for remembered options, which hold where the character has none.
    pub(super) remembered: BTreeMap<String, String>,
    pub(super) names: Arc<Names>,
    pub(super) variables: Variables,
}
