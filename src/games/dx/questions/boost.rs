//! What a player can do before a roll, and the words for it that several answers share.

use serde::Serialize;

use crate::answer::{Answer, Text};
use crate::games::dx::rules::Tags;
use crate::games::dx::rules::exchange::{MOST_DICE, Worth};

/// Averages closer than this, in HP, are a toss-up.
pub const CLOSE_DAMAGE: f64 = 0.1;
/// Concentrate, which is how most crits get this low, goes no lower.
pub const CONCENTRATE_FLOOR: i32 = 7;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Boost {
    LowerCrit,
    AddDice,
    AddModifier,
    /// Another of the character's combos.
    Combo,
    Titus,
}

#[derive(Clone, Copy, Serialize)]
pub struct BoostedMeans {
    pub lower_crit: Option<f64>,
    pub add_dice: f64,
}

/// When to take dice or a modifier in place of crit −1.
pub fn exchange_rate(worth: Worth) -> Text {
    let dice = worth.dice.filter(|&dice| dice <= f64::from(MOST_DICE));
    match (dice, worth.modifier) {
        (Some(dice), Some(points)) => text!("dx-rate", dice = dice as i32, points = points),
        (Some(dice), None) => text!("dx-rate-dice", dice = dice as i32),
        (None, Some(points)) => text!("dx-rate-modifier", points = points),
        (None, None) => text!("dx-rate-nothing"),
    }
}

/// Any note that an answer about these tags rests on.
pub fn note_tags(tags: Tags, answer: &mut Answer) {
    if tags.fairy > 0 && tags.dominion > 0 {
        answer.footnotes.push(text!("dx-note-fairy-last"));
    }
}
