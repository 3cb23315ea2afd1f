//! What a game knows about its characters. One that knows nothing keeps their checks and counters as they are.

use super::files::Document;
use super::{Playing, Tier};
use crate::notation::{Check, Parsed, Variables, name_key};
use crate::odds::Meter;
use serde_json::{Map, Value as Json};

/// A counter that the game gives a meaning to.
pub struct KnownCounter {
    /// The first is the one that it gets where the sheet has none. The last is in English, and
    /// is the name of the options that it fills.
    pub names: &'static [&'static str],
    /// Every character has it, and this is its value where the sheet gives none.
    pub assumed: Option<i32>,
    pub may_be_negative: bool,
}

impl KnownCounter {
    pub const fn new(names: &'static [&'static str]) -> Self {
        Self {
            names,
            assumed: None,
            may_be_negative: false,
        }
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_called(&self, name: &str) -> bool {
        let key = name_key(name);
        self.names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&key))
    }
}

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
    fn tier(&self, _: &[Tier], _: &Playing) -> usize {
        0
    }

    /// Adds what the rules give every check, unless its formula has that already.
    fn complete(&self, check: Check, _formula: &str, _: &Playing, _: &Meter) -> Parsed<Check> {
        Ok(check)
    }

    /// The check that a deed of the game's would roll for this text, to show while it is typed.
    fn check_of_deed(&self, _typed: &str, _: &Playing) -> Option<Check> {
        None
    }

    /// The name of the check that is rolled by a character who lacks this one.
    fn stand_in_for(&self, _name: &str) -> Option<&'static str> {
        None
    }
}
