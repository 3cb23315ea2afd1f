//! Tables in a fixed-width font, narrow enough for a phone.

use unicode_width::UnicodeWidthChar;

use super::Wording;
use crate::answer::{Table, Value};

/// Widths are in thirds of a cell, because Discord draws a Japanese character five thirds wide.
const CELL: usize = 3;
const WIDEST: usize = 32 * CELL;
/// A table of numbers alone has no label to clip, and a narrow phone would wrap it at `WIDEST`.
const ROOMY_NUMBERS: usize = 28 * CELL;

#[derive(Clone, Copy)]
enum Font {
    Discord,
    Terminal,
}

impl Font {
    fn char_width(self, c: char) -> usize {
        match (c.width(), self) {
            (Some(2), Self::Discord) => 5,
            (Some(2), Self::Terminal) => 2 * CELL,
            // Discord's limits count characters, so one without width counts too.
            _ => CELL,
        }
    }

    fn width(self, text: &str) -> usize {
        text.chars().map(|c| self.char_width(c)).sum()
    }
}

struct WordedRow {
    marked: bool,
    cells: Vec<String>,
    label: String,
}

impl WordedRow {
    fn new(marked: bool, cells: &[Value], label: &Value, wording: Wording) -> Self {
        Self {
            marked,
            cells: cells.iter().map(|cell| wording.value(cell)).collect(),
            label: wording.value(label),
        }
    }
}

struct Layout {
    font: Font,
    /// Where each column's cells end.
    right_edges: Vec<usize>,
    label_starts: usize,
}

impl Layout {
    /// With two spaces between columns where there is room, and otherwise one.
    fn new(headings: &WordedRow, rows: &[WordedRow], font: Font) -> Self {
        let labels = rows.iter().chain([headings]).map(|row| &row.label);
        let label_width = labels.map(|label| font.width(label)).max().unwrap_or(0);
        let roomy = Self::with_gap(2 * CELL, headings, rows, font);
        let fits = match label_width {
            0 => roomy.right_edges.iter().all(|&edge| edge <= ROOMY_NUMBERS),
            _ => roomy.label_starts + label_width <= WIDEST,
        };
        if fits {
            return roomy;
        }
        Self::with_gap(CELL, headings, rows, font)
    }

    fn with_gap(gap: usize, headings: &WordedRow, rows: &[WordedRow], font: Font) -> Self {
        let has_marks = rows.iter().any(|row| row.marked);
        let mut right_edges = Vec::new();
        let mut starts = 0;
        for (column, heading) in headings.cells.iter().enumerate() {
            let cells = rows.iter().filter_map(|row| row.cells.get(column));
            let mut width = cells.map(|cell| font.width(cell)).max().unwrap_or(0);
            // The first heading stands over the marks too.
            if column == 0 && has_marks {
                width += gap;
            }
            let edge = (starts + width.max(font.width(heading))).next_multiple_of(CELL);
            right_edges.push(edge);
            starts = edge + gap;
        }
        Self {
            font,
            right_edges,
            label_starts: starts,
        }
    }

    /// With as many spaces as bring it nearest to `position`.
    fn pad(&self, line: &mut String, position: usize) {
        let missing = position.saturating_sub(self.font.width(line));
        line.extend(std::iter::repeat_n(' ', (missing + CELL / 2) / CELL));
    }

    fn line(&self, row: &WordedRow) -> String {
        let mut line = String::with_capacity(64);
        if row.marked {
            line.push('»');
        }
        for (cell, &edge) in row.cells.iter().zip(&self.right_edges) {
            self.pad(&mut line, edge.saturating_sub(self.font.width(cell)));
            line.push_str(cell);
        }
        self.pad(&mut line, self.label_starts);
        self.push_clipped(&mut line, &row.label);
        line.truncate(line.trim_end().len());
        line
    }

    fn push_clipped(&self, line: &mut String, label: &str) {
        let mut room = WIDEST.saturating_sub(self.font.width(line));
        if self.font.width(label) <= room {
            line.push_str(label);
            return;
        }
        for c in label.chars() {
            if self.font.char_width(c) + CELL > room {
                break;
            }
            room -= self.font.char_width(c);
            line.push(c);
        }
        line.push('…');
    }
}

/// The headings, and then each row.
pub fn lines(table: &Table, wording: Wording) -> Vec<String> {
    let font = if wording.markdown {
        Font::Discord
    } else {
        Font::Terminal
    };
    let plain = wording.language.plain();
    let headings = WordedRow::new(false, &table.headings.cells, &table.headings.label, plain);
    let mut rows = Vec::new();
    for row in &table.rows {
        rows.push(WordedRow::new(row.marked, &row.cells, &row.label, plain));
    }
    let layout = Layout::new(&headings, &rows, font);
    let all = std::iter::once(&headings).chain(&rows);
    all.map(|row| layout.line(row)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::{Headings, Language, Row};

    fn drawn(wording: Wording) -> Vec<String> {
        let row = |difficulty: i32, chance: &str| {
            Row::new(
                vec![difficulty.into(), chance.into(), chance.into()],
                "通常",
            )
        };
        let table = Table {
            headings: Headings::new(["難易度", "通常", "コール"]).then("有利"),
            rows: vec![row(3, "36.73%"), row(4, "5.22%").marked(true)],
        };
        lines(&table, wording)
    }

    #[test]
    fn a_japanese_heading_ends_over_its_column_in_either_font() {
        // In Discord the headings end at 5, 13.3 and 21.3 cells, and the numbers at 5, 13 and 21.
        assert_eq!(
            drawn(Language::Ja.markdown()),
            [
                "難易度     通常   コール  有利",
                "    3  36.73%  36.73%  通常",
                "»   4   5.22%   5.22%  通常"
            ]
        );
        assert_eq!(
            drawn(Language::Ja.plain()),
            [
                "難易度    通常  コール  有利",
                "     3  36.73%  36.73%  通常",
                "»    4   5.22%   5.22%  通常"
            ]
        );
    }
}
