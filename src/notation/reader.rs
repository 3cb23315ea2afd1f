//! Reading checks that may use a player's presets and variables.

use super::characters::{fold, key_work, name_key, read_number, tidy, trim};
use super::line::{Prefixes, check_length, without_backticks};
use super::{
    Cause, Dialect, Library, Line, Mistake, NAME_LENGTH, Origin, Parsed, Preset, REPEATS, Scanner,
    Vintage, comment, may_use_variables,
};
use crate::odds::Meter;

/// Room for `S` and `repeat20`, with spaces.
const LONGEST_PREFIX: usize = 12;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub library: &'a Library,
    pub dialect: Dialect,
    pub meter: &'a Meter,
}

/// A preset's name, as it stands in a text.
pub(super) struct Mention<'a> {
    prefixes: Prefixes,
    preset: &'a Preset,
    /// The byte offset at which the name ends.
    pub end: usize,
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | '，' | '、' | '､' | ';' | '；' | '\n' | '\r' | '\u{2028}'
    )
}

fn may_follow_name(c: char) -> bool {
    is_separator(c) || " +-@<>=≥≤≠![".contains(fold(c))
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
        let as_formula = self.read_formula(text);
        if self.library.presets().len() > 0
            && self
                .in_dialect(self.dialect.of_vintage(Vintage::FIRST))
                .read_formula(text)
                .is_err()
        {
            check_length(text, self.dialect)?;
            let text = without_backticks(text);
            if let Some(mention) = self.find_preset(&text) {
                return self.read_mention(&text, &mention);
            }
        }
        as_formula.map_err(|mistake| self.with_guess(mistake))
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
        self.in_dialect(Origin::dialect(preset.origin.as_ref(), self.dialect))
            .read_formula(&preset.check)
    }

    fn expand(self, text: &str) -> Parsed<String> {
        check_length(trim(text), self.dialect)?;
        match self.library.variables.expand(text, self.meter) {
            Ok(expanded) => Ok(expanded.text),
            Err(error) => Err(Mistake::at_start(text, error, self.dialect)),
        }
    }

    /// The name that the text begins with, behind any prefixes.
    pub(super) fn find_preset(self, text: &str) -> Option<Mention<'a>> {
        if self.library.presets().len() == 0 {
            return None;
        }
        for (start, _) in text.char_indices().take(LONGEST_PREFIX) {
            if let Some(prefixes) = Prefixes::of(&text[..start], self.dialect)
                && let Some((preset, length)) = self.longest_name(&text[start..])
            {
                return Some(Mention {
                    prefixes,
                    preset,
                    end: start + length,
                });
            }
        }
        None
    }

    /// The preset with the longest name that `text` begins with, and the length of that name.
    fn longest_name(self, text: &str) -> Option<(&'a Preset, usize)> {
        let characters = text.char_indices().chain([(text.len(), ' ')]);
        let mut longest = None;
        // Half-width kana take two characters for one.
        for (end, next) in characters.take(2 * NAME_LENGTH.max as usize) {
            let name = &text[..end];
            if !may_follow_name(next) || trim(name).len() != end {
                continue;
            }
            self.meter.spend(2 * key_work(&name_key(name))).ok()?;
            if let Some(preset) = self.library.preset(name) {
                longest = Some((preset, end));
            }
        }
        longest
    }

    fn read_mention(self, text: &str, mention: &Mention) -> Parsed<Line> {
        let saved = self.read_preset(mention.preset)?;
        let (name, adjustment) = text.split_at(mention.end);
        let expanded = format!("{name}{}", self.expand(adjustment)?);
        let mut scanner = Scanner::new(&expanded, self.dialect);
        scanner.seek(mention.end);
        scanner.meant = saved.check.grammar();
        let check = saved.check.adjusted(&mut scanner)?;
        let typed_comment = comment::read(&mut scanner)?;

        let repeats = mention.prefixes.repeats.unwrap_or(1) * saved.repeats;
        let words = format!("{} {} {typed_comment}", mention.preset.name, saved.comment);
        Ok(Line {
            secret: mention.prefixes.secret || saved.secret,
            repeats: scanner.blame(0, REPEATS.check(repeats))?,
            check,
            comment: tidy(&words.replace("  ", " ")),
        })
    }
}
