//! Tables in a fixed-width font, narrow enough for a phone.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Wording;
use crate::answer::Language;
use crate::answer::Row;

const WIDTH: usize = 32;
/// A table of numbers alone has no label to clip, and a narrow phone would wrap it at `WIDTH`.
const ROOMY_NUMBERS: usize = 28;

struct WordedRow {
    marked: bool,
    cells: Vec<String>,
    label: String,
}

impl WordedRow {
    fn new(row: &Row, wording: Wording) -> Self {
        Self {
            marked: row.marked,
            cells: row.cells.iter().map(|cell| wording.value(cell)).collect(),
            label: wording.value(&row.label),
        }
    }
}

struct Layout {
    has_marks: bool,
    column_widths: Vec<usize>,
    gap: &'static str,
}

impl Layout {
    fn new(rows: &[WordedRow]) -> Self {
        let mut column_widths = Vec::new();
        let mut label_width = 0;
        for row in rows {
            if column_widths.len() < row.cells.len() {
                column_widths.resize(row.cells.len(), 0);
            }
            for (width, cell) in column_widths.iter_mut().zip(&row.cells) {
                *width = cell.width().max(*width);
            }
            label_width = row.label.width().max(label_width);
        }

        let has_marks = rows.iter().any(|row| row.marked);
        let mark_width = if has_marks { 2 } else { 0 };
        let gaps = if label_width == 0 {
            column_widths.len().saturating_sub(1)
        } else {
            column_widths.len()
        };
        let roomy_width = mark_width + column_widths.iter().sum::<usize>() + 2 * gaps + label_width;
        let room = if label_width == 0 {
            ROOMY_NUMBERS
        } else {
            WIDTH
        };
        let gap = if roomy_width <= room { "  " } else { " " };
        Self {
            has_marks,
            column_widths,
            gap,
        }
    }

    fn line(&self, row: &WordedRow) -> String {
        let mut line = String::with_capacity(2 * WIDTH);
        if self.has_marks {
            line.push(if row.marked { '»' } else { ' ' });
            line.push_str(&self.gap[1..]);
        }
        for (cell, &width) in row.cells.iter().zip(&self.column_widths) {
            for _ in cell.width()..width {
                line.push(' ');
            }
            line.push_str(cell);
            line.push_str(self.gap);
        }
        push_clipped(&mut line, &row.label);
        line.truncate(line.trim_end().len());
        line
    }
}

pub fn lines(rows: &[Row], language: Language) -> Vec<String> {
    let rows: Vec<_> = rows
        .iter()
        .map(|row| WordedRow::new(row, language.plain()))
        .collect();
    let layout = Layout::new(&rows);
    rows.iter().map(|row| layout.line(row)).collect()
}

fn push_clipped(line: &mut String, label: &str) {
    // Discord's limits count characters, so one without width counts too.
    let width = |c: char| c.width().unwrap_or(1).max(1);
    let mut room = WIDTH.saturating_sub(line.width());
    if label.chars().map(width).sum::<usize>() <= room {
        line.push_str(label);
        return;
    }
    for c in label.chars() {
        if width(c) >= room {
            break;
        }
        room -= width(c);
        line.push(c);
    }
    line.push('…');
}
