//! Reading checks that may use a player's presets and variables.

use super::characters::{read_number, trim};
use super::line::{check_length, without_backticks};
use super::mentions::{Fit, Mention};
use super::{
    Cause, Dialect, Library, Line, Mistake, NamedChecks, Origin, Parsed, Preset, Scanner, Vintage,
    may_use_variables,
};
use crate::odds::Meter;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub library: &'a Library,
    pub dialect: Dialect,
    pub meter: &'a Meter,
    /// Its names and variables come before the library's.
    pub character: Option<&'a dyn NamedChecks>,
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | '，' | '、' | '､' | ';' | '；' | '\n' | '\r' | '\u{2028}'
    )
}

/// `3 2D6` is how other bots repeat a roll.
fn repeated(text: &str) -> Option<String> {
    let (count, check) = text.split_once(char::is_whitespace)?;
    Some(format!("x{} {check}", read_number(count)?))
}

impl<'a> Reader<'a> {
    pub fn new(library: &'a Library, dialect: Dialect, meter: &'a Meter) -> Self {
        Self {
            library,
            dialect,
            meter,
            character: None,
        }
    }

    pub fn lent_by(self, character: Option<&'a impl NamedChecks>) -> Self {
        Self {
            character: character.map(|character| character as &dyn NamedChecks),
            ..self
        }
    }

    pub fn in_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Whether a check, or a list of them, means the same whatever presets a player has.
    pub fn needs_no_library(self, text: &str) -> bool {
        let first_notation = self.in_dialect(self.dialect.of_vintage(Vintage::FIRST));
        !may_use_variables(text)
            && text
                .split(is_separator)
                .all(|item| first_notation.read_formula(item).is_ok())
    }

    /// Reads a check, or a preset's name with what adjusts it: `必殺技+2>=30`, `x3 必殺技`.
    ///
    /// A preset's name comes before any keyword that the first notation didn't have.
    pub fn read(self, text: &str) -> Parsed<Line> {
        check_length(trim(text), self.dialect)?;
        let bare = without_backticks(text);
        match self.mention(&bare) {
            Some(mention) => self.read_mention(&bare, &mention),
            None => self
                .read_formula(text)
                .map_err(|mistake| self.with_guess(mistake)),
        }
    }

    /// Which of the character's checks `read` would take the text for.
    pub fn lent(self, text: &str) -> Option<usize> {
        self.character?;
        check_length(trim(text), self.dialect).ok()?;
        self.mention(&without_backticks(text))?.lent()
    }

    fn mention(self, text: &str) -> Option<Mention<'a>> {
        let first_notation = self.in_dialect(self.dialect.of_vintage(Vintage::FIRST));
        if !self.has_names() || first_notation.read_formula(text).is_ok() {
            return None;
        }
        let whole = self.find_name(text, Fit::WholeName);
        if whole.is_none() && self.character.is_some() && self.read_formula(text).is_err() {
            return self.find_name(text, Fit::PartOfName);
        }
        whole
    }

    /// Puts a check that was probably meant in place of a bare "no".
    fn with_guess(self, mistake: Mistake) -> Mistake {
        let of_games = self
            .dialect
            .grammars
            .iter()
            .filter_map(|grammar| grammar.guess);
        for guess in of_games.chain([repeated as fn(&str) -> _]) {
            if let Some(meant) = guess(&mistake.text)
                && let Ok(line) = self.read_formula(&meant)
            {
                return Mistake {
                    cause: Cause::Suggesting(line.to_typed(self.dialect)),
                    ..mistake
                };
            }
        }
        mistake
    }

    /// Reads a check that may use variables.
    pub fn read_formula(self, text: &str) -> Parsed<Line> {
        let expanded = self.expand(text)?;
        self.parse(&without_backticks(&expanded))
            .map(|(line, _)| line)
    }

    /// Also gives the byte offset at which the check ends.
    pub(super) fn parse(self, text: &str) -> Parsed<(Line, usize)> {
        check_length(text, self.dialect)?;
        let mut scanner = Scanner::new(text, self.dialect);
        let read = Line::read(&mut scanner);
        scanner.blame(
            0,
            self.meter
                .spend(scanner.work())
                .map_err(|_| Cause::TooMuchWork),
        )?;
        read
    }

    /// What a preset comes to, before any adjustment.
    pub fn read_preset(self, preset: &Preset) -> Parsed<Line> {
        let dialect = Origin::dialect(preset.origin.as_ref(), self.dialect);
        Self::new(self.library, dialect, self.meter).read_formula(&preset.check)
    }

    pub(super) fn expand(self, text: &str) -> Parsed<String> {
        check_length(trim(text), self.dialect)?;
        let mut expanded = text.to_owned();
        let lent = self.character.map(NamedChecks::variables);
        for variables in lent.into_iter().chain([&self.library.variables]) {
            expanded = match variables.expand(&expanded, self.meter) {
                Ok(expanded) => expanded.text,
                Err(error) => return Err(Mistake::at_start(text, error, self.dialect)),
            };
        }
        Ok(expanded)
    }
}
