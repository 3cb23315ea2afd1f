//! What each line of a pasted text is: a row, a table's dice, or words such as its name.

use super::label::{Results, split_at_any_mark, split_at_colon};
use crate::notation::{Dialect, Scanner, fold, name_key, tidy, trim};

/// Any longer text is no dice, and isn't tried.
const LONGEST_DICE: usize = 60;
/// Between a spreadsheet's cells.
const DELIMITERS: [char; 3] = [';', '\t', ','];

pub struct TableLine {
    /// From 1.
    pub number: usize,
    pub kind: LineKind,
}

pub enum LineKind {
    Row(Vec<Results>, String),
    /// With the name that stands before them on their line, which may be empty.
    Dice {
        dice: String,
        name: String,
    },
    Words(String),
}

/// The cells of a spreadsheet's lines without their quotes, and without the empty ones at either end.
fn without_quotes(text: &str) -> Vec<(usize, String)> {
    // The mark that comes first on the most lines.
    let first_marks: Vec<_> = text
        .lines()
        .filter_map(|line| line.matches(DELIMITERS).next())
        .collect();
    let lines_with = |mark: &char| {
        first_marks
            .iter()
            .filter(|first| first.starts_with(*mark))
            .count()
    };
    let delimiter = DELIMITERS.into_iter().max_by_key(lines_with).unwrap_or(',');
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let mut lines = Vec::new();
    for record in reader.records().flatten() {
        // A record's position is before the blank lines that lead up to it.
        let (start, line) = record
            .position()
            .map_or((0, 1), |at| (at.byte(), at.line()));
        let from_there = text.as_bytes().get(start as usize..).unwrap_or_default();
        let blank = from_there.iter().take_while(|&&byte| byte == b'\n');
        let cells: Vec<_> = record.iter().collect();
        let joined = cells.join(&delimiter.to_string());
        lines.push((
            line as usize + blank.count(),
            joined.trim_matches(delimiter).to_owned(),
        ));
    }
    lines
}

/// In upper case, if the text is dice and nothing else.
fn as_dice(text: &str, dialect: Dialect) -> Option<String> {
    let text = trim(text);
    if text.len() > 3 * LONGEST_DICE || !text.contains(|c| fold(c) == 'D') {
        return None;
    }
    let mut scanner = Scanner::new(text, dialect.playing_default());
    scanner.sum().ok()?;
    let dice = scanner.folded(0, scanner.position).replace(' ', "");
    scanner.peek().is_none().then_some(dice)
}

/// Without the marks of a heading.
pub fn as_name(text: &str) -> String {
    let is_mark = |c: char| c.is_whitespace() || "#＃■◆●▼・【】《》〈〉:：,;".contains(c);
    tidy(text.trim_matches(is_mark))
}

/// `2D6`, a header such as `2D6,result`, `Weather 2D6` or `Weather (2D6)`.
fn dice_line(line: &str, dialect: Dialect) -> Option<LineKind> {
    let first_cell = line.split(DELIMITERS).next().unwrap_or(line);
    if let Some(dice) = as_dice(line, dialect).or_else(|| as_dice(first_cell, dialect)) {
        let name = String::new();
        return Some(LineKind::Dice { dice, name });
    }
    let open = line.trim_end_matches([')', '）']);
    let (name, last) = open.rsplit_once(|c| " (,;:".contains(fold(c)))?;
    let (dice, name) = (as_dice(last, dialect)?, as_name(name));
    let is_a_label = ["dice", "ダイス"].contains(&&*name_key(&name));
    let name = if is_a_label { String::new() } else { name };
    Some(LineKind::Dice { dice, name })
}

/// Leaves out blank lines, code marks, and ココフォリア's `/roll-table`.
pub fn lines_of(text: &str, dialect: Dialect) -> Vec<TableLine> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{FEFF}');
    // Between colons a comma is a part of a list or of a sentence, and a quote is only a quote.
    let at_colons = text.lines().filter_map(|line| split_at_colon(trim(line)));
    let at_any_mark = text
        .lines()
        .filter_map(|line| split_at_any_mark(trim(line)));
    let has_colons = 2 * at_colons.count() > at_any_mark.count();
    let written = match has_colons {
        true => (1..).zip(text.lines().map(String::from)).collect(),
        false => without_quotes(text),
    };
    let mut lines = Vec::new();
    for (number, line) in written {
        let line = trim(&line);
        if line.is_empty() || line.starts_with("```") || name_key(line) == "/roll-table" {
            continue;
        }
        let row = split_at_colon(line).filter(|_| has_colons);
        let kind = match row.or_else(|| split_at_any_mark(line)) {
            Some((results, text)) => LineKind::Row(results, text.replace('\t', " / ")),
            None => dice_line(line, dialect).unwrap_or_else(|| LineKind::Words(as_name(line))),
        };
        lines.push(TableLine { number, kind });
    }
    lines
}
