//! Distributions, one above another on one scale, each bar with its chance.

use super::canvas::{Canvas, WIDTH};
use super::colours::{BRIGHT, GROUND, MUTED, RULE, SKY};
use super::font::{LARGE, SMALL};
use super::geometry::Rect;
use crate::answer::Bars;
use crate::render::numbers::percent;

const ROW: i32 = 78;
const TALLEST: f64 = 46.0;
const AXIS: i32 = 40;

pub fn draw(bars: &Bars) -> Canvas {
    let foot = AXIS + ROW * bars.rows.len() as i32;
    let mut canvas = Canvas::new(foot + AXIS + 4);
    let left = LARGE.widest(bars.rows.iter().map(|(heading, _)| heading)) + 20;
    let width = (WIDTH - left - 6) / (bars.columns.len() as i32).max(1);
    let middle = |column: i32| left + column * width + width / 2;
    let mut highest = f64::MIN_POSITIVE;
    for (_, chances) in &bars.rows {
        for chance in chances {
            highest = highest.max(chance.hit());
        }
    }
    for (column, heading) in (0..).zip(&bars.columns) {
        for y in [AXIS / 2 + 4, foot + AXIS / 2 + 2] {
            canvas.text((middle(column), y), heading, &LARGE, BRIGHT, GROUND);
        }
    }
    for (row, (heading, chances)) in (1..).zip(&bars.rows) {
        let floor = AXIS + row * ROW;
        canvas.fill(Rect::new(8, floor, WIDTH - 16, 2), RULE);
        canvas.text((left / 2, floor - 22), heading, &LARGE, SKY, GROUND);
        for (column, &chance) in (0..).zip(chances) {
            let height = (chance.hit() / highest * TALLEST).ceil() as i32;
            canvas.fill(
                Rect::new(left + column * width + 3, floor - height, width - 6, height),
                SKY,
            );
            canvas.text(
                (middle(column), floor - height - 14),
                &percent(chance, 0),
                &SMALL,
                MUTED,
                GROUND,
            );
        }
    }
    canvas
}
