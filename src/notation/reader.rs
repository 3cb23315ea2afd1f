//! Reading checks that may use variables.

use super::characters::{trim, without_backticks};
use super::line::check_length;
use super::random_tables::RandomTables;
use super::{BookRows, Cause, Dialect, Line, Mistake, NamedChecks, Parsed, Scanner, Variables};
use crate::odds::Meter;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub dialect: Dialect,
    pub meter: &'a Meter,
    /// The player's own, or a palette's.
    pub variables: &'a Variables,
    pub presets: Option<&'a dyn NamedChecks>,
    /// Their names and variables come before the player's own.
    pub character: Option<&'a dyn NamedChecks>,
    /// The group's. A check is given them only when it is rolled or weighed.
    pub rows: &'a BookRows,
    pub tables: &'a RandomTables,
}

impl<'a> Reader<'a> {
    pub fn new(dialect: Dialect, meter: &'a Meter) -> Self {
        Self {
            dialect,
            meter,
            variables: Variables::none(),
            presets: None,
            character: None,
            rows: BookRows::none(),
            tables: RandomTables::none(),
        }
    }

    pub fn with_variables(self, variables: &'a Variables) -> Self {
        Self { variables, ..self }
    }

    pub fn with_presets(self, presets: Option<&'a impl NamedChecks>) -> Self {
        match presets {
            Some(presets) => Self {
                presets: Some(presets),
                variables: presets.variables(),
                ..self
            },
            None => self,
        }
    }

    pub fn with_character(self, character: Option<&'a impl NamedChecks>) -> Self {
        Self {
            character: character.map(|character| character as &dyn NamedChecks),
            ..self
        }
    }

    pub fn with_rows(self, rows: &'a BookRows) -> Self {
        Self { rows, ..self }
    }

    pub fn with_tables(self, tables: &'a RandomTables) -> Self {
        Self { tables, ..self }
    }

    pub fn in_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Reads a check that may use variables, but no names.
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
        let spent = self.meter.spend(scanner.work());
        scanner.blame(0, spent.map_err(|_| Cause::TooMuchWork))?;
        read
    }

    pub(super) fn expand(self, text: &str) -> Parsed<String> {
        check_length(trim(text), self.dialect)?;
        let mut expanded = text.to_owned();
        let of_character = self.character.map(NamedChecks::variables);
        for variables in of_character.into_iter().chain([self.variables]) {
            expanded = match variables.expand(&expanded, self.meter) {
                Ok(expanded) => expanded.text,
                Err(error) => return Err(Mistake::at_start(text, error, self.dialect)),
            };
        }
        Ok(expanded)
    }
}
