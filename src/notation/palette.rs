//! Chat palettes, as ゆとシート and ココフォリア write them: checks with names, and `//name=value` lines.

use super::comment::tidy;
use super::line::{check_length, write_comment};
use super::scanner::{Parsed, Scanner, fold, trim};
use super::{
    CHECK_LENGTH, Cause, Library, Line, Mistake, NAME_LENGTH, Preset, Variable, games,
    may_use_variables, name_key,
};
use crate::odds::Game;
use crate::odds::limits::{Limit, OutOfRange};
use std::collections::HashSet;

pub const PRESETS: Limit = Limit::new("presets", 0, 500);
pub const VARIABLES: Limit = Limit::new("variables", 0, 500);
// These keep the reading of any palette under 100 ms. A line can take many replacements.
const LINES: Limit = Limit::new("palette-lines", 0, 25_000);
const LINES_WITH_VARIABLES: Limit = Limit::new("palette-lines-with-variables", 0, 1000);
pub const BYTES: Limit = Limit::new("palette-size", 0, 256 * 1024);

/// Names the next line, for a preset that `check name` wouldn't carry. Other tools see a heading.
const NAME_MARK: &str = "### name:";

#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub presets: Vec<Preset>,
    pub variables: Vec<Variable>,
    /// Lines that were meant as checks or variables but aren't, by line number.
    pub skipped: Vec<(usize, Mistake)>,
    /// How many headings and lines of chatter there were.
    pub passed_over: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaletteError {
    OutOfRange(OutOfRange),
    Circular(String),
}

impl From<OutOfRange> for PaletteError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

/// Why a name can't be a preset's.
pub fn check_name(name: &str) -> Result<(), Cause> {
    NAME_LENGTH.check_count(name.chars().count())?;
    if Line::parse(name, Game::Plain).is_ok() {
        Err("name-is-check".into())
    } else {
        Ok(())
    }
}

impl Variable {
    /// The name may come in its braces.
    pub fn new(name: &str, value: &str) -> Result<Self, Cause> {
        let name = tidy(
            trim(name)
                .trim_start_matches(['{', '｛'])
                .trim_end_matches(['}', '｝']),
        );
        NAME_LENGTH.check_count(name.chars().count())?;
        if name.chars().any(|c| "{}=".contains(fold(c))) {
            return Err("variable-name".into());
        }
        let value = tidy(value);
        CHECK_LENGTH.check_count(value.chars().count().max(1))?;
        Ok(Self { name, value })
    }
}

impl Palette {
    /// `known` holds the variables that the player has already; the palette's own come first.
    pub fn parse(text: &str, known: &Library, table: Game) -> Result<Self, PaletteError> {
        BYTES.check_count(text.len())?;
        let text = text.replace("\r\n", "\n");
        let written = (1..)
            .zip(text.split(['\n', '\r']))
            .filter(|(_, line)| !trim(line).is_empty());
        LINES.check_count(written.clone().count())?;
        // Each line is judged in the form that is kept.
        let tidied: Vec<_> = written
            .map(|(number, line)| (number, tidy(line)))
            .filter(|(_, line)| !line.is_empty())
            .collect();
        let lines = || tidied.iter().map(|(number, line)| (*number, line.as_str()));
        let uses_variables = |line: &str| {
            may_use_variables(line) && definition(line).is_none() && !line.starts_with(NAME_MARK)
        };
        LINES_WITH_VARIABLES
            .check_count(lines().filter(|(_, line)| uses_variables(line)).count())?;
        let mut palette = Self::default();
        let mut own = super::Variables::default();
        for (number, line) in lines() {
            match definition(line).map(|(name, value)| Variable::new(name, value)) {
                Some(Ok(variable)) => drop(own.set(variable)),
                Some(Err(cause)) => palette
                    .skipped
                    .push((number, Mistake::at_start(line, cause, table))),
                None => {}
            }
        }
        VARIABLES.check_count(own.iter().len())?;
        palette.variables = own.iter().cloned().collect();
        let mut library = Library::default();
        library.variables = known.variables.clone();
        palette
            .variables
            .iter()
            .for_each(|variable| drop(library.variables.set(variable.clone())));
        if let Some(name) = library.variables.circular() {
            return Err(PaletteError::Circular(name.to_owned()));
        }

        let (mut heading, mut given_name, mut taken) = (String::new(), None, HashSet::new());
        for (number, line) in lines() {
            let read = match (given_name.take(), line.strip_prefix(NAME_MARK)) {
                _ if definition(line).is_some() => continue,
                // Taken as it stands, even if a variable's present value makes it fail.
                (Some(name), _)
                    if may_use_variables(line) || library.read_formula(line, table).is_ok() =>
                {
                    check_length(line, table).map(|()| Preset {
                        name: tidy(name),
                        check: line.to_owned(),
                    })
                }
                (None, Some(name)) => {
                    given_name = Some(name);
                    continue;
                }
                _ if !is_meant_as_check(line, &library) => {
                    palette.passed_over += 1;
                    heading = heading_of(line).unwrap_or(heading);
                    continue;
                }
                _ => read_entry(line, &library, table),
            };
            match read {
                Ok(preset) => {
                    let name = free_name(&preset.name, &heading, &mut taken);
                    palette.presets.push(Preset { name, ..preset });
                }
                Err(mistake) => palette.skipped.push((number, mistake)),
            }
            PRESETS.check_count(palette.presets.len())?;
        }
        palette.skipped.sort_by_key(|entry| entry.0);
        Ok(palette)
    }
}

