//! What a game knows about its characters. One that knows nothing keeps their checks and counters as they are.

use super::files::Document;
use super::{KnownCounter, LoadedCharacter, Tier};
use crate::notation::{Check, Line, Parsed, Variables};
use crate::odds::Meter;
use serde_json::{Map, Value as Json};

pub trait CharacterRules: Sync {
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

    /// Whether `derive` sets the variable of this key.
    fn is_derived(&self, _key: &str) -> bool {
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

    /// A check that any character of the game can roll, whatever their sheet lists: `1/1D6`.
    fn shorthand(&self, _typed: &str, _: &LoadedCharacter, _: &Meter) -> Option<Parsed<Line>> {
        None
    }

    /// The name of the check that is rolled by a character who lacks this one.
    fn stand_in_for(&self, _name: &str) -> Option<&'static str> {
        None
    }
}

/// For a game that knows nothing of its characters, and for presets.
pub struct NoRules;

impl CharacterRules for NoRules {}
