//! How much ink lies in any rectangle, from a coarse table of running sums.

use super::geometry::Rect;

/// The side of one of the table's cells, in pixels.
const CELL: i32 = 6;

pub struct Ink {
    columns: i32,
    rows: i32,
    /// The inked cells above and to the left of each corner.
    sums: Vec<i32>,
}

impl Ink {
    pub fn new(area: Rect, strokes: &[Rect]) -> Self {
        let columns = area.right / CELL + 3;
        let rows = area.bottom / CELL + 3;
        let mut ink = Self {
            columns,
            rows,
            sums: vec![0; (columns * rows) as usize],
        };
        for &stroke in strokes {
            let cells = ink.cells(stroke);
            for y in cells.top..cells.bottom {
                let first = ink.index(cells.left + 1, y + 1);
                let last = ink.index(cells.right, y + 1);
                ink.sums[first..=last].fill(1);
            }
        }
        for y in 1..rows {
            for x in 1..columns {
                let index = ink.index(x, y);
                ink.sums[index] += ink.sum(x - 1, y) + ink.sum(x, y - 1) - ink.sum(x - 1, y - 1);
            }
        }
        ink
    }

    pub fn within(&self, rect: Rect) -> i32 {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.cells(rect);
        self.sum(right, bottom) - self.sum(left, bottom) - self.sum(right, top)
            + self.sum(left, top)
    }

    fn cells(&self, rect: Rect) -> Rect {
        let cell = |pixel: i32, count: i32| (pixel / CELL).clamp(0, count - 2);
        Rect {
            left: cell(rect.left, self.columns),
            top: cell(rect.top, self.rows),
            right: cell(rect.right - 1, self.columns) + 1,
            bottom: cell(rect.bottom - 1, self.rows) + 1,
        }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.columns + x) as usize
    }

    fn sum(&self, x: i32, y: i32) -> i32 {
        self.sums[self.index(x, y)]
    }
}
