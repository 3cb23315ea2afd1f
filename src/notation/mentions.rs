//! Reading what a player types: a check, or a name that stands for one, with what adjusts it.

use super::characters::{
    fold, is_separator, key_work, name_key, read_number, tidy, trim, without_backticks,
};
use super::elsewhere::named_game;
use super::line::{Prefixes, check_length};
use super::named::is_of_damage;
use super::{
    Cause, Dialect, Implied, Line, Mistake, NAME_LENGTH, NamedChecks, Parsed, REPEATS, Reader,
    Scanner, may_use_variables,
};

/// Room for `S` and `repeat20`, with spaces.
const LONGEST_PREFIX: usize = 12;

/// A line, and what it took from the character.
pub struct Reading {
    pub line: Line,
    /// The name that the text began with, as the sheet has it. Empty for a formula.
    pub name: String,
    /// The position of the character's check that the text named.
    pub entry: Option<usize>,
    /// The positions of entries that are only a cost, and were joined to it with `+`.
    pub paid_too: Vec<usize>,
    /// Whether it could read otherwise once the character's values have changed.
    pub follows_character: bool,
    /// Whether words that change nothing were typed after a name.
    pub has_comment: bool,
}

impl Reading {
    fn of(line: Line, follows_character: bool) -> Self {
        Self {
            line,
            name: String::new(),
            entry: None,
            paid_too: Vec::new(),
            follows_character,
            has_comment: false,
        }
    }
}

