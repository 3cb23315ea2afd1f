//! Chat palettes, as ゆとシート and ココフォリア write them: checks with names, and `//name=value` lines.

mod checks;
mod combos;
mod export;
mod game;
mod lines;
mod marks;
mod names;
mod rules;

pub use combos::Combo;
pub use export::export;
pub use names::{FreeNames, check_name};
pub use rules::PaletteRules;

use std::collections::HashSet;

use super::characters::{tidy, trim};
use super::{Mistake, Preset, Reader, Variable, Variables, may_use_variables};
use crate::odds::limits::{Limit, OutOfRange};
use checks::Gatherer;
use lines::definition;
use marks::NAME_MARK;

pub const PRESETS: Limit = Limit::new("presets", 0, 500);
pub const VARIABLES: Limit = Limit::new("variables", 0, 500);

const LINES: Limit = Limit::new("palette-lines", 0, 25_000);
const LINES_WITH_VARIABLES: Limit = Limit::new("palette-lines-with-variables", 0, 1000);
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
}

/// What the file round a palette says about it.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub game: Option<&'static str>,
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

fn written_lines(text: &str) -> Result<Vec<Written>, OutOfRange> {
    BYTES.check_count(text.len())?;
    let text = text.replace("\r\n", "\n");
    let mut lines = Vec::new();
    let mut with_variables = 0;
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if trim(line).is_empty() {
            continue;
        }
        let text = tidy(line);
        if may_use_variables(&text) && definition(&text).is_none() && !text.starts_with(NAME_MARK) {
            with_variables += 1;
        }
        if !text.is_empty() {
            let follows_gap = lines
                .last()
                .is_some_and(|last: &Written| last.number + 1 < number);
            lines.push(Written {
                number,
                text,
                follows_gap,
            });
        }
        LINES.check_count(lines.len())?;
    }
    LINES_WITH_VARIABLES.check_count(with_variables)?;
    Ok(lines)
}

impl Palette {
    /// `known` holds the variables that the player has already; the palette's own come first.
    pub fn parse(text: &str, setting: &Setting, known: Reader) -> Result<Self, PaletteError> {
        let lines = written_lines(text)?;
        let said = setting
            .game
            .and_then(|name| known.dialect.grammar_named(name));
        let game = said.unwrap_or_else(|| game::of_lines(&lines, known.dialect));
        let dialect = known.dialect.playing(game);
        let mut palette = Self {
            game: game.name,
            notes: setting.notes.clone(),
            ..Self::default()
        };
        palette.read_variables(&lines, setting, known)?;

        let variables = known.variables.with(&palette.variables);
        if let Some(name) = variables.circular() {
            return Err(PaletteError::Circular(name.to_owned()));
        }

        let reader = Reader::new(dialect, known.meter).with_variables(&variables);
        Gatherer::new(&mut palette, reader).gather(&lines)?;
        palette.skipped.sort_by_key(|skipped| skipped.number);
        Ok(palette)
    }

    fn read_variables(
        &mut self,
        lines: &[Written],
        setting: &Setting,
        reader: Reader,
    ) -> Result<(), PaletteError> {
        let mut defined = Vec::new();
        for line in lines {
            let Some((name, value)) = definition(&line.text) else {
                continue;
            };
            match Variable::new(name, value) {
                Ok(variable) => defined.push(variable),
                Err(cause) => self.skipped.push(Skipped {
                    number: line.number,
                    mistake: Mistake::at_start(&line.text, cause, reader.dialect),
                }),
            }
        }
        if !setting.first_definition_holds {
            defined.reverse();
        }
        let mut variables = Variables::default();
        let mut noted = HashSet::new();
        for variable in defined.into_iter().chain(setting.variables.iter().cloned()) {
            VARIABLES.check_count(variables.iter().len())?;
            match variables.get(&variable.name) {
                None => {
                    variables.set(variable);
                }
                Some(used) if used.value == variable.value || !noted.insert(used.name.clone()) => {}
                Some(used) => self.notes.push(Note::DefinedTwice {
                    used: used.clone(),
                    unused: variable.value,
                }),
            }
        }
        VARIABLES.check_count(variables.iter().len())?;
        self.variables = variables.into();
        Ok(())
    }
}
