//! Names that stand for checks: a player's presets, and their character's checks.

use super::characters::{fold, key_work, name_key, tidy, trim};
use super::line::Prefixes;
use super::reader::is_separator;
use super::{
    Cause, Line, Mistake, NAME_LENGTH, NamedChecks, Parsed, Preset, REPEATS, Reader, Scanner,
    comment,
};

/// Room for `S` and `repeat20`, with spaces.
const LONGEST_PREFIX: usize = 12;

#[derive(Clone)]
enum Meaning<'a> {
    Preset(&'a Preset),
    Lent(&'a dyn NamedChecks, usize),
    /// A part of all these names.
    Unclear(Vec<&'a str>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    WholeName,
    PartOfName,
}

/// A name, as it stands in a text.
pub(super) struct Mention<'a> {
    prefixes: Prefixes,
    meaning: Meaning<'a>,
    /// The byte offset at which the name ends.
    pub end: usize,
}

impl Mention<'_> {
    /// Its position among the character's checks, if it is one of those.
    pub fn lent(&self) -> Option<usize> {
        match self.meaning {
            Meaning::Lent(_, position) => Some(position),
            _ => None,
        }
    }
}

fn may_follow_name(c: char) -> bool {
    is_separator(c) || " +-@<>=≥≤≠![".contains(fold(c))
}

impl<'a> Reader<'a> {
    pub(super) fn has_names(self) -> bool {
        self.library.presets().len() > 0 || self.character.is_some()
    }

    /// The name that the text begins with, behind any prefixes.
    pub(super) fn find_name(self, text: &str, fit: Fit) -> Option<Mention<'a>> {
        if !self.has_names() {
            return None;
        }
        for (start, _) in text.char_indices().take(LONGEST_PREFIX) {
            if let Some(prefixes) = Prefixes::of(&text[..start], self.dialect)
                && let Some((meaning, length)) = self.longest_name(&text[start..], fit)
            {
                return Some(Mention {
                    prefixes,
                    meaning,
                    end: start + length,
                });
            }
        }
        None
    }

    /// What the longest name that `text` begins with means, and the length of that name.
    fn longest_name(self, text: &str, fit: Fit) -> Option<(Meaning<'a>, usize)> {
        let characters = text.char_indices().chain([(text.len(), ' ')]);
        let lent = self
            .character
            .map_or(0, |character| character.names().count());
        let mut longest = None;
        // Half-width kana take two characters for one.
        for (end, next) in characters.take(2 * NAME_LENGTH.max as usize) {
            let name = &text[..end];
            if !may_follow_name(next) || trim(name).len() != end || end == 0 {
                continue;
            }
            self.meter
                .spend(3 * key_work(&name_key(name)) + 50 * lent)
                .ok()?;
            let meaning = match fit {
                Fit::WholeName => self.called(name),
                Fit::PartOfName => self.partly_called(name),
            };
            if let Some(meaning) = meaning {
                longest = Some((meaning, end));
            }
        }
        longest
    }

    fn called(self, name: &str) -> Option<Meaning<'a>> {
        if let Some(character) = self.character
            && let Some(position) = character.names().called(name)
        {
            return Some(Meaning::Lent(character, position));
        }
        self.library.preset(name).map(Meaning::Preset)
    }

    fn partly_called(self, part: &str) -> Option<Meaning<'a>> {
        // The start of a mistyped check is no name.
        if part.starts_with(|c| fold(c).is_ascii_digit()) {
            return None;
        }
        let character = self.character?;
        let names = character.names();
        match &names.holding(part)[..] {
            [] => None,
            [only] => Some(Meaning::Lent(character, *only)),
            several => Some(Meaning::Unclear(
                several.iter().map(|&at| names.shown(at)).collect(),
            )),
        }
    }

    pub(super) fn read_mention(self, text: &str, mention: &Mention) -> Parsed<Line> {
        let (shown, saved) = match &mention.meaning {
            Meaning::Preset(preset) => (preset.name.as_str(), self.read_preset(preset)?),
            Meaning::Lent(character, position) => (
                character.names().shown(*position),
                character.read(*position, self.meter)?,
            ),
            Meaning::Unclear(names) => {
                return Err(Mistake::at_start(
                    text,
                    Cause::UnclearName(names.join(" / ")),
                    self.dialect,
                ));
            }
        };
        let (name, adjustment) = text.split_at(mention.end);
        let expanded = format!("{name}{}", self.expand(adjustment)?);
        let mut scanner = Scanner::new(&expanded, self.dialect);
        scanner.seek(mention.end);
        scanner.meant = saved.check.grammar();
        let check = saved.check.adjusted(&mut scanner)?;
        let typed_comment = comment::read(&mut scanner)?;

        let repeats = mention.prefixes.repeats.unwrap_or(1) * saved.repeats;
        let words = format!("{shown} {} {typed_comment}", saved.comment);
        Ok(Line {
            secret: mention.prefixes.secret || saved.secret,
            repeats: scanner.blame(0, REPEATS.check(repeats))?,
            check,
            comment: tidy(&words.replace("  ", " ")),
        })
    }
}
