//! What a game declares about its sheets, which is the same for every character.

use super::KnownCounter;

pub struct SheetFacts {
    /// The first is the one that a session's recap charts.
    pub counters: &'static [KnownCounter],
    /// What BCDice calls the game, as ユドナリウム's files do.
    pub dice_bots: &'static [&'static str],
    /// Whether a value of this name shows that a sheet with only ordinary dice is this game's.
    pub is_signature: fn(&str) -> bool,
    /// The game's own words in a stat block, each with the name that it is kept under.
    pub stat_words: &'static [(&'static str, &'static str)],
    /// The names that any character can type, for autocomplete.
    pub usual_names: &'static [&'static str],
}

impl SheetFacts {
    pub const NONE: Self = Self {
        counters: &[],
        dice_bots: &[],
        is_signature: |_| false,
        stat_words: &[],
        usual_names: &[],
    };

    pub fn is_mark(&self, name: &str) -> bool {
        self.counters.iter().any(|known| known.mark == Some(name))
    }
}
