//! What one line of a palette is.

use crate::notation::characters::{fold, tidy};
use crate::notation::elsewhere::{games_with_command, has_new_keyword};
use crate::notation::line::{Prefixes, check_length};
use crate::notation::{Dialect, Grammar, Mistake, Parsed, Preset, Reader, Scanner};

/// The name and the value of a `//name=value`.
pub fn definition(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("//")
        .or_else(|| line.strip_prefix("／／"))?
        .split_once(['=', '＝'])
}

const MARKS: [char; 8] = ['#', '＃', '■', '◆', '▼', '●', '★', '☆'];

pub fn is_heading(line: &str) -> bool {
    line.starts_with(MARKS)
}

/// The words of a heading such as `### ■コンボ: 疾風`, which name the unnamed checks below it.
pub fn heading_of(line: &str) -> Option<String> {
    let words =
        line.trim_matches(|c: char| MARKS.contains(&c) || c.is_whitespace() || "-=".contains(c));
    if !is_heading(line) || words.is_empty() {
        return None;
    }
    Some(tidy(words))
}

/// Whether a line is there to be rolled as it stands. A line such as "D is for dragon" reads as
/// one die, and is chatter.
pub fn reads_as_check(line: &str, reader: Reader) -> bool {
    let Ok(read) = reader.read_formula(line) else {
        return false;
    };
    let is_one_die = read.check.to_string() == format!("1D{}", reader.dialect.played.bare_die);
    !is_one_die || line.contains(|c| fold(c).is_ascii_digit())
}

fn is_number(c: char) -> bool {
    c.is_ascii_digit() || "(){}".contains(c)
}

/// Letters count as dice beside a number: `2D`, `D6`, `)DX`, `CC<=`.
fn stands_as_dice(scanner: &Scanner, start: usize, end: usize) -> bool {
    let before = start
        .checked_sub(1)
        .and_then(|at| scanner.char_at(at))
        .unwrap_or(' ');
    let after = scanner.char_at(end).unwrap_or(' ');
    let is_in_word = before.is_ascii_alphabetic() && !matches!(before, 'S' | 'X' | 'N')
        || after.is_ascii_alphabetic();
    let is_in_variable = before == '{' || after == '}';
    let is_beside_number = is_number(before) || is_number(after);
    let has_its_place = match scanner.char_at(start) {
        // A blank field leaves only its `+`.
        _ if end - start > 1 => is_beside_number || before == '+' || "<≤>≥@#+".contains(after),
        Some('D') => is_beside_number || "<≤".contains(after),
        // `1R` is a round, and `C7` a crit.
        _ => (is_number(before) && is_number(after)) || after == '(',
    };
    !is_in_word && !is_in_variable && has_its_place
}

/// The games' letters that stand in a text as dice.
pub fn keywords_in(text: &str, dialect: Dialect) -> Vec<&'static str> {
    let scanner = Scanner::new(text, dialect);
    let mut found = Vec::new();
    for position in 0..text.chars().count() {
        if let Some((_, keyword)) = scanner.keyword_at(position)
            && stands_as_dice(&scanner, position, position + keyword.letters.len())
        {
            found.push(keyword.letters);
        }
    }
    found
}

pub fn holds_dice(text: &str, dialect: Dialect) -> bool {
    let mut scanner = Scanner::new(text, dialect);
    let is_die = |at| scanner.char_at(at) == Some('D') && stands_as_dice(&scanner, at, at + 1);
    (0..text.chars().count()).any(is_die)
        || !keywords_in(text, dialect).is_empty()
        || (is_more_than_a_name(text) && scanner.is_at_local_check())
}

/// Whether its first word has a count or a sign. `K2` may be a mountain.
fn is_more_than_a_name(text: &str) -> bool {
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    word.starts_with(|c| is_number(fold(c))) || word.contains(|c| "+-[@>≥".contains(fold(c)))
}

/// The declared games that a line begins with a keyword of, which no other kind of game has.
pub fn declared_games_of(line: &str, dialect: Dialect) -> Vec<&'static Grammar> {
    if !is_more_than_a_name(line) || !has_new_keyword(line, dialect) {
        return Vec::new();
    }
    games_with_command(line, dialect)
}

