//! Reading checks that may use a player's presets and variables.

use super::characters::{fold, tidy, trim};
use super::line::{Prefixes, check_length, without_backticks};
use super::{
    Dialect, Library, Line, Mistake, NAME_LENGTH, Parsed, Preset, REPEATS, Scanner, Vintage,
    comment, may_use_variables,
};

/// Room for `S` and `repeat20`, with spaces.
const LONGEST_PREFIX: usize = 12;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub library: &'a Library,
    pub dialect: Dialect,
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
    is_separator(c) || " +-@<>=≥≤≠!".contains(fold(c))
}

impl<'a> Reader<'a> {
    pub fn new(library: &'a Library, dialect: Dialect) -> Self {
        Self { library, dialect }
    }

    /// Whether a check, or a list of them, means the same whatever presets a player has.
    pub fn needs_no_library(text: &str, dialect: Dialect) -> bool {
        let first_notation = dialect.of_vintage(Vintage::FIRST);
        !may_use_variables(text)
            && text
                .split(is_separator)
                .all(|item| Line::parse(item, first_notation).is_ok())
    }

    /// Reads a check, or a preset's name with what adjusts it: `必殺技+2>=30`, `x3 必殺技`.
    ///
    /// No name that reads as a check can be saved. So one that does now is older than that
    /// keyword, and comes before it.
    pub fn read(self, text: &str) -> Parsed<Line> {
        let as_formula = self.read_formula(text);
        if self.library.presets().len() == 0 {
            return as_formula;
        }
        let first_notation = Self {
            dialect: self.dialect.of_vintage(Vintage::FIRST),
            ..self
        };
        if first_notation.read_formula(text).is_ok() {
            return as_formula;
        }
        check_length(text, self.dialect)?;
        let text = without_backticks(text);
        match self.find_preset(&text) {
            Some(mention) => self.read_mention(&text, &mention),
            None => as_formula,
        }
    }

    /// Reads a check that may use variables.
    pub fn read_formula(self, text: &str) -> Parsed<Line> {
        Line::parse(&self.expand(text)?, self.dialect)
    }

    /// What a preset comes to, before any adjustment.
    pub fn read_preset(self, preset: &Preset) -> Parsed<Line> {
        Self {
            dialect: self.dialect.of_vintage(Vintage::FIRST),
            ..self
        }
        .read_formula(&preset.check)
    }

    fn expand(self, text: &str) -> Parsed<String> {
        check_length(trim(text), self.dialect)?;
        match self.library.variables.expand(text) {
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
            if may_follow_name(next)
                && trim(name).len() == end
                && let Some(preset) = self.library.preset(name)
            {
                longest = Some((preset, end));
            }
        }
        longest
    }

    fn read_mention(self, text: &str, mention: &Mention) -> Parsed<Line> {
        let saved = self.read_preset(mention.preset)?;
        let (name, adjustment) = text.split_at(mention.end);
        let expanded = format!("{name}{}", self.expand(adjustment)?);
        let mut scanner = Scanner::new(&expanded, self.dialect.playing_default());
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
