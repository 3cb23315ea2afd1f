//! What one line of a palette is.

use crate::notation::characters::{fold, tidy};
use crate::notation::line::{Prefixes, check_length};
use crate::notation::{Cause, Dialect, Mistake, Parsed, Preset, Reader, Scanner};

/// The name and the value of a `//name=value`.
pub fn definition(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("//")
        .or_else(|| line.strip_prefix("／／"))?
        .split_once(['=', '＝'])
}

/// The words of a heading such as `### ■コンボ: 疾風`, which name the unnamed checks below it.
pub fn heading_of(line: &str) -> Option<String> {
    const MARKS: [char; 8] = ['#', '＃', '■', '◆', '▼', '●', '★', '☆'];
    let words =
        line.trim_matches(|c: char| MARKS.contains(&c) || c.is_whitespace() || "-=".contains(c));
    if !line.starts_with(MARKS) || words.is_empty() {
        return None;
    }
    Some(tidy(words))
}

/// A line is a check if it reads as one, or if its first word has dice in it: `2D6+`.
pub fn is_meant_as_check(line: &str, reader: Reader) -> bool {
    let read = reader.read_formula(line);
    // So that it is reported, and not passed over.
    if read
        .as_ref()
        .is_err_and(|mistake| mistake.cause == Cause::TooMuchWork)
    {
        return true;
    }
    if let Ok(read) = read {
        // A line such as "D is for dragon" reads as one die, and is chatter.
        let is_lone_letter = read.check.to_string()
            == format!("1D{}", reader.dialect.played.bare_die)
            && !line.contains(|c| fold(c).is_ascii_digit());
        if !is_lone_letter {
            return true;
        }
    }
    let repeats = |word: &str| {
        Prefixes::of(word, reader.dialect).is_some_and(|prefixes| prefixes.repeats > Some(1))
    };
    line.split_whitespace()
        .find(|word| !repeats(word))
        .is_some_and(|word| has_dice(word, reader.dialect))
}

fn has_dice(word: &str, dialect: Dialect) -> bool {
    let scanner = Scanner::new(word, dialect);
    let at = |position| scanner.char_at(position).unwrap_or(' ');
    let is_number = |c: char| c.is_ascii_digit() || "(){}".contains(c);
    if !(is_number(at(0)) || "SD+-".contains(at(0)) || scanner.is_keyword_at(0)) {
        return false;
    }
    (0..word.chars().count()).any(|position| {
        let is_die = at(position) == 'D' && !at(position + 1).is_alphabetic();
        let has_number = if position == 0 {
            word.contains(|c| is_number(fold(c)))
        } else {
            is_number(at(position - 1))
        };
        has_number && (is_die || scanner.is_keyword_at(position))
    })
}

/// A check line as a preset named by its comment.
pub fn read_entry(line: &str, reader: Reader) -> Parsed<Preset> {
    check_length(line, reader.dialect)?;
    let mistake = match split_off_name(line, reader) {
        Ok(preset) => return Ok(preset),
        Err(mistake) => mistake,
    };
    let mend = reader
        .dialect
        .grammar_named(mistake.game)
        .and_then(|grammar| grammar.mend_palette_line);
    if let Cause::Ambiguous(_) = mistake.cause
        && let Some(mend) = mend
        && let Some(mended) = mend(line)
    {
        return split_off_name(&mended, reader);
    }
    Err(mistake)
}

fn split_off_name(line: &str, reader: Reader) -> Parsed<Preset> {
    let expanded = reader
        .library
        .variables
        .expand(line, reader.meter)
        .map_err(|error| Mistake::at_start(line, error, reader.dialect))?;
    let (read, end) = reader.parse(&expanded.text)?;
    // Where a variable holds the end of the check and the start of its comment, the line stays whole.
    if let Some(check) = line.get(..expanded.origin(end))
        && let Ok(alone) = reader.read_formula(check)
        && alone.check == read.check
        && alone.comment.is_empty()
    {
        return Ok(Preset::new(&read.comment, check, reader.dialect));
    }
    Ok(Preset::new(&read.comment, line, reader.dialect))
}
