//! A table of chances. Its two kinds of cell differ in brightness, not only in colour.

use super::canvas::{Canvas, WIDTH};
use super::colours::{BRIGHT, Colour, GROUND, MUTED, ORANGE, RULE};
use super::font::{LARGE, SMALL};
use super::geometry::Rect;
use crate::answer::Grid;
use crate::render::numbers::percent;

const ROW: i32 = 38;
const DEEP_BLUE: Colour = [0x1F, 0x45, 0x6B];

struct CellColours {
    ink: Colour,
    ground: Colour,
}

fn colours(highlighted: bool) -> CellColours {
    if highlighted {
        CellColours {
            ink: GROUND,
            ground: ORANGE,
        }
    } else {
        CellColours {
            ink: BRIGHT,
            ground: DEEP_BLUE,
        }
    }
}

pub fn draw(grid: &Grid) -> Canvas {
    let rows = grid.rows.len() as i32;
    let mut canvas = Canvas::new(ROW * (rows + 1) + 8);
    let left = LARGE.widest(grid.rows.iter().map(|(heading, _)| heading)) + 8;
    let width = (WIDTH - left - 2) / (grid.columns.len() as i32).max(1);
    let cell =
        |column: i32, row: i32| Rect::new(left + column * width, 4 + row * ROW, width - 2, ROW - 2);
    let decimals = if LARGE.width(">99.9") < width - 2 {
        1
    } else {
        0
    };
    for (column, heading) in (0..).zip(&grid.columns) {
        canvas.text(cell(column, 0).centre(), heading, &SMALL, MUTED, GROUND);
    }
    for (row, (heading, cells)) in (1..).zip(&grid.rows) {
        let (_, middle) = cell(0, row).centre();
        canvas.text((left / 2, middle), heading, &LARGE, MUTED, GROUND);
        for (column, entry) in (0..).zip(cells) {
            let CellColours { ink, ground } = colours(entry.highlighted);
            let place = cell(column, row);
            let figure = percent(entry.chance, decimals);
            let font = if LARGE.width(&figure) + 12 > width {
                &SMALL
            } else {
                &LARGE
            };
            if entry.chance.is_impossible() {
                canvas.text(place.centre(), "–", font, RULE, GROUND);
            } else {
                canvas.plate(place, &figure, font, ink, ground);
            }
        }
    }

    canvas
}
