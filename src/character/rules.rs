//! What a game knows about its characters. One that knows nothing keeps their checks and counters as they are.
//!
//! The rules are asked about a loaded character, who holds them, so that struct is here too.

use serde_json::{Map, Value as Json};
use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::Document;
use super::{Character, Entry, FightState, KnownCounter, Sheet, SheetFacts, Tier};
use crate::notation::{Cause, Check, Dialect, Implied, Line, Names, Parsed, Variables};
use crate::odds::Meter;

pub trait CharacterRules: Sync {
    fn facts(&self) -> &'static SheetFacts {
        &SheetFacts::NONE
    }

    /// Reads the JSON of a site that keeps this game's sheets. `None` for any other JSON.
    fn read_sheet(&self, _: &Map<String, Json>) -> Option<Document> {
        None
    }

    /// What an entry of this name and formula is rolled against.
    fn rolled_against(&self, _name: &str, _formula: &str) -> RolledAgainst {
        RolledAgainst::default()
    }

    /// What a word means as the value of the variable with this key, such as 5 for a dragon's `月`.
    fn value_named(&self, _key: &str, _word: &str) -> Option<String> {
        None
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

    /// Adds what the rules give every check, unless its formula has that already. One that a player typed has no formula on the sheet.
    fn complete(
        &self,
        check: Check,
        _formula: Option<&str>,
        _: &LoadedCharacter,
        _: &Meter,
    ) -> Parsed<Check> {
        Ok(check)
    }

    /// The word to read in place of a stat block's `label`, where its number means something else beside these others.
    fn relabelled(&self, _label: &str, _others: &[&str]) -> Option<&'static str> {
        None
    }

    /// The names of what a check is rolled on, such as a combo's skill and that skill's ability.
    fn rolled_on(&self, _name: &str, _: Option<&Entry>) -> Vec<String> {
        Vec::new()
    }

    /// Whether a check that was called for without a name, such as a loss of SAN, is the one that goes by this name.
    fn goes_by(&self, _called: &Check, _name: &str) -> bool {
        false
    }

    /// What is added to the level of each of their effects, as they stand.
    fn bonus_levels(&self, _: &LoadedCharacter) -> i32 {
        0
    }

    /// Whether none of an entry's tiers holds now. It can still be rolled by name, but isn't offered.
    fn is_locked(&self, _: &Entry, _: &LoadedCharacter) -> bool {
        false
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

impl dyn CharacterRules + '_ {
    pub fn counters(&self) -> &'static [KnownCounter] {
        self.facts().counters
    }
}

#[derive(Default)]
pub struct RolledAgainst {
    /// The number in a formula that is nothing but a roll against it, such as `CC<=60`.
    pub skill: Option<i32>,
    /// The counter that its name stands for.
    pub counter: Option<&'static KnownCounter>,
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
    /// `None` outside a fight.
    pub in_fight: Option<FightState>,
    pub rules: &'static dyn CharacterRules,
    /// How the sheet's formulas are read.
    pub(super) dialect: Dialect,
    /// The channel's values for remembered options, which hold where the character has none.
    pub(super) remembered: BTreeMap<String, String>,
    pub(super) names: Arc<Names>,
    /// Each of the vocabulary's numbers that their sheet has under another word, with that word.
    pub(super) spellings: Arc<[(&'static str, String)]>,
    pub(super) variables: Variables,
}
