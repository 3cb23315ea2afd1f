//! Tables in a fixed-width font, narrow enough for a phone.

use super::Language;
use crate::answer::Row;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const WIDTH: usize = 32;

pub fn lines(rows: &[Row], language: Language) -> Vec<String> {
    let wording = language.plain();
    let cells: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.cells.iter().map(|cell| wording.value(cell)).collect())
        .collect();
    let labels: Vec<_> = rows.iter().map(|row| wording.value(&row.label)).collect();
    let columns = cells.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        cells
            .iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.width())
            .max()
    };
    let widths: Vec<_> = (0..columns).filter_map(widest).collect();
    let marks = rows.iter().any(|row| row.marked);
    let label_width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let gaps = columns.saturating_sub(usize::from(label_width == 0));
    let roomy =
        2 * usize::from(marks) + widths.iter().sum::<usize>() + 2 * gaps + label_width <= WIDTH;
    let gap = if roomy { "  " } else { " " };

    let line = |((row, cells), label): ((&Row, &Vec<String>), &String)| {
        let mut line = String::with_capacity(2 * WIDTH);
        if marks {
            line.push(if row.marked { '»' } else { ' ' });
            line.push_str(&gap[1..]);
        }
        for (cell, width) in cells.iter().zip(&widths) {
            line.extend(std::iter::repeat_n(' ', width - cell.width()));
            line.extend([cell, gap]);
        }
        push_clipped(&mut line, label);
        line.truncate(line.trim_end().len());
        line
    };
    rows.iter().zip(&cells).zip(&labels).map(line).collect()
}

fn push_clipped(line: &mut String, label: &str) {
    // Discord's limits count characters, so one without width counts too.
    let width = |c: char| c.width().unwrap_or(1).max(1);
    let mut room = WIDTH.saturating_sub(line.width());
    if label.chars().map(width).sum::<usize>() <= room {
        return line.push_str(label);
    }
    line.extend(label.chars().take_while(|&c| {
        room = room.saturating_sub(width(c));
        room > 0
    }));
    line.push('…');
}
