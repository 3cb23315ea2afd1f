//! A player's presets and variables, and the reading of checks that may use them.

use super::comment::tidy;
use super::line::{check_length, without_backticks};
use super::scanner::{Parsed, fold, trim};
use super::{Cause, Line, Mistake, REPEATS, Variable, Variables};
use crate::odds::Game;
use crate::odds::limits::Limit;
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

pub const NAME_LENGTH: Limit = Limit::new("name-length", 1, 100);

/// What makes two names the same: width, case and spacing don't count. This is stored, so it never changes.
pub fn name_key(name: &str) -> String {
    let normal: String = tidy(name).nfkc().flat_map(char::to_lowercase).collect();
    normal.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: String,
    /// As typed, with its variables.
    pub check: String,
}

impl Preset {
    pub fn new(name: &str, check: &str) -> Self {
        Self {
            name: tidy(name),
            check: tidy(&without_backticks(check)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    presets: BTreeMap<String, Preset>,
    pub variables: Variables,
}

fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | '，' | '、' | '､' | ';' | '；' | '\n' | '\r' | '\u{2028}'
    )
}

fn is_comparison(c: char) -> bool {
    "<>=≥≤≠!".contains(fold(c))
}

impl Library {
    pub fn add(&mut self, preset: Preset) -> Option<Preset> {
        self.presets.insert(name_key(&preset.name), preset)
    }

    pub fn remove(&mut self, name: &str) -> Option<Preset> {
        self.presets.remove(&name_key(name))
    }

    /// At least the size of its export.
    pub fn bytes(&self) -> usize {
        const PER_ENTRY: usize = 12;
        let presets = self
            .presets()
            .map(|preset| preset.name.len() + preset.check.len());
        let variables = self
            .variables
            .iter()
            .map(|variable| variable.name.len() + variable.value.len());
        presets
            .chain(variables)
            .map(|bytes| bytes + PER_ENTRY)
            .sum()
    }

    pub fn preset(&self, name: &str) -> Option<&Preset> {
        self.presets.get(&name_key(name))
    }

    pub fn presets(&self) -> impl ExactSizeIterator<Item = &Preset> {
        self.presets.values()
    }

    /// The presets whose names hold `part`, those that begin with it first.
    pub fn search(&self, part: &str) -> Vec<&Preset> {
        let part = name_key(part);
        let mut found: Vec<_> = self
            .presets
            .iter()
            .filter(|(key, _)| key.contains(&part))
            .collect();
        found.sort_by_key(|(key, _)| !key.starts_with(&part));
        found.into_iter().map(|(_, preset)| preset).collect()
    }

    /// Reads a check, or a preset's name with what adjusts it: `必殺技+2>=30`, `x3 必殺技`.
    pub fn read(&self, text: &str, table: Game) -> Parsed<Line> {
        self.read_formula(text, table).or_else(|mistake| {
            check_length(text, table)?;
            let text = without_backticks(text);
            let Some((prefix, preset, adjustment)) = self.find_preset(&text) else {
                return Err(mistake);
            };
            self.read_preset(prefix, preset, adjustment, table)
        })
    }

    /// How many presets a variable's new value would change, and how many of those it would break.
    pub fn effect_of(&self, variable: Variable, table: Game) -> (usize, usize) {
        let mut changed = Self {
            presets: BTreeMap::new(),
            variables: self.variables.clone(),
        };
        changed.variables.set(variable);
        let readings = self.presets().map(|preset| {
            [self, &changed].map(|library| library.read_formula(&preset.check, table).ok())
        });
        let differing: Vec<_> = readings.filter(|[before, after]| before != after).collect();
        (
            differing.len(),
            differing
                .iter()
                .filter(|[_, after]| after.is_none())
                .count(),
        )
    }

    /// Reads a check that may use variables.
    pub fn read_formula(&self, text: &str, table: Game) -> Parsed<Line> {
        Line::parse(&self.expand(text, table)?, table)
    }

    fn expand(&self, text: &str, table: Game) -> Parsed<String> {
        check_length(trim(text), table)?;
        self.variables
            .expand(text)
            .map(|expanded| expanded.text)
            .map_err(|e| Mistake::at_start(text, e, table))
    }

    /// The longest name that `text` begins with, and what follows it.
    fn preset_at<'a>(&self, text: &'a str) -> Option<(&Preset, &'a str)> {
        let ends_name = |c: char| is_separator(c) || is_comparison(c) || " +-@".contains(fold(c));
        let candidates = text
            .char_indices()
            .chain([(text.len(), ' ')])
            .take(2 * NAME_LENGTH.max as usize);
        let ends: Vec<_> = candidates
            .filter(|&(_, c)| ends_name(c))
            .map(|(at, _)| at)
            .collect();
        let whole = |&end: &usize| trim(&text[..end]).len() == end;
        ends.into_iter()
            .rev()
            .filter(whole)
            .find_map(|end| Some((self.preset(&text[..end])?, &text[end..])))
    }

