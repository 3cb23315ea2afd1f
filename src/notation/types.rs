//! The types that are defined in terms of each other: a grammar reads a check from a scanner,
//! which holds the grammars, and a check names its grammar.
//!
//! Their methods are in `grammar`, `scanner`, `keywords` and `check`.

use std::any::Any;
use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

use super::palette::PaletteRules;
use super::{
    BookRows, Cause, Label, Listing, MissingRows, NotationVersion, Parsed, Printed, RuleWord,
};
use crate::odds::Rules;
use crate::odds::expression::{D66Order, Rounding};

/// The letters that mark a game's check.
pub struct Keyword {
    /// In upper case.
    pub letters: &'static str,
    pub since: NotationVersion,
    /// Reads what follows the letters.
    pub read: fn(&mut Scanner, Head) -> Parsed<Check>,
    /// Arithmetic before the letters is all the count, and needs no brackets.
    pub follows_arithmetic: bool,
}

pub struct Grammar {
    /// The game's name in settings and in message keys. It is stored, so it never changes.
    pub name: &'static str,
    pub keywords: &'static [Keyword],
    pub labels: &'static [Label],
    pub rule_words: &'static [RuleWord],
    /// Commands of other bots that are refused by name, in upper case, and the cause to give.
    pub unsupported: &'static [(&'static [&'static str], Cause)],
    /// What a question's option is, by its name, when it is left out where this game is played.
    pub implied_options: &'static [(&'static str, i32)],
    /// The sides of a `2D` where this game is played.
    pub bare_die: i32,
    pub bare_d66: D66Order,
    /// Of a division that doesn't say, where this game is played.
    pub rounding: Rounding,
    /// The keyword that a bare number in a list of checks is a pool of, where this game is played.
    pub bare_pool: Option<&'static str>,
    /// Reads a check that has no keyword, where this game is played.
    pub read_unmarked: Option<fn(&mut Scanner) -> Parsed<Check>>,
    /// Guesses what a mistyped check of this game was meant to be.
    pub guess: Option<fn(&str) -> Option<String>>,
    /// For ordinary dice that are typed where no game is played: why this game's players may mean something else by them.
    pub doubt: Option<fn(&str, Dialect) -> Option<Cause>>,
    pub palette: Option<&'static dyn PaletteRules>,
    /// What BCDice calls the game, where that is not exactly its `name`.
    pub bcdice_id: Option<&'static str>,
    /// For a declared game, in place of `keywords`.
    pub local: Option<&'static dyn LocalNotation>,
}

/// Notation that is read only where its game is played, since other games have the same letters.
pub trait LocalNotation: Sync {
    fn listing(&self) -> &Listing;

    /// `None` unless one of its commands stands here. The scanner may then be anywhere.
    fn read(&self, scanner: &mut Scanner) -> Option<Parsed<Check>>;
}

/// All that decides what a text means.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub grammars: &'static [&'static Grammar],
    /// The game that is played where the text was typed. Its keywords come first.
    pub played: &'static Grammar,
    /// What is played where nobody has said.
    pub default: &'static Grammar,
    pub version: NotationVersion,
}

pub(super) struct Symbol {
    pub(super) folded: char,
    /// In bytes, into the text as typed.
    pub(super) offset: usize,
}

pub struct Scanner<'a> {
    pub(super) text: &'a str,
    /// Each visible character.
    pub(super) symbols: Vec<Symbol>,
    pub position: usize,
    /// How many brackets are open.
    pub(super) depth: usize,
    pub dialect: Dialect,
    /// Of a division that doesn't say.
    pub rounding: Rounding,
    /// False among the numbers of a command that has its own use for a `D`.
    pub reads_dice: bool,
    /// The game whose example a mistake shows.
    pub meant: &'static Grammar,
    /// How many times a character has been looked at.
    pub(super) looks: Cell<usize>,
}

/// What stands before a game's own part: the letters, and the number before them.
#[derive(Clone, Copy)]
pub struct Head {
    pub start: usize,
    pub count: Option<i32>,
    pub letters: &'static str,
}

/// What a game's check type implements.
pub trait GameCheck: Rules + AnyEq + fmt::Debug + Send + Sync {
    fn grammar(&self) -> &'static Grammar;

    /// The one form that reads back as this check.
    fn printed(&self) -> Printed;

    /// Reads what a player typed after a preset's name, such as `+2>=30`, and applies it.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check>;

    /// Whether it is only ordinary dice so far, such as damage, and is its game's check once it has a target.
    fn is_bare_sum(&self) -> bool {
        false
    }

    /// Whether it is a game's own way to roll damage, such as by a power table.
    fn is_damage(&self) -> bool {
        false
    }

    /// The same check with the rows that it looks its dice up in, which its notation never holds. `None` if it needs none.
    fn with_rows(&self, _: &BookRows) -> Result<Option<Check>, MissingRows> {
        Ok(None)
    }
}

/// Equality across types. Every `PartialEq` type has it.
pub trait AnyEq: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> AnyEq for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone, Debug)]
pub struct Check(pub(super) Arc<dyn GameCheck>);
