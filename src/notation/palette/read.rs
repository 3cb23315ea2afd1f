//! Reading a palette: its lines, then its variables, then its checks.

use std::collections::HashSet;

use super::checks::Gatherer;
use super::lines::definition;
use super::marks::NAME_MARK;
use super::{BYTES, Note, Palette, PaletteError, Setting, Skipped, VARIABLES, Written, game};
use crate::notation::characters::{tidy, trim};
use crate::notation::{Mistake, Reader, Variable, Variables, may_use_variables};
use crate::odds::limits::{Limit, OutOfRange};

const LINES: Limit = Limit::new("palette-lines", 0, 25_000);
const LINES_WITH_VARIABLES: Limit = Limit::new("palette-lines-with-variables", 0, 1000);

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
            .as_deref()
            .and_then(|name| known.dialect.grammar_called(name))
            // Tools name the default game where nobody has chosen one.
            .filter(|game| game.name != known.dialect.default.name);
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
