//! From a pasted text to its tables: all of them whole, or the first mistake with its line.

use super::label::{DOUBLE_ZERO, Results};
use super::lines::{LineKind, TableLine, lines_of};
use super::table::{RandomTable, TableRow};
use crate::notation::{Dialect, fold, name_key, tidy};
use crate::odds::limits::{Limit, OutOfRange};
use crate::odds::{Endless, Exhausted, Meter};

pub const TABLE_BYTES: Limit = Limit::new("table-size", 0, 500_000);
const NAME: Limit = Limit::new("table-name", 1, 50);
const ROWS: Limit = Limit::new("table-rows", 1, 1000);
const ROW_LENGTH: Limit = Limit::new("table-row-length", 1, 1000);
const RESULT: Limit = Limit::new("table-result", -9999, 9999);

#[derive(Debug, PartialEq, Eq)]
pub struct TableError {
    /// From 1. `None` for a mistake in the text as a whole.
    pub line: Option<usize>,
    pub fault: TableFault,
}

#[derive(Debug, PartialEq, Eq)]
pub enum TableFault {
    OutOfRange(OutOfRange),
    NotText,
    NameMissing,
    /// More than one line above its dice could be its name.
    NameUnclear,
    NameTwice,
    /// A name was given with a text that holds several tables.
    NameForSeveral,
    DiceMissing,
    /// They have no highest result, or are too many to weigh.
    DiceUnfit,
    NotARow,
    Backwards,
    /// No row has this result.
    Gap(i32),
    /// The same, where the rows are those of a D66 that is sorted.
    GapOfSortedD66(i32),
    Overlap(i32),
    /// The dice never show it.
    NeverThrown(i32),
}

impl TableFault {
    fn at(self, line: usize) -> TableError {
        let line = Some(line);
        TableError { line, fault: self }
    }
}

impl From<TableFault> for TableError {
    fn from(fault: TableFault) -> Self {
        Self { line: None, fault }
    }
}

fn within(limit: Limit, value: i32, line: usize) -> Result<i32, TableError> {
    let checked = limit.check(value);
    checked.map_err(|error| TableFault::OutOfRange(error).at(line))
}

/// A table as it was written.
struct Written {
    /// That of its dice.
    line: usize,
    /// The lines above its dice, and any words beside them.
    heading: Vec<String>,
    dice: String,
    rows: Vec<WrittenRow>,
}

struct WrittenRow {
    line: usize,
    results: Results,
    text: String,
}

/// Each line of a row is tidied, and `\n` is a line break.
fn row_text(text: &str) -> String {
    let text = text.replace("\\n", "\n");
    let lines: Vec<_> = text.lines().map(tidy).collect();
    lines.join("\n").trim().to_owned()
}

/// Such as `SST`.
fn is_a_keyword(name: &str) -> bool {
    name.chars().all(|c| fold(c).is_ascii_alphanumeric())
}

/// The name and any title. ユドナリウム has a title, and under it the keyword that rolls it.
fn named(heading: &[String]) -> Option<(String, Option<String>)> {
    match heading {
        [name] => Some((name.clone(), None)),
        [title, keyword] if is_a_keyword(keyword) => Some((keyword.clone(), Some(title.clone()))),
        _ => None,
    }
}

