//! A step line in pixels.

use super::geometry::{Point, Rect};

pub struct Path {
    /// Where each level stretch begins, from left to right.
    starts: Vec<Point>,
    /// The height at each pixel, from the canvas's left edge to the line's end.
    heights: Vec<i32>,
}

impl Path {
    pub fn new(mut starts: Vec<Point>, end: i32) -> Self {
        starts.dedup_by_key(|&mut (_, y)| y);
        let mut heights = Vec::with_capacity(end as usize);
        for (index, &(_, y)) in starts.iter().enumerate() {
            let stretch_end = match starts.get(index + 1) {
                Some(&(next_x, _)) => next_x.max(0),
                None => end,
            };
            heights.resize(stretch_end as usize, y);
        }
        Self { starts, heights }
    }

    pub fn height_at(&self, x: i32) -> i32 {
        match self.heights.get(x.max(0) as usize) {
            Some(&height) => height,
            None => self.heights.last().copied().unwrap_or(0),
        }
    }

    /// How far above or below the point the line passes, within a few pixels to either side.
    pub fn distance_to(&self, (x, y): Point) -> i32 {
        let before = self.height_at(x - 4);
        let after = self.height_at(x + 4);
        (y - y.clamp(before.min(after), before.max(after))).abs()
    }

    pub fn strokes(&self, thickness: i32) -> Vec<Rect> {
        let end = self.heights.len() as i32;
        let mut strokes = Vec::with_capacity(2 * self.starts.len());
        for (index, &(x, y)) in self.starts.iter().enumerate() {
            let (next_x, next_y) = self.starts.get(index + 1).copied().unwrap_or((end, y));
            strokes.push(Rect::stroke((x, y), (next_x, y), thickness));
            strokes.push(Rect::stroke((next_x, y), (next_x, next_y), thickness));
        }
        strokes
    }
}