/// A line's check, and the words round it.
pub struct Parts<'a> {
    pub formula: &'a str,
    pub name: String,
    /// What follows the check may have been meant as more of it.
    pub runs_on: bool,
}

/// The line's words, each with the space after it. A name's colon ends a word too: `白兵:5dx`.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(char::is_whitespace).flat_map(|word| {
        let cut = name_before_colon(word).map_or(0, str::len);
        [&word[..cut], &word[cut..]]
            .into_iter()
            .filter(|piece| !piece.is_empty())
    })
}

/// With its colon, where a number follows that.
pub fn name_before_colon(word: &str) -> Option<&str> {
    let name = word.split_inclusive([':', '：']).next()?;
    let is_name = !name.starts_with(|c| fold(c).is_ascii()) && !name.contains(['{', '｛']);
    let number_follows = word[name.len()..].starts_with(|c| is_number(fold(c)));
    (is_name && number_follows).then_some(name)
}

/// The check is the first word that has dice and begins as a check does, with any `x3` before it.
pub fn parts(line: &str, dialect: Dialect) -> Option<Parts<'_>> {
    let mut start = None;
    let mut offset = 0;
    for piece in pieces(line) {
        let word = piece.trim_end();
        let begins_as_check =
            word.starts_with(|c| fold(c).is_ascii() && !"<[:@#".contains(fold(c)) || c == '○');
        if begins_as_check && holds_dice(word, dialect) {
            let (start, end) = (start.unwrap_or(offset), offset + word.len());
            let after = line[end..].trim_start();
            let sign: String = after.chars().take(2).map(fold).collect();
            return Some(Parts {
                formula: &line[start..end],
                name: tidy(&format!(
                    "{} {after}",
                    line[..start].trim_end().trim_end_matches([':', '：'])
                )),
                runs_on: sign.starts_with(['+', '-', '*', '/', '@', '≥', '≤'])
                    || sign == ">="
                    || sign == "<=",
            });
        }
        let repeats =
            Prefixes::of(word, dialect).is_some_and(|prefixes| prefixes.repeats.is_some());
        start = if repeats { Some(offset) } else { None };
        offset += piece.len();
    }
    None
}

/// A line that is a check and its comment, as a preset named by that comment.
pub fn read_strictly(line: &str, reader: Reader) -> Parsed<Preset> {
    check_length(line, reader.dialect)?;
    split_off_name(line, reader)
}

/// The same for a line as other tools write it: the name may come first, or look like notation, and
/// the check may be in its game's own shorthand.
pub fn read_loosely(line: &str, parts: Option<&Parts>, reader: Reader) -> Parsed<Preset> {
    let strictly = read_strictly(line, reader);
    let Some(parts) = parts.filter(|parts| !parts.runs_on) else {
        return strictly;
    };
    let formula = mended(parts.formula, reader);
    let is_first_word = line.starts_with(parts.formula);
    if strictly.is_ok() && (formula == parts.formula || !is_first_word) {
        return strictly;
    }
    let own_words = read_strictly(&formula, reader)?;
    let name = format!("{} {}", own_words.name, parts.name);
    Ok(Preset::new(&name, &own_words.check, reader.dialect))
}

/// A check that means the same unmended is kept as it was written.
fn mended(formula: &str, reader: Reader) -> String {
    let mut rules = reader
        .dialect
        .grammars
        .iter()
        .filter_map(|grammar| grammar.palette);
    let Some(mended) = rules.find_map(|rules| rules.mend(formula)) else {
        return formula.to_owned();
    };
    match (reader.read_formula(formula), reader.read_formula(&mended)) {
        (Ok(written), Ok(meant)) if written != meant => mended,
        (Ok(_), _) => formula.to_owned(),
        (Err(_), _) => mended,
    }
}

fn split_off_name(line: &str, reader: Reader) -> Parsed<Preset> {
    let expanded = reader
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