/// A table is its dice, the name above or beside them, and the rows below.
fn gathered(lines: Vec<TableLine>) -> Result<Vec<Written>, TableError> {
    let mut tables: Vec<Written> = Vec::new();
    // The lines of words since the last row or dice.
    let mut words: Vec<(usize, String)> = Vec::new();
    let mut bytes = 0;
    for TableLine { number: line, kind } in lines {
        match (kind, tables.last_mut()) {
            (LineKind::Words(text), _) => words.push((line, text)),
            // A spreadsheet's header may repeat them.
            (LineKind::Dice { dice, .. }, Some(open))
                if open.rows.is_empty() && words.is_empty() && open.dice == dice => {}
            (LineKind::Dice { dice, name }, last) => {
                words.extend((!name.is_empty()).then_some((line, name)));
                let mut heading: Vec<_> = words.iter().map(|(_, text)| text.clone()).collect();
                heading.retain(|text| !text.is_empty());
                // After a table, any more than a name is a row that went wrong.
                if last.is_some() && heading.len() > 1 && named(&heading).is_none() {
                    return Err(TableFault::NotARow.at(words[0].0));
                }
                words.clear();
                let rows = Vec::new();
                tables.push(Written {
                    line,
                    heading,
                    dice,
                    rows,
                });
            }
            (LineKind::Row(..), None) => return Err(TableFault::DiceMissing.at(line)),
            (LineKind::Row(listed, text), Some(open)) => {
                let is_header = open.rows.is_empty() && words.len() == 1;
                if let Some(&(line, _)) = words.first().filter(|_| !is_header) {
                    return Err(TableFault::NotARow.at(line));
                }
                words.clear();
                let text = row_text(&text);
                within(ROW_LENGTH, text.chars().count() as i32, line)?;
                for results in listed {
                    bytes += text.len() as i32;
                    within(TABLE_BYTES, bytes, line)?;
                    let text = text.clone();
                    open.rows.push(WrittenRow {
                        line,
                        results,
                        text,
                    });
                    within(ROWS, open.rows.len() as i32, line)?;
                }
            }
        }
    }
    match words.first() {
        _ if tables.is_empty() => Err(TableFault::DiceMissing.into()),
        Some(&(line, _)) => Err(TableFault::NotARow.at(line)),
        None => Ok(tables),
    }
}

impl WrittenRow {
    /// An open end runs to the end of what the dice can show.
    fn closed(&self, lowest: i32, highest: i32) -> Result<TableRow, TableError> {
        let number = |bound: Option<i32>| match bound {
            Some(DOUBLE_ZERO) if (lowest, highest) == (1, 100) => Some(100),
            Some(DOUBLE_ZERO) => Some(0),
            other => other,
        };
        let (low, high) = (number(self.results.low), number(self.results.high));
        let low = low.unwrap_or(lowest.min(high.unwrap_or(lowest)));
        let high = high.unwrap_or(highest.max(low));
        if low > high {
            return Err(TableFault::Backwards.at(self.line));
        }
        Ok(TableRow {
            low: within(RESULT, low, self.line)?,
            high: within(RESULT, high, self.line)?,
            text: self.text.clone(),
        })
    }
}

/// Gives each run of `results` that no row has to a row of its own, with this text.
fn fill_gaps(rows: &mut Vec<(usize, TableRow)>, results: &[i32], rest: &WrittenRow) {
    let is_missing = |result: i32| {
        let position = rows.partition_point(|(_, row)| row.high < result);
        rows.get(position).is_none_or(|(_, row)| row.low > result)
    };
    let runs = results.chunk_by(|&first, &second| is_missing(first) == is_missing(second));
    let mut added = Vec::new();
    for run in runs.filter(|run| is_missing(run[0])) {
        let (low, high, text) = (run[0], run[run.len() - 1], rest.text.clone());
        added.push((rest.line, TableRow { low, high, text }));
    }
    rows.extend(added);
    rows.sort_by_key(|(_, row)| row.low);
}

impl Written {
    /// `results` are all that its dice can show, the lowest first.
    fn rows_for(&self, results: &[i32]) -> Result<Vec<TableRow>, TableError> {
        let (lowest, highest) = (results[0], results[results.len() - 1]);
        let (mut rows, mut rest) = (Vec::new(), None);
        for row in &self.rows {
            if row.results != Results::THE_REST || rest.is_some() {
                rows.push((row.line, row.closed(lowest, highest)?));
            } else {
                rest = Some(row);
            }
        }
        rows.sort_by_key(|(_, row)| row.low);
        if let Some(rest) = rest {
            fill_gaps(&mut rows, results, rest);
        }
        for pair in rows.windows(2) {
            let ((earlier, below), (later, above)) = (&pair[0], &pair[1]);
            if above.low <= below.high {
                return Err(TableFault::Overlap(above.low).at(*earlier.max(later)));
            }
        }

        // Dice that skip no number take a modifier, which may reach rows beyond their ends.
        let skips_none = results.len() as i32 == highest - lowest + 1;
        let mut needed = results.to_vec();
        if let (true, Some((_, first)), Some((_, last))) = (skips_none, rows.first(), rows.last()) {
            needed = (lowest.min(first.low)..=highest.max(last.high)).collect();
        }
        let mut needed = needed.into_iter().peekable();
        for (line, row) in &rows {
            if let Some(missed) = needed.next_if(|&result| result < row.low) {
                let fault = if missed > highest {
                    TableFault::NeverThrown(row.low)
                } else {
                    self.gap(missed)
                };
                return Err(fault.at(*line));
            }
            if needed.next_if(|&result| result <= row.high).is_none() {
                return Err(TableFault::NeverThrown(row.low).at(*line));
            }
            while needed.next_if(|&result| result <= row.high).is_some() {}
        }
        match needed.next() {
            Some(missed) => Err(self
                .gap(missed)
                .at(rows.last().map_or(self.line, |row| row.0))),
            None => Ok(rows.into_iter().map(|(_, row)| row).collect()),
        }
    }

