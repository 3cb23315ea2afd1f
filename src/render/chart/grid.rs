//! A table of chances. Its two kinds of cell differ in brightness, not only in colour.

use super::canvas::{Canvas, Colour, Rect};
use super::font::{LARGE, SMALL};
use super::{BRIGHT, GROUND, MUTED, ORANGE, RULE, WIDTH};
use crate::answer::Grid;
use crate::render::numbers::percent;

const ROW: i32 = 38;
const DEEP_BLUE: Colour = [0x1F, 0x45, 0x6B];

/// The ink and the ground of a cell.
fn colours(highlighted: bool) -> (Colour, Colour) {
    if highlighted {
        (GROUND, ORANGE)
    } else {
        (BRIGHT, DEEP_BLUE)
    }
}

pub fn draw(grid: &Grid) -> Canvas {
    let rows = grid.rows.len() as i32;
    let mut canvas = Canvas::new(ROW * (rows + 2) + 22);
    let left = grid
        .rows
        .iter()
        .map(|row| LARGE.width(&row.0))
        .max()
        .unwrap_or(0)
        + 8;
    let width = (WIDTH - left - 2) / (grid.columns.len() as i32).max(1);
    let cell =
        |column: i32, row: i32| Rect::new(left + column * width, 4 + row * ROW, width - 2, ROW - 2);
    let decimals = usize::from(LARGE.width(">99.9") < width - 2);
    for (column, heading) in (0..).zip(&grid.columns) {
        canvas.text(cell(column, 0).centre(), heading, &SMALL, MUTED, GROUND);
    }
    for (row, (heading, cells)) in (1..).zip(&grid.rows) {
        canvas.text(
            (left / 2, cell(0, row).centre().1),
            heading,
            &LARGE,
            MUTED,
            GROUND,
        );
        for (column, entry) in (0..).zip(cells) {
            let (ink, ground) = colours(entry.highlighted);
            let (place, figure) = (cell(column, row), percent(entry.chance, decimals));
            let font = if LARGE.width(&figure) + 12 > width {
                &SMALL
            } else {
                &LARGE
            };
            match entry.chance.is_impossible() {
                true => canvas.text(place.centre(), "–", font, RULE, GROUND),
                false => canvas.plate(place, &figure, font, ink, ground),
            }
        }
    }
    for (place, name) in (0..).zip(grid.legend) {
        let (ink, ground) = colours(place == 1);
        let key = Rect::new(left + 170 * place, cell(0, rows + 1).top + 10, 160, ROW - 2);
        canvas.plate(key, &format!("{name} %"), &LARGE, ink, ground);
    }
    canvas
}