#[derive(Clone)]
enum Meaning<'a> {
    Preset(&'a dyn NamedChecks, usize),
    Entry(&'a dyn NamedChecks, usize),
    /// With the name as it was typed.
    Implied(&'a dyn NamedChecks, Implied, String),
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
    fn entry(&self) -> Option<usize> {
        match self.meaning {
            Meaning::Entry(_, position) | Meaning::Implied(_, Implied::Entry(position, _), _) => {
                Some(position)
            }
            _ => None,
        }
    }
}

pub(super) fn may_follow_name(c: char) -> bool {
    is_separator(c) || " +-*/#@<>=≥≤≠![".contains(fold(c))
}

/// `3 2D6` is how other bots repeat a roll.
fn repeated(text: &str) -> Option<String> {
    let (count, check) = text.split_once(char::is_whitespace)?;
    Some(format!("x{} {check}", read_number(count)?))
}

impl<'a> Reader<'a> {
    /// Reads a check, or a name with what adjusts it: `必殺技+2>=30`, `x3 必殺技`.
    pub fn read(self, text: &str) -> Parsed<Line> {
        self.read_in_full(text).map(|reading| reading.line)
    }

    /// The check is the character's to roll, and so has what their game adds to any check of theirs.
    pub fn read_in_full(self, text: &str) -> Parsed<Reading> {
        let mut reading = self.read_as_written(text)?;
        if let Some(character) = self.character {
            let check = character.complete(reading.line.check.clone(), self.meter)?;
            reading.follows_character |= check != reading.line.check;
            reading.line.check = check;
        }
        Ok(reading)
    }

    /// A name that is the whole text comes first, then the game's shorthand, then a check, then
    /// a name that only begins the text, and last a check of a game that isn't played here.
    pub(super) fn read_as_written(self, text: &str) -> Parsed<Reading> {
        check_length(trim(text), self.dialect)?;
        let (bare, paid_too) = self.without_costs(&without_backticks(text));
        let mut mention = self.find_name(&bare, Fit::WholeName);
        if mention.as_ref().is_none_or(|name| name.end < bare.len()) {
            if let Some((game, check)) = named_game(text, self.dialect) {
                return self
                    .in_dialect(self.dialect.playing(game))
                    .read_as_written(check);
            }
            if let Some(opposed) = self.read_opposed(text) {
                return opposed;
            }
            if let Some(line) = self.read_shorthand(&bare) {
                return Ok(Reading {
                    paid_too,
                    ..Reading::of(line?, true)
                });
            }
            let line = match self.read_typed_formula(&bare) {
                // A name may be older than a declared game's letters.
                Ok(line) if mention.is_some() && line.check.grammar().local.is_some() => None,
                Ok(line) => Some(line),
                Err(_) if mention.is_some() => None,
                Err(mistake) => {
                    mention = self.find_name(&bare, Fit::PartOfName);
                    match mention {
                        Some(_) => None,
                        None => {
                            let read = self.read_as_played_elsewhere(&bare, mistake);
                            Some(read.map_err(|mistake| self.with_guess(mistake))?)
                        }
                    }
                }
            };
            if let Some(line) = line {
                self.refuse_doubtful(&bare, &line)?;
                let follows_character =
                    self.character.is_some() && (may_use_variables(text) || !paid_too.is_empty());
                return Ok(Reading {
                    paid_too,
                    ..Reading::of(line, follows_character)
                });
            }
        }
        let mention =
            mention.ok_or_else(|| Mistake::at_start(text, Cause::NotACheck, self.dialect))?;
        Ok(Reading {
            paid_too,
            ..self.read_mention(&bare, &mention)?
        })
    }

    fn refuse_doubtful(self, text: &str, line: &Line) -> Parsed<()> {
        let Dialect {
            played,
            default,
            grammars,
            ..
        } = self.dialect;
        if played.name != default.name || line.check.grammar().name != default.name {
            return Ok(());
        }
        let mut doubts = grammars.iter().filter_map(|grammar| grammar.doubt);
        match doubts.find_map(|doubt| doubt(text, self.dialect)) {
            Some(cause) => Err(Mistake::at_start(text, cause, self.dialect)),
            None => Ok(()),
        }
    }

    /// Unlike a palette's, its comment may hold rule words.
    pub fn read_typed_formula(self, text: &str) -> Parsed<Line> {
        let expanded = self.expand(text)?;
        check_length(&expanded, self.dialect)?;
        let mut scanner = Scanner::new(&expanded, self.dialect);
        let line = Line::read_without_comment(&mut scanner)?;
        let (check, comment) = self.read_rest(
            line.check.clone(),
            &expanded,
            scanner.offset(scanner.position),
            false,
        )?;
        Ok(Line {
            check,
            comment,
            ..line
        })
    }

    /// Takes out the entries that are only a cost: `構え+一の型` is `一の型`, and pays for both.
    pub(super) fn without_costs(self, text: &str) -> (String, Vec<usize>) {
        let pieces: Vec<_> = text.split(['+', '＋']).collect();
        let Some(character) = self
            .character
            .filter(|character| pieces.len() > 1 && character.names().called(text).is_none())
        else {
            return (text.to_owned(), Vec::new());
        };
        let mut kept = String::new();
        let mut costs = Vec::new();
        for piece in pieces {
            let (name, after) = piece.split_at(
                piece
                    .find(|c| ">≥".contains(fold(c)))
                    .unwrap_or(piece.len()),
            );
            match character
                .names()
                .called(name)
                .filter(|&position| character.is_only_cost(position))
            {
                Some(position) => {
                    costs.push(position);
                    kept += after;
                }
                None if kept.is_empty() => kept += trim(piece),
                None => kept += &format!("+{piece}"),
            }
        }
        if costs.is_empty() || kept.is_empty() {
            (text.to_owned(), Vec::new())
        } else {
            (kept, costs)
        }
    }

    /// Which of the character's entries the text begins with, even one that has no check.
    pub fn entry_named(self, text: &str) -> Option<usize> {
        let bare = without_backticks(text);
        let whole = self.find_name(&bare, Fit::WholeName);
        whole
            .or_else(|| self.find_name(&bare, Fit::PartOfName))?
            .entry()
    }

    /// What follows the name that the text begins with, without any comment.
    pub fn after_name(self, text: &str) -> Option<&str> {
        let name = self
            .find_name(text, Fit::WholeName)
            .or_else(|| self.find_name(text, Fit::PartOfName))?;
        let reading = self.read_mention(text, &name).ok()?;
        let comment = reading.line.comment.strip_prefix(&reading.name)?.trim();
        let rest = trim(&text[name.end..]);
        Some(trim(
            rest.strip_suffix(comment)
                .unwrap_or(rest)
                .trim_end()
                .trim_end_matches(['#', '＃']),
        ))
    }

    /// The same text with each of the names that its own may have been meant for, and those names.
    pub fn near_names(self, text: &str) -> Vec<(String, String)> {
        let text = trim(text);
        let end = text
            .char_indices()
            .find(|&(at, c)| at > 0 && may_follow_name(c) && c != 'ー')
            .map_or(text.len(), |(at, _)| at);
        let (typed, rest) = text.split_at(end);
        let mut found = Vec::new();
        for names in self
            .character
            .into_iter()
            .chain(self.presets)
            .map(NamedChecks::names)
        {
            let near = names
                .near(typed)
                .into_iter()
                .map(|position| names.shown(position));
            found.extend(near.map(|name| (format!("{name}{rest}"), name.to_owned())));
        }
        let tables = self
            .tables
            .holding(typed)
            .into_iter()
            .map(|table| &table.name);
        found.extend(tables.map(|name| (format!("{name}{rest}"), name.clone())));
        found
    }

    /// Each way to take the start of the text for an `S` or an `x3`, with the offset of the rest.
    pub(super) fn each_prefix(self, text: &str) -> impl Iterator<Item = (Prefixes, usize)> {
        let dialect = self.dialect;
        let starts = text.char_indices().take(LONGEST_PREFIX);
        starts.filter_map(move |(start, _)| Some((Prefixes::of(&text[..start], dialect)?, start)))
    }

    pub(super) fn read_shorthand(self, text: &str) -> Option<Parsed<Line>> {
        let character = self.character?;
        self.each_prefix(text).find_map(|(prefixes, start)| {
            let read = character.read_shorthand(&text[start..], self.meter)?;
            let with_rules = |line: Line| {
                let (check, comment) =
                    self.read_rest(line.check, &format!(" {}", line.comment), 0, false)?;
                Ok(Line {
                    secret: prefixes.secret,
                    repeats: prefixes.repeats.unwrap_or(1),
                    check,
                    comment,
                })
            };
            Some(read.and_then(with_rules))
        })
    }

    /// Puts a check that was probably meant in place of a bare "no".
    fn with_guess(self, mistake: Mistake) -> Mistake {
        let name = mistake
            .text
            .split(may_follow_name)
            .next()
            .unwrap_or_default();
        if let Some(value) = self.character.and_then(|character| character.lacks(name)) {
            return Mistake {
                cause: Cause::Lacking(value),
                ..mistake
            };
        }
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

    /// The name that the text begins with, behind any prefixes.
    pub(super) fn find_name(self, text: &str, fit: Fit) -> Option<Mention<'a>> {
        self.character.or(self.presets)?;
        self.each_prefix(text).find_map(|(prefixes, start)| {
            let (meaning, length) = self.longest_name(&text[start..], fit)?;
            Some(Mention {
                prefixes,
                meaning,
                end: start + length,
            })
        })
    }

    /// What the longest name that `text` begins with means, and the length of that name.
    fn longest_name(self, text: &str, fit: Fit) -> Option<(Meaning<'a>, usize)> {
        let characters = text.char_indices().chain([(text.len(), ' ')]);
        let sheets = self.character.into_iter().chain(self.presets);
        let names: usize = sheets.map(|sheet| sheet.names().count()).sum();
        let mut longest = None;
        // Half-width kana take two characters for one.
        for (end, next) in characters.take(2 * NAME_LENGTH.max as usize) {
            let name = &text[..end];
            if !may_follow_name(next) || trim(name).len() != end || end == 0 {
                continue;
            }
            self.meter
                .spend(3 * key_work(&name_key(name)) + 50 * names)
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
            return Some(Meaning::Entry(character, position));
        }
        if let Some(presets) = self.presets
            && let Some(position) = presets.names().called(name)
        {
            return Some(Meaning::Preset(presets, position));
        }
        let character = self.character?;
        Some(Meaning::Implied(
            character,
            character.implied(name)?,
            tidy(name),
        ))
    }

    fn partly_called(self, part: &str) -> Option<Meaning<'a>> {
        // The start of a mistyped check is no name.
        if part.starts_with(|c| fold(c).is_ascii_digit()) {
            return None;
        }
        let character = self.character?;
        let names = character.names();
        let mut alike = names.with_word(part);
        // `拳銃` is the attack, and not the line of its damage.
        let is_damage = |&at: &usize| is_of_damage(names.shown(at));
        if !alike.iter().all(is_damage) {
            alike.retain(|at| !is_damage(at));
        }
        match &alike[..] {
            [] => None,
            [only] => Some(Meaning::Entry(character, *only)),
            several => Some(Meaning::Unclear(
                several.iter().map(|&at| names.shown(at)).collect(),
            )),
        }
    }

    fn read_mention(self, text: &str, mention: &Mention) -> Parsed<Reading> {
        let refuse = |cause| Mistake::at_start(text, cause, self.dialect);
        let (sheet, name, saved) = match &mention.meaning {
            &(Meaning::Preset(sheet, position) | Meaning::Entry(sheet, position)) => (
                sheet,
                sheet.names().shown(position),
                sheet.read(position, self.dialect, self.meter)?,
            ),
            Meaning::Implied(sheet, implied, name) => (
                *sheet,
                name.as_str(),
                sheet.read_implied(name, implied, self.meter)?,
            ),
            Meaning::Unclear(names) => return Err(refuse(Cause::UnclearName(names.join(" / ")))),
        };
        let (typed_name, adjustment) = text.split_at(mention.end);
        let expanded = format!("{typed_name}{}", self.expand(adjustment)?);
        let (check, typed_comment) = self.read_rest(saved.check, &expanded, mention.end, true)?;
        sheet.vet(name, mention.entry(), &check).map_err(refuse)?;
        let repeats = mention.prefixes.repeats.unwrap_or(1) * saved.repeats;
        let line = Line {
            secret: mention.prefixes.secret || saved.secret,
            repeats: REPEATS
                .check(repeats)
                .map_err(|error| refuse(error.into()))?,
            check,
            comment: tidy(&format!("{name} {} {typed_comment}", saved.comment).replace("  ", " ")),
        };
        Ok(Reading {
            name: name.to_owned(),
            entry: mention.entry(),
            has_comment: !typed_comment.is_empty(),
            ..Reading::of(line, !matches!(mention.meaning, Meaning::Preset(..)))
        })
    }
}