/// Whether a library is within the limits, so that it can be kept and its export imported.
pub fn check_library(library: &Library) -> Result<(), PaletteError> {
    PRESETS.check_count(library.presets().len())?;
    VARIABLES.check_count(library.variables.iter().len())?;
    BYTES.check_count(library.bytes())?;
    library
        .variables
        .circular()
        .map_or(Ok(()), |name| Err(PaletteError::Circular(name.to_owned())))
}

/// A library as a palette that `Palette::parse` reads back unchanged.
pub fn export(library: &Library) -> String {
    let variables = library
        .variables
        .iter()
        .map(|variable| format!("//{}={}\n", variable.name, variable.value));
    let presets = library.presets().map(|preset| {
        let mut line = preset.check.clone();
        let carried = write_comment(&preset.name, &mut line).is_ok()
            && is_meant_as_check(&line, library)
            && read_entry(&line, library, Game::Plain).is_ok_and(|read| read == *preset);
        if carried {
            line + "\n"
        } else {
            format!("{NAME_MARK} {}\n{}\n", preset.name, preset.check)
        }
    });
    variables.chain(presets).collect()
}

fn definition(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("//")
        .or_else(|| line.strip_prefix("／／"))?
        .split_once(['=', '＝'])
}

/// A line is a check if it reads as one, or if its first word has dice in it: `2D6+`, `{肉体}DX`.
fn is_meant_as_check(line: &str, library: &Library) -> bool {
    if library.read_formula(line, Game::Plain).is_ok_and(|read| {
        read.check.to_string() != "1D6" || line.contains(|c| fold(c).is_ascii_digit())
    }) {
        return true;
    }
    let is_prefix =
        |word: &&str| Line::reread(&format!("{word} 1D6")).is_ok_and(|line| line.repeats > 1);
    let Some(word) = line.split_whitespace().find(|word| !is_prefix(word)) else {
        return false;
    };
    let scanner = Scanner::new(word, Game::Plain);
    let at = |position| scanner.char_at(position).unwrap_or(' ');
    let is_number = |c: char| c.is_ascii_digit() || "(){}".contains(c);
    let opens = is_number(at(0)) || "SD+-".contains(at(0)) || games::is_keyword_at(&scanner, 0);
    let dice_at = |position: usize| {
        let letters = games::is_keyword_at(&scanner, position)
            || (at(position) == 'D' && !at(position + 1).is_alphabetic());
        letters
            && if position == 0 {
                word.contains(|c| is_number(fold(c)))
            } else {
                is_number(at(position - 1))
            }
    };
    opens && (0..word.chars().count()).any(dice_at)
}

/// A check line as a preset named by its comment.
fn read_entry(line: &str, library: &Library, table: Game) -> Parsed<Preset> {
    let read = |line: &str| {
        let expanded = library
            .variables
            .expand(line)
            .map_err(|error| Mistake::at_start(line, error, table))?;
        let (read, end) = Line::parse_to_comment(&expanded.text, table)?;
        let check = line.get(..expanded.origin(end)).filter(|check| {
            library
                .read_formula(check, table)
                .is_ok_and(|alone| alone.check == read.check && alone.comment.is_empty())
        });
        Ok(Preset::new(&read.comment, check.unwrap_or(line)))
    };
    check_length(line, table)?;
    read(line).or_else(
        |mistake: Mistake| match (&mistake.cause, with_brackets(line)) {
            (Cause::Ambiguous(_), Some(mended)) => read(&mended),
            _ => Err(mistake),
        },
    )
}

/// ゆとシート's own chat writes `3+1dx+2@10-1` for BCDice's `(3+1)dx+2@(10-1)`.
fn with_brackets(line: &str) -> Option<String> {
    let (formula, comment) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    let mut in_name = false;
    let (letters, _) = formula.char_indices().find(|&(at, c)| {
        in_name = (in_name || fold(c) == '{') && fold(c) != '}';
        !in_name && formula[at..].chars().take(2).map(fold).eq("DX".chars())
    })?;
    let (count, rest) = formula.split_at(letters);
    Some(match rest.split_once(['@', '＠']) {
        None => format!("({count}){rest}{comment}"),
        Some((modifier, crit)) => {
            let (crit, goal) =
                crit.split_at(crit.find(|c| ">≥".contains(fold(c))).unwrap_or(crit.len()));
            format!("({count}){modifier}@({crit}){goal}{comment}")
        }
    })
}

/// The words of a heading such as `### ■コンボ: 疾風`, which name the unnamed checks below it.
fn heading_of(line: &str) -> Option<String> {
    const MARKS: [char; 8] = ['#', '＃', '■', '◆', '▼', '●', '★', '☆'];
    let words =
        line.trim_matches(|c: char| MARKS.contains(&c) || c.is_whitespace() || "-=".contains(c));
    (line.starts_with(MARKS) && !words.is_empty()).then(|| tidy(words))
}

/// The first usable of the comment and the heading, numbered if it is taken.
fn free_name(comment: &str, heading: &str, taken: &mut HashSet<String>) -> String {
    let longest = NAME_LENGTH.max as usize;
    let clip = |name: &str, length: usize| tidy(&name.chars().take(length).collect::<String>());
    let wanted = [comment, heading]
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or("preset");
    let usable = |name: String| match check_name(&name) {
        Ok(()) => name,
        Err(_) => format!("[{}]", clip(&name, longest - 2)),
    };
    let mut name = usable(clip(wanted, longest));
    let stem = clip(&name, longest - 8);
    for copy in 2.. {
        if taken.insert(name_key(&name)) {
            break;
        }
        name = usable(format!("{stem} ({copy})"));
    }
    name
}