    fn gap(&self, result: i32) -> TableFault {
        if result == 21 && self.dice == "D66" && self.rows.len() == 21 {
            TableFault::GapOfSortedD66(result)
        } else {
            TableFault::Gap(result)
        }
    }

    fn finished(self, dialect: Dialect, meter: &Meter) -> Result<RandomTable, TableError> {
        let (name, title) = named(&self.heading).ok_or_else(|| match self.heading[..] {
            [] => TableFault::NameMissing.at(self.line),
            _ => TableFault::NameUnclear.at(self.line),
        })?;
        for each in title.iter().chain([&name]) {
            within(NAME, each.chars().count() as i32, self.line)?;
        }
        let mut table = RandomTable {
            name,
            title,
            dice: self.dice.clone(),
            version: dialect.version,
            rows: Vec::new(),
        };
        let unfit = || TableFault::DiceUnfit.at(self.line);
        let expr = table.expr(dialect).map_err(|_| unfit())?;
        if expr.endless() != Endless::default() {
            return Err(unfit());
        }
        let bounds = expr.bounds();
        within(RESULT, bounds.low, self.line)?;
        within(RESULT, bounds.high, self.line)?;
        let odds = expr.distribution(meter).map_err(|Exhausted| unfit())?;
        let results: Vec<_> = odds.points().iter().map(|&(result, _)| result).collect();
        meter
            .spend(50 * results.len())
            .map_err(|Exhausted| unfit())?;
        table.rows = self.rows_for(&results)?;
        within(ROWS, table.rows.len() as i32, self.line)?;
        Ok(table)
    }
}

/// One table or several, in UTF-8. A `name` takes the place of the only table's own.
pub fn read_tables(
    bytes: &[u8],
    name: Option<&str>,
    dialect: Dialect,
    meter: &Meter,
) -> Result<Vec<RandomTable>, TableError> {
    TABLE_BYTES
        .check_count(bytes.len())
        .map_err(TableFault::OutOfRange)?;
    let text = str::from_utf8(bytes)
        .ok()
        .filter(|text| !text.contains('\0'));
    let mut written = gathered(lines_of(text.ok_or(TableFault::NotText)?, dialect))?;
    match (
        name.map(tidy).filter(|name| !name.is_empty()),
        &mut written[..],
    ) {
        (None, _) => {}
        (Some(name), [only]) => {
            // Under a keyword, its own first line stays as its title.
            only.heading.truncate(usize::from(is_a_keyword(&name)));
            only.heading
                .retain(|title| name_key(title) != name_key(&name));
            only.heading.push(name);
        }
        (Some(_), _) => return Err(TableFault::NameForSeveral.into()),
    }
    let mut names = std::collections::HashSet::new();
    let mut tables = Vec::new();
    // A `*` copies its text into each gap.
    let mut copied = 0;
    for each in written {
        let line = each.line;
        let table = each.finished(dialect, meter)?;
        if !names.insert(name_key(&table.name)) {
            return Err(TableFault::NameTwice.at(line));
        }
        copied += table.rows.iter().map(|row| row.text.len()).sum::<usize>();
        within(TABLE_BYTES, copied as i32, line)?;
        tables.push(table);
    }
    Ok(tables)
}
