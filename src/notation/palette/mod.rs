//! Chat palettes, as ゆとシート and ココフォリア write them: checks with names, and `//name=value` lines.

mod export;
mod lines;
mod marks;
mod names;

pub use export::export;
pub use names::check_name;

use super::characters::{tidy, trim};
use super::line::check_length;
use super::{
    Cause, Library, Mistake, Origin, Parsed, Preset, Reader, Variable, Variables, may_use_variables,
};
use crate::odds::limits::{Limit, OutOfRange};
use lines::{definition, heading_of, is_meant_as_check, read_entry};
use marks::{NAME_MARK, read_origin_line};
use names::FreeNames;

pub const PRESETS: Limit = Limit::new("presets", 0, 500);
pub const VARIABLES: Limit = Limit::new("variables", 0, 500);

const LINES: Limit = Limit::new("palette-lines", 0, 25_000);
const LINES_WITH_VARIABLES: Limit = Limit::new("palette-lines-with-variables", 0, 1000);
pub const BYTES: Limit = Limit::new("palette-size", 0, 256 * 1024);

#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub presets: Vec<Preset>,
    pub variables: Vec<Variable>,
    pub skipped: Vec<Skipped>,
    /// How many headings and lines of chatter there were.
    pub passed_over: usize,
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
struct Written {
    number: usize,
    text: String,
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
            lines.push(Written { number, text });
        }
        LINES.check_count(lines.len())?;
    }
    LINES_WITH_VARIABLES.check_count(with_variables)?;
    Ok(lines)
}

impl Palette {
    /// `known` holds the variables that the player has already; the palette's own come first.
    pub fn parse(text: &str, known: Reader) -> Result<Self, PaletteError> {
        let lines = written_lines(text)?;
        let mut palette = Self::default();
        palette.read_variables(&lines, known)?;

        let mut library = Library::default();
        library.variables = known.library.variables.clone();
        for variable in &palette.variables {
            library.variables.set(variable.clone());
        }
        if let Some(name) = library.variables.circular() {
            return Err(PaletteError::Circular(name.to_owned()));
        }

        palette.read_checks(
            &lines,
            Reader {
                library: &library,
                ..known
            },
        )?;
        palette.skipped.sort_by_key(|skipped| skipped.number);
        Ok(palette)
    }

    fn read_variables(&mut self, lines: &[Written], reader: Reader) -> Result<(), OutOfRange> {
        let mut variables = Variables::default();
        for line in lines {
            let Some((name, value)) = definition(&line.text) else {
                continue;
            };
            match Variable::new(name, value) {
                Ok(variable) => {
                    variables.set(variable);
                }
                Err(cause) => self.skipped.push(Skipped {
                    number: line.number,
                    mistake: Mistake::at_start(&line.text, cause, reader.dialect),
                }),
            }
        }
        VARIABLES.check_count(variables.iter().len())?;
        self.variables = variables.iter().cloned().collect();
        Ok(())
    }

    fn read_checks(&mut self, lines: &[Written], here: Reader) -> Result<(), PaletteError> {
        let mut reader = here;
        let mut origin = Some(Origin::from(here.dialect));
        let mut names = FreeNames::new(reader.dialect);
        let mut heading = String::new();
        let mut name_for_next = None;
        for Written { number, text } in lines {
            here.meter
                .spend(200 + 30 * text.len())
                .map_err(|_| PaletteError::TooMuchWork)?;
            let given_name = name_for_next.take();
            if definition(text).is_some() {
                continue;
            }
            if let Some(marked) = read_origin_line(text) {
                origin = marked;
                reader = here.in_dialect(Origin::dialect(origin.as_ref(), here.dialect));
                continue;
            }
            if given_name.is_none()
                && let Some(name) = text.strip_prefix(NAME_MARK)
            {
                name_for_next = Some(name);
                continue;
            }
            let read = if let Some(name) = given_name
                && (may_use_variables(text) || reader.read_formula(text).is_ok())
            {
                named_as_it_stands(name, text, reader)
            } else if is_meant_as_check(text, reader) {
                read_entry(text, reader)
            } else {
                self.passed_over += 1;
                heading = heading_of(text).unwrap_or(heading);
                continue;
            };
            match read {
                Ok(preset) => {
                    let name = names.take(&preset.name, &heading);
                    self.presets.push(Preset {
                        name,
                        check: preset.check,
                        origin: origin.clone(),
                    });
                }
                Err(mistake) if mistake.cause == Cause::TooMuchWork => {
                    return Err(PaletteError::TooMuchWork);
                }
                Err(mistake) => self.skipped.push(Skipped {
                    number: *number,
                    mistake,
                }),
            }
            PRESETS.check_count(self.presets.len())?;
        }
        Ok(())
    }
}

/// Taken even if a variable's present value makes it fail.
fn named_as_it_stands(name: &str, check: &str, reader: Reader) -> Parsed<Preset> {
    check_length(check, reader.dialect)?;
    Ok(Preset {
        name: tidy(name),
        check: check.to_owned(),
        origin: Some(reader.dialect.into()),
    })
}

/// Whether a library is within the limits, so that it can be kept and its export imported.
pub fn check_library(library: &Library) -> Result<(), PaletteError> {
    PRESETS.check_count(library.presets().len())?;
    VARIABLES.check_count(library.variables.iter().len())?;
    BYTES.check_count(library.bytes())?;
    match library.variables.circular() {
        Some(name) => Err(PaletteError::Circular(name.to_owned())),
        None => Ok(()),
    }
}
