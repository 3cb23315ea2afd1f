//! What a game declares about its fights.

use super::reaction::Reaction;
use crate::answer::{Kind, Text};
use crate::character::KnownCounter;
use crate::notation::name_key;

pub struct FightStyle {
    /// The counters that damage may come off, beside HP.
    pub life: &'static [&'static str],
    /// The counters that are taken off an enemy's sheet, since only a character has them.
    pub not_for_enemies: &'static [KnownCounter],
    /// Those of the `D` in an effect's `HP+2D`.
    pub usual_sides: i32,
    /// Each side rolls a die for which goes first, in every round.
    pub sides_roll_for_order: bool,
    /// Both sides roll the same kind of check, and either may win.
    pub is_opposed: bool,
    /// By how much the winner has won matters.
    pub counts_margin: bool,
    pub has_cover: bool,
    /// A dodge is rolled against the attack's total, as its target.
    pub dodges_against_total: bool,
    /// The game's own word for a dodge.
    pub dodge: Option<fn() -> Text>,
    /// The tags of the actions that may follow a roll before an attack's damage.
    pub follow_ups: &'static [&'static str],
    /// Whether a word is what a player types in place of pressing one of those.
    pub is_a_follow_up: fn(&str) -> bool,
    /// A second way to roll a called check.
    pub other_way: Option<NamedCheck>,
    /// The question that tells the GM how the fight will go from here.
    pub forecast: Option<&'static Kind>,
}

/// A button, and what it adds to a check.
#[derive(Clone, Copy)]
pub struct NamedCheck {
    pub label: fn() -> Text,
    /// What a player may type in place of pressing it.
    pub names: &'static [&'static str],
    /// Rule words, of which the first that the roller can use is taken.
    pub words: &'static [&'static str],
}

impl NamedCheck {
    /// Whether a text is only its name, in either language.
    pub fn is_called(&self, text: &str) -> bool {
        self.names.contains(&name_key(text).as_str())
    }
}

impl FightStyle {
    /// The board, targets, and damage typed by hand.
    pub const PLAIN: Self = Self {
        life: &[],
        usual_sides: 10,
        not_for_enemies: &[],
        sides_roll_for_order: false,
        is_opposed: false,
        counts_margin: false,
        has_cover: false,
        dodges_against_total: false,
        dodge: None,
        follow_ups: &[],
        is_a_follow_up: |_| false,
        other_way: None,
        forecast: None,
    };

    pub fn label_of(&self, reaction: Reaction) -> Text {
        match (reaction, self.dodge) {
            (Reaction::Dodge, Some(own_word)) => own_word(),
            _ => reaction.label(),
        }
    }
}
