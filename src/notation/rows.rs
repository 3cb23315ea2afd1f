//! Rows of a rulebook's table that a check looks its dice up in. They are their publisher's, so the group gives them.

use std::collections::BTreeMap;

use super::characters::{fold, read_numbers, trim};
use crate::odds::limits::{Limit, OutOfRange};

pub const ROW_NUMBER: Limit = Limit::new("row-number", 0, 100);
pub const ROW_VALUE: Limit = Limit::new("row-value", 0, 99);
const ROWS_LENGTH: Limit = Limit::new("rows-length", 0, 20_000);

/// The values for 2D6 of 3 to 12.
pub type BookRow = [i32; 10];

/// By their numbers.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct BookRows(pub BTreeMap<i32, BookRow>);

/// Says which rows there are, and keeps their values out of logs.
impl std::fmt::Debug for BookRows {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}

/// The numbers of the rows that a check needs, and that nobody has given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingRows(pub Vec<i32>);

#[derive(Debug, PartialEq, Eq)]
pub enum RowFault {
    OutOfRange(OutOfRange),
    NotANumber(String),
    /// Holds how many values follow the row's number.
    Count(usize),
    /// A higher throw has a lower value, which is a slip in copying.
    Falls,
    Twice,
}

#[derive(Debug, PartialEq, Eq)]
pub struct RowsError {
    /// From 1.
    pub line: usize,
    pub fault: RowFault,
}

impl From<OutOfRange> for RowFault {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

impl BookRows {
    pub fn none() -> &'static Self {
        static NONE: BookRows = BookRows(BTreeMap::new());
        &NONE
    }

    pub fn all_of(&self, numbers: &[i32]) -> Result<Vec<BookRow>, MissingRows> {
        let mut found = Vec::new();
        let mut missing = Vec::new();
        for number in numbers {
            match self.0.get(number) {
                Some(&row) => found.push(row),
                None => missing.push(*number),
            }
        }
        if missing.is_empty() {
            Ok(found)
        } else {
            Err(MissingRows(missing))
        }
    }

    /// A line for each row: its number, and its values. A number alone is a row that was left blank.
    ///
    /// Where one row is `asked_for`, its values are enough.
    pub fn read(text: &str, asked_for: Option<i32>) -> Result<Self, RowsError> {
        if let Err(error) = ROWS_LENGTH.check_count(text.len()) {
            let fault = error.into();
            return Err(RowsError { line: 1, fault });
        }
        let mut rows = BTreeMap::new();
        let text = text.replace("\r\n", "\n");
        let mut may_be_title = true;
        for (line, written) in (1..).zip(text.split(['\n', '\r'])) {
            if trim(written).is_empty() {
                continue;
            }
            let is_first = std::mem::take(&mut may_be_title);
            let fault = match read_row(written, asked_for) {
                Ok(None) => continue,
                Ok(Some((number, row))) => match rows.insert(number, row) {
                    Some(earlier) if earlier != row => RowFault::Twice,
                    _ => continue,
                },
                Err(_) if is_first && is_title(written) => continue,
                Err(fault) => fault,
            };
            return Err(RowsError { line, fault });
        }
        Ok(Self(rows))
    }
}

/// Without the `K` or the `威力` that its number may have.
fn from_first_digit(line: &str) -> &str {
    let line = trim(line);
    let marks = ["威力", "K", "k", "Ｋ", "ｋ"];
    let unmarked = marks.iter().find_map(|mark| line.strip_prefix(mark));
    unmarked.unwrap_or(line).trim_start()
}

fn is_title(line: &str) -> bool {
    !from_first_digit(line).starts_with(|c| fold(c).is_ascii_digit() || "*[".contains(fold(c)))
}

fn read_row(line: &str, asked_for: Option<i32>) -> Result<Option<(i32, BookRow)>, RowFault> {
    let has_label = line.contains([':', '：', '=', '＝']);
    // A sheet has stars under a throw of 2.
    let spaced = from_first_digit(line).replace(|c| ":=*|\"".contains(fold(c)), " ");
    let numbers = read_numbers(&spaced).map_err(RowFault::NotANumber)?;
    let (number, values) = match (asked_for, &numbers[..]) {
        (_, [] | [_]) => return Ok(None),
        (Some(number), values) if !has_label && values.len() <= 10 => (number, values),
        (_, [number, values @ ..]) => (*number, values),
    };
    let row = BookRow::try_from(values).map_err(|_| RowFault::Count(values.len()))?;
    ROW_NUMBER.check(number)?;
    for value in row {
        ROW_VALUE.check(value)?;
    }
    if !row.is_sorted() {
        return Err(RowFault::Falls);
    }
    Ok(Some((number, row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROW: BookRow = [0, 1, 1, 2, 3, 5, 8, 13, 21, 34];

    #[test]
    fn a_row_reads_the_same_however_it_was_copied() {
        for text in [
            "20: 0 1 1 2 3 5 8 13 21 34",
            "\u{FEFF}威力表\r\n\r\n威力２０：＊＊、０、１、１、２、３、５、８、１３、２１、３４\r\n30:\r\n",
            "power\t3\t4\nk20\t0\t1\t1\t2\t3\t5\t8\t13\t21\t34",
            "[0,1,1,2,3,5,8,13,21,34]",
        ] {
            let rows = BookRows::read(text, Some(20)).expect(text);
            assert_eq!(rows.all_of(&[20]), Ok(vec![ROW]), "{text}");
            assert_eq!(rows.0.len(), 1);
        }
    }

    #[test]
    fn a_slip_is_refused_with_its_line() {
        let fault = |second: &str| {
            let text = format!("20: 0 1 1 2 3 5 8 13 21 34\n{second}");
            let error = BookRows::read(&text, None).unwrap_err();
            assert_eq!(error.line, 2);
            error.fault
        };
        assert_eq!(fault("30: 1 2 3 4 5 6 7 8 9"), RowFault::Count(9));
        assert_eq!(fault("30: 1 2 3 4 5 6 7 8 9 1"), RowFault::Falls);
        assert_eq!(fault("20: 1 2 3 4 5 6 7 8 9 9"), RowFault::Twice);
        assert_eq!(fault("30: 1 2 x"), RowFault::NotANumber("x".to_owned()));
        assert_eq!(
            fault("101: 1 2 3 4 5 6 7 8 9 9"),
            OutOfRange(ROW_NUMBER).into()
        );
    }
}
