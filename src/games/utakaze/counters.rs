//! What a character's counters mean in this game.

use super::hope::{RerollCost, STARTING_HOPE};
use super::notation::GRAMMAR;
use crate::answer::question::Named;
use crate::character::{KnownCounter, LoadedCharacter};

/// Every face is as likely, so one who hasn't named their dragon loses nothing by calling this one.
pub const USUAL_DRAGON: i32 = 6;

pub const HOPE: KnownCounter = KnownCounter::new(&["希望", "hope"]).assuming(STARTING_HOPE);
pub const DRAGON: KnownCounter =
    KnownCounter::new(&["龍のダイス", "竜のダイス", "龍", "竜", "龍ダイス", "dragon"])
        .assuming(USUAL_DRAGON);

/// `None` unless the character is of this game.
pub fn hope_of(character: Option<&LoadedCharacter>) -> Option<i32> {
    character
        .filter(|who| who.game() == GRAMMAR.name)?
        .number(HOPE.name())
}

/// Their own rule, or else that of the channel that they are in.
pub fn reroll_cost_of(who: Option<&LoadedCharacter>) -> RerollCost {
    let rule = who.and_then(|who| who.text(RerollCost::OPTION));
    rule.and_then(RerollCost::named).unwrap_or_default()
}
