//! Where a check's bonus dice come from: from the bot, or from a variable that the player kept by hand.

use super::counters::{self, ENCROACHMENT};
use super::palettes::cut;
use crate::character::{Entry, LoadedCharacter};
use crate::notation::{NamedChecks, Variables, name_key, read_number, references};
use crate::odds::Meter;

/// What palettes call the bonus dice.
pub const NAMES: [&str; 7] = [
    "侵蝕率ダイスボーナス",
    "侵蝕率D",
    "侵蝕ダイス修正",
    "侵蝕率ボーナス",
    "侵蝕D",
    "侵食率D",
    "EDB",
];
/// One of these may be the bonus dice, or any other dice.
const UNCLEAR_NAMES: [&str; 6] = [
    "ダイスボーナス",
    "db",
    "eb",
    "ボーナス",
    "ボーナスダイス",
    "dボーナス",
];
/// The player's answer: the name of the variable that is the bonus, or `none`.
pub const ANSWER: &str = "bonus_variable";

pub fn is_bonus(key: &str, variables: &Variables) -> bool {
    let says_so = (key.contains("侵蝕") || key.contains("侵食"))
        && (key.contains("ダイス")
            || key.contains("ボーナス")
            || key.ends_with('d')
            || key.ends_with("db"));
    says_so
        || key == "edb"
        || variables
            .get(ANSWER)
            .is_some_and(|answer| name_key(&answer.value) == key)
}

#[derive(Clone, PartialEq)]
pub enum Bonus {
    /// The formula has none.
    Added,
    InVariable,
    /// The palette has a sum of its own for it.
    WorkedOut,
    /// The variable of this name may be it, and the player hasn't said.
    Unclear(String),
}

fn is_unclear(key: &str, variables: &Variables) -> bool {
    UNCLEAR_NAMES.contains(&key)
        && variables.get(ANSWER).is_none()
        && variables
            .get(key)
            .is_some_and(|variable| read_number(&variable.value).is_some())
}

/// `None` for a formula that is no check of this game.
pub fn in_formula(formula: &str, who: &LoadedCharacter, meter: &Meter) -> Option<Bonus> {
    let variables = who.variables();
    let is_kept = |key: &str| {
        is_bonus(key, variables) || is_unclear(key, variables) || ENCROACHMENT.is_called(key)
    };
    let expanded = variables.expand_except(formula, &is_kept, meter)?;
    let mut bonus = Bonus::Added;
    for name in references(cut(&expanded)?.dice) {
        if is_bonus(&name_key(name), variables) {
            return Some(Bonus::InVariable);
        } else if ENCROACHMENT.is_called(name) {
            bonus = Bonus::WorkedOut;
        } else if is_unclear(&name_key(name), variables) && bonus == Bonus::Added {
            bonus = Bonus::Unclear(name.to_owned());
        }
    }
    Some(bonus)
}

/// The variable in an entry's dice that may or may not be the bonus.
pub fn unclear_in(entry: &Entry, who: &LoadedCharacter) -> Option<String> {
    match in_formula(
        &who.tier(entry)?.formula,
        who,
        &Meter::new(Meter::AUTOCOMPLETE),
    )? {
        Bonus::Unclear(name) => Some(name),
        _ => None,
    }
}

/// Whether the dice would differ with the player's answer.
pub fn matters(name: &str, who: &LoadedCharacter) -> bool {
    who.number(name) != Some(0) && counters::bonus_dice(who) > 0
}
