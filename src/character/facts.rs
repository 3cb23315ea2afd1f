//! What a game declares about its sheets, which is the same for every character.

use super::KnownCounter;
use crate::notation::{Dialect, Variable, name_key};

pub struct SheetFacts {
    /// The first is the one that a session's recap charts.
    pub counters: &'static [KnownCounter],
    /// The counter that a bare cost raises, and that an effect's threshold is about.
    pub effects_paid_in: Option<&'static KnownCounter>,
    /// Whether a value shows that a sheet with only ordinary dice is this game's.
    pub is_signature: fn(&Variable) -> bool,
    /// Whether the game reads a value of this name, beside its `stat_words`. An enemy's counters are unused but for these.
    pub is_read: fn(&str) -> bool,
    /// Whether the game's own part of the dashboard shows the variable of this name.
    pub is_shown_by_game: fn(&str) -> bool,
    /// Whether one member's pass of the check with this text is enough for the whole party.
    pub one_pass_serves_all: fn(&str) -> bool,
    /// Whether a line of chat is one that a GM writes for the players to roll.
    pub is_said_to_the_table: fn(&str, Dialect) -> bool,
    /// Whether a check of this name is a skill, which can meet a difficulty or, on a sheet that marks no attack, be one.
    pub is_skill: fn(&str) -> bool,
    /// Whether a value of this name is one of the game's usual skills, and so no counter.
    pub is_usual_skill: fn(&str) -> bool,
    /// Whether any check attacks once it has a target, so that a sheet marks none.
    pub attacks_with_any_check: bool,
    /// Whether a dodge may be a number, and no check.
    pub has_fixed_dodge: bool,
    /// The game's own words in a stat block, each with the name that it is kept under.
    pub stat_words: &'static [(&'static str, &'static str)],
    /// The names that any character can type, for autocomplete.
    pub usual_names: &'static [&'static str],
}

impl SheetFacts {
    pub const NONE: Self = Self {
        counters: &[],
        effects_paid_in: None,
        is_signature: |_| false,
        is_read: |_| false,
        is_shown_by_game: |_| false,
        one_pass_serves_all: |_| false,
        is_said_to_the_table: |_, _| false,
        is_skill: |_| true,
        is_usual_skill: |_| false,
        attacks_with_any_check: false,
        has_fixed_dodge: false,
        stat_words: &[],
        usual_names: &[],
    };

    /// The name that one of its `stat_words` is kept under: `肉体` for `body`.
    pub fn kept_name(&self, word: &str) -> Option<&'static str> {
        let key = name_key(word);
        let found = self.stat_words.iter().find(|(own, _)| *own == key);
        found.map(|&(_, kept)| kept)
    }

    pub fn is_mark(&self, name: &str) -> bool {
        self.counters.iter().any(|known| known.mark == Some(name))
    }
}