    /// Also looks behind the secret and repeat prefixes, which come back as the first part.
    fn find_preset<'a>(&self, text: &'a str) -> Option<(&'a str, &Preset, &'a str)> {
        if self.presets.is_empty() {
            return None;
        }
        let is_prefix = |prefix: &str| {
            let line = Line::reread(&format!("{prefix} 1D6"));
            line.is_ok_and(|line| line.comment.is_empty() && line.check.to_string() == "1D6")
        };
        text.char_indices()
            .take(12)
            .map(|(at, _)| text.split_at(at))
            .find_map(|(prefix, rest)| {
                let (preset, adjustment) = is_prefix(prefix).then(|| self.preset_at(rest))??;
                Some((prefix, preset, adjustment))
            })
    }

    fn read_preset(
        &self,
        prefix: &str,
        preset: &Preset,
        adjustment: &str,
        table: Game,
    ) -> Parsed<Line> {
        let saved = self.read_formula(&preset.check, table)?;
        let printed = saved.check.to_string();
        let (dice, goal) = printed.split_at(printed.find(is_comparison).unwrap_or(printed.len()));
        // A crit given on the spot replaces the saved one.
        let dice = match dice.split_once("DX").filter(|_| {
            trim(adjustment)
                .split(' ')
                .next()
                .is_some_and(|word| word.contains(['@', '＠']))
        }) {
            Some((count, rest)) => {
                format!(
                    "{count}DX{}",
                    rest.trim_start_matches(|c: char| c.is_ascii_digit())
                )
            }
            None => dice.to_owned(),
        };
        // The printed check is exact, so the channel's game must not reinterpret it.
        let adjusted = format!("{prefix} {dice}{}", self.expand(adjustment, table)?);
        let adjusted = trim(&adjusted);
        let with_goal =
            |end: usize| Line::reread(&format!("{}{goal}{}", &adjusted[..end], &adjusted[end..]));
        let line = match Line::parse_to_comment(adjusted, Game::Plain) {
            Ok((line, end)) if adjusted[..end].contains(is_comparison) => line,
            Ok((_, end)) => with_goal(end)?,
            // `5B6` is no check without its threshold.
            Err(mistake) if mistake.cause == "threshold-missing".into() => with_goal(mistake.at)?,
            Err(mistake) => return Err(mistake),
        };
        let repeats = REPEATS.check(line.repeats * saved.repeats);
        Ok(Line {
            secret: line.secret || saved.secret,
            repeats: repeats.map_err(|error| Mistake::at_start(adjusted, error, table))?,
            check: line.check,
            comment: tidy(
                &format!("{} {} {}", preset.name, saved.comment, line.comment).replace("  ", " "),
            ),
        })
    }

    /// The items of a list of checks. Separators inside a preset's name don't count.
    pub fn split_list<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let text = trim(text);
        let fenced = text
            .strip_prefix("```")
            .and_then(|text| text.strip_suffix("```"));
        let quoted = text
            .strip_prefix('`')
            .and_then(|text| text.strip_suffix('`'))
            .filter(|text| !text.contains('`'));
        let mut rest = trim(fenced.or(quoted).unwrap_or(text));
        if let Some((title, below)) = rest.split_once(['\n', '\r'])
            && is_title(trim(title))
        {
            rest = below;
        }
        let mut items = Vec::new();
        // One more than any list may hold is enough to refuse it.
        while items.len() <= 12 {
            rest = trim(rest.trim_start_matches(|c: char| is_separator(c) || c.is_whitespace()));
            if rest.is_empty() {
                break;
            }
            let name = self
                .find_preset(rest)
                .map_or(0, |(_, _, after)| rest.len() - after.len());
            let end = rest[name..]
                .find(is_separator)
                .map_or(rest.len(), |at| name + at);
            items.push(trim(&rest[..end]));
            rest = &rest[end..];
        }
        items
    }

    pub fn read_list(&self, text: &str, table: Game) -> Parsed<Vec<Line>> {
        self.split_list(text)
            .into_iter()
            .map(|item| self.read_item(item, table))
            .collect()
    }

    /// A name may also come first (`葵 8DX8+2`). A second check is never taken for part of a name.
    fn read_item(&self, item: &str, table: Game) -> Parsed<Line> {
        let is_check = |word: &str| match Line::reread(word) {
            Ok(_) => word.contains(|c| fold(c).is_ascii_digit()),
            Err(mistake) => matches!(mistake.cause, Cause::OutOfRange(_)),
        };
        let words = || {
            item.split(|c: char| c.is_whitespace())
                .take_while(|word| !matches!(*word, "#" | "＃"))
        };
        let checks =
            words().filter(|word| is_check(word) && !word.starts_with(|c| "+-".contains(fold(c))));
        let read = self.read(item, table);
        let in_comment = |word: &&str| {
            read.as_ref()
                .map_or(true, |line| line.comment.contains(word))
        };
        if let Some(second) = checks
            .clone()
            .skip(1)
            .find(in_comment)
            .filter(|_| self.find_preset(item).is_none())
        {
            let at = item.rfind(second).unwrap_or(0);
            return Err(Mistake {
                at,
                ..Mistake::at_start(item, "separator-missing", table)
            });
        }
        read.or_else(|mistake| {
            let at = checks
                .clone()
                .next()
                .and_then(|check| item.find(check))
                .filter(|&at| at > 0 && mistake.cause == "not-a-check".into());
            let (name, check) = item.split_at(at.ok_or(mistake)?);
            let line = self.read_formula(check, table)?;
            Ok(Line {
                comment: tidy(&format!(
                    "{} {}",
                    trim(name).trim_end_matches([':', '：']),
                    line.comment
                )),
                ..line
            })
        })
    }
}

/// A heading over a pasted list. Any other line could be a mistyped check, and is not passed over.
fn is_title(line: &str) -> bool {
    let marked = line.starts_with(['#', '＃', '■', '◆', '▼', '●']) || line.ends_with([':', '：']);
    let bracketed = line.starts_with(['【', '[']) && line.ends_with(['】', ']']);
    (marked || bracketed) && Line::reread(line).is_err()
}
