//! Declaring a game's notation, and choosing which games' words a text is read with.

use super::characters::name_key;
use super::{
    Cause, Check, Dialect, GameLabel, Grammar, Head, Keyword, NotationVersion, Parsed, Scanner,
};
use crate::odds::expression::{D66Order, Rounding};

impl Keyword {
    pub const fn new(
        letters: &'static str,
        since: NotationVersion,
        read: fn(&mut Scanner, Head) -> Parsed<Check>,
    ) -> Self {
        Self {
            letters,
            since,
            read,
            follows_arithmetic: false,
        }
    }

    pub const fn after_arithmetic(self) -> Self {
        Self {
            follows_arithmetic: true,
            ..self
        }
    }
}

impl Grammar {
    pub const fn new(name: &'static str, keywords: &'static [Keyword]) -> Self {
        Self {
            name,
            keywords,
            labels: &[],
            rule_words: &[],
            unsupported: &[],
            implied_options: &[],
            bare_die: 6,
            bare_d66: D66Order::AsRolled,
            rounding: Rounding::Down,
            bare_pool: None,
            read_unmarked: None,
            guess: None,
            doubt: None,
            palette: None,
            bcdice_id: None,
            local: None,
        }
    }

    pub fn label(&self) -> GameLabel {
        match self.local {
            Some(local) => GameLabel::Listed(local.listing()),
            None => GameLabel::Named(self.name),
        }
    }

    /// Whether this is its name, or BCDice's id for it, in any letter case or width.
    pub fn is_called(&self, typed: &str) -> bool {
        let key = name_key(typed);
        let mut names = self.bcdice_id.into_iter().chain([self.name]);
        names.any(|name| name.eq_ignore_ascii_case(&key))
    }

    pub fn implied(&self, option: &str) -> Option<i32> {
        let found = self
            .implied_options
            .iter()
            .find(|(name, _)| *name == option);
        found.map(|&(_, value)| value)
    }
}

impl Dialect {
    pub fn playing(self, played: &'static Grammar) -> Self {
        Self { played, ..self }
    }

    pub fn playing_default(self) -> Self {
        self.playing(self.default)
    }

    pub fn of_version(self, version: NotationVersion) -> Self {
        Self { version, ..self }
    }

    /// Every game, the one that is played before the rest.
    pub fn played_first(self) -> impl Iterator<Item = &'static Grammar> {
        std::iter::once(self.played).chain(self.grammars.iter().copied())
    }

    /// Whether the text simply isn't a check, as opposed to a check with a mistake in it.
    pub fn is_no_check(self, cause: &Cause) -> bool {
        let mut unsupported = self.played_first().flat_map(|grammar| grammar.unsupported);
        matches!(
            cause,
            Cause::NotACheck | Cause::BookTable | Cause::Unsupported(_)
        ) || unsupported.any(|(_, named)| named == cause)
    }

    /// For a name that somebody typed.
    pub fn grammar_called(self, typed: &str) -> Option<&'static Grammar> {
        let mut grammars = self.grammars.iter().copied();
        grammars.find(|grammar| grammar.is_called(typed))
    }

    pub fn grammar_named(self, name: &str) -> Option<&'static Grammar> {
        self.grammars
            .iter()
            .copied()
            .find(|grammar| grammar.name == name)
    }
}
