//! Several checks in one text.

use super::characters::{fold, is_separator, read_number, tidy, trim};
use super::elsewhere::end_of_check_around;
use super::mentions::Fit;
use super::{Cause, Dialect, Line, Mistake, Parsed, Reader};

/// One more than any list may hold is enough to refuse it.
const MOST_ITEMS: usize = 13;

impl Reader<'_> {
    /// The items of a list of checks. Separators inside a preset's name don't count.
    pub fn split_list(self, text: &str) -> Vec<&str> {
        let mut rest = without_code_marks(text);
        if let Some((title, below)) = rest.split_once(['\n', '\r'])
            && is_title(trim(title), self.dialect)
        {
            rest = below;
        }
        let mut items = Vec::new();
        while items.len() < MOST_ITEMS {
            rest = trim(rest.trim_start_matches(|c: char| is_separator(c) || c.is_whitespace()));
            if rest.is_empty() {
                break;
            }
            let after_name = self
                .find_name(rest, Fit::WholeName)
                .map_or(0, |mention| mention.end);
            let end = match find_separator(&rest[after_name..], self.dialect) {
                Some(separator) => after_name + separator,
                None => rest.len(),
            };
            items.push(trim(&rest[..end]));
            rest = &rest[end..];
        }
        items
    }

    pub fn read_list(self, text: &str) -> Parsed<Vec<Line>> {
        let mut lines = Vec::new();
        for item in self.split_list(text) {
            match self.as_bare_pools(item) {
                Some(pools) => lines.extend(pools?),
                None => lines.push(self.read_item(item)?),
            }
        }
        Ok(lines)
    }

    /// `6`, `6 Aoi`, `葵6個` or `6 5 5`, in a game whose checks need no more than their dice.
    fn as_bare_pools(self, item: &str) -> Option<Parsed<Vec<Line>>> {
        let keyword = self.dialect.played.bare_pool?;
        if self.find_name(item, Fit::WholeName).is_some() {
            return None;
        }
        let pool = |dice: i32| self.read_formula(&format!("{dice}{keyword}"));
        let count = |word: &str| read_number(word.trim_end_matches('個'));
        let words: Vec<_> = item.split_whitespace().collect();
        if let Some(counts) = words
            .iter()
            .map(|word| count(word))
            .collect::<Option<Vec<_>>>()
        {
            return Some(counts.into_iter().take(MOST_ITEMS).map(pool).collect());
        }
        let is_of_name = |c: char| !fold(c).is_ascii_digit();
        let (dice, name) = match count(words.first()?) {
            Some(dice) => (dice, &item[words[0].len()..]),
            None => {
                let number = item.trim_start_matches(is_of_name);
                (count(number)?, &item[..item.len() - number.len()])
            }
        };
        let name = trim(name).trim_end_matches([':', '：']);
        let is_check = !words_that_are_checks(item, self.dialect).is_empty();
        if is_check || name.contains(|c| "+-*/<>=≥≤".contains(fold(c))) {
            return None;
        }
        let comment = tidy(name);
        Some(pool(dice).map(|line| vec![Line { comment, ..line }]))
    }

    /// A name may also come before its check. A second check is never taken for part of a name.
    fn read_item(self, item: &str) -> Parsed<Line> {
        let mut checks = words_that_are_checks(item, self.dialect);
        if checks.is_empty() {
            // Only now, since a name such as `K9` may be a declared game's check too.
            checks = words_with_digits(item);
            checks.retain(|word| self.read_formula_of_any_game(word).is_ok());
        }
        let read = self.read_as_written(item).map(|reading| reading.line);
        for &later in checks.iter().skip(1) {
            let is_part_of_first = read
                .as_ref()
                .is_ok_and(|line| !line.comment.contains(later));
            if !is_part_of_first && self.find_name(item, Fit::WholeName).is_none() {
                let mistake =
                    Mistake::at_start(item, Cause::Named("separator-missing"), self.dialect);
                return Err(Mistake {
                    at: item.rfind(later).unwrap_or(0),
                    ..mistake
                });
            }
        }

        let check_begins = checks.first().and_then(|check| item.find(check));
        match (read, check_begins) {
            (Err(mistake), Some(at @ 1..))
                if self.dialect.is_no_check(&mistake.cause) || is_only_letters(&item[..at]) =>
            {
                let line = self.read_formula_of_any_game(&item[at..])?;
                let name = trim(&item[..at]).trim_end_matches([':', '：']);
                Ok(Line {
                    comment: tidy(&format!("{name} {}", line.comment)),
                    ..line
                })
            }
            (read, _) => read,
        }
    }

    fn read_formula_of_any_game(self, text: &str) -> Parsed<Line> {
        self.read_formula(text)
            .or_else(|mistake| self.read_as_played_elsewhere(text, mistake))
    }
}

/// Commas in the brackets that follow a command's letters, as in `XY(50,20)` or `XY2[a,b]`, are part of it.
/// So are any that a check reads as its own.
fn find_separator(text: &str, dialect: Dialect) -> Option<usize> {
    let mut closed_at = 0;
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        if at < closed_at {
            continue;
        }
        if is_separator(c) {
            match end_of_check_around(text, at, dialect) {
                Some(end) => closed_at = end,
                None => return Some(at),
            }
        }
        if previous.is_ascii_alphabetic() && matches!(fold(c), '(' | '[') {
            let inside = text[at..].find(|c| matches!(fold(c), ')' | ']') || c == '\n');
            match inside {
                Some(length) => closed_at = at + length,
                None => return text[at..].find(is_separator).map(|length| at + length),
            }
        }
        if !fold(c).is_ascii_digit() {
            previous = fold(c);
        }
    }
    None
}

/// Initials are a name, even where a game has them for a keyword.
fn is_only_letters(name: &str) -> bool {
    name.chars()
        .all(|c| c.is_alphabetic() || matches!(fold(c), ' ' | ':'))
}

fn without_code_marks(text: &str) -> &str {
    let text = trim(text);
    if let Some(opened) = text.strip_prefix("```")
        && let Some(inner) = opened.strip_suffix("```")
    {
        return trim(inner);
    }
    if let Some(opened) = text.strip_prefix('`')
        && let Some(inner) = opened.strip_suffix('`')
        && !inner.contains('`')
    {
        return trim(inner);
    }
    text
}

/// Up to a `#`, and leaving out those that add to a check before them.
fn words_with_digits(item: &str) -> Vec<&str> {
    item.split_whitespace()
        .take_while(|word| !matches!(*word, "#" | "＃"))
        .filter(|word| word.contains(|c| fold(c).is_ascii_digit()))
        .filter(|word| !word.starts_with(|c| matches!(fold(c), '+' | '-')))
        .collect()
}

/// In the notation that is known everywhere.
fn words_that_are_checks(item: &str, dialect: Dialect) -> Vec<&str> {
    let mut words = words_with_digits(item);
    words.retain(|word| match Line::reread(word, dialect.playing_default()) {
        Ok(_) => true,
        Err(mistake) => matches!(mistake.cause, Cause::OutOfRange(_)),
    });
    words
}

/// A heading over a pasted list. Any other line could be a mistyped check, and is not passed over.
fn is_title(line: &str, dialect: Dialect) -> bool {
    let marked = line.starts_with(['#', '＃', '■', '◆', '▼', '●']) || line.ends_with([':', '：']);
    let bracketed = line.starts_with(['【', '[']) && line.ends_with(['】', ']']);
    (marked || bracketed) && Line::reread(line, dialect).is_err()
}
