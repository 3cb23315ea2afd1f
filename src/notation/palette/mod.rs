//! Chat palettes, as ゆとシート and ココフォリア write them: checks with names, and `//name=value` lines.

mod checks;
mod combos;
mod export;
mod game;
mod lines;
mod marks;
mod names;
mod read;
mod rules;

pub use combos::Combo;
pub use export::export;
pub use names::{FreeNames, check_name};
pub use rules::PaletteRules;

use super::{Mistake, Preset, Variable};
use crate::odds::limits::{Limit, OutOfRange};

pub const PRESETS: Limit = Limit::new("presets", 0, 500);
pub const VARIABLES: Limit = Limit::new("variables", 0, 500);
pub const BYTES: Limit = Limit::new("palette-size", 0, 256 * 1024);

#[derive(Clone, Debug, Default)]
pub struct Palette {
    /// The name of the game that it was read as.
    pub game: &'static str,
    pub presets: Vec<Preset>,
    pub combos: Vec<Combo>,
    pub variables: Vec<Variable>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<Note>,
    /// How many headings and lines of chatter there were.
    pub passed_over: usize,
    /// The first of those that are no heading.
    pub chatter: Vec<String>,
    pub asides: Vec<Aside>,
}

/// A word such as `装甲無視`, on a line whose comment isn't kept.
#[derive(Clone, Debug)]
pub struct Aside {
    /// The name of the combo or the preset that it is about.
    pub about: String,
    pub word: String,
}

/// A choice that was made in reading, which the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    DefinedTwice {
        used: Variable,
        unused: String,
    },
    NoCheck {
        combo: String,
    },
    GeneralPower(Variable),
    /// A counter whose value is no whole number.
    NoNumber(Variable),
    /// The names of the words on a sheet that no check uses.
    NotKept(Vec<String>),
    /// Lines of a character's palette that are only words.
    Chatter(Vec<String>),
}

/// What the file round a palette says about it.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    /// Its name, or BCDice's id for it.
    pub game: Option<String>,
    /// The palette's own come before these.
    pub variables: Vec<Variable>,
    /// Tools differ on which of two definitions holds.
    pub first_definition_holds: bool,
    pub notes: Vec<Note>,
}

/// A line that was meant as a check or a variable, but isn't one.
#[derive(Clone, Debug)]
pub struct Skipped {
    pub number: usize,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaletteError {
    OutOfRange(OutOfRange),
    Circular(String),
    TooMuchWork,
}

impl From<OutOfRange> for PaletteError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

/// A line that isn't blank, in the form that is kept.
pub(super) struct Written {
    number: usize,
    text: String,
    follows_gap: bool,
}
